//! Constant tables, such as the four directions, with their entries in another order.

use source::{Kind, Node, Role};

use crate::finder::{Finder, number, replaced};

const MOST_ENTRIES: usize = 10;

/// The numbers of each entry. Tables that belong together, such as `dr` and `dc`, make one.
type Entries<'a> = Vec<Vec<Node<'a>>>;

impl<'a> Finder<'a> {
    pub(crate) fn tables(&mut self, node: Node<'a>) {
        // Directions may have names, as in `[UP, DOWN, LEFT, RIGHT]`.
        let is_named = |it: Node<'a>| {
            it.kind() == Kind::Name
                && self.variables.meant_by(it).is_none_or(|it| it.function().is_none())
        };
        if node.kind() == Kind::List
            && node.role() != Role::Target
            && node.children().count() == 4
            && node.children().all(is_named)
        {
            return self.reorder(&node.children().map(|it| vec![it]).collect(), 0.6);
        }
        let Some(entries) = entries_of(node) else { return };
        self.reorder(&entries, 0.4);
        // Its partner is the next table, in the same statement or the one after it.
        let next = self
            .tree
            .nodes()
            .skip(node.id() + node.descendants().count())
            .take(12)
            .find_map(entries_of);
        if let Some(partner) = next.filter(|it| it.len() == entries.len()) {
            let joined = entries.iter().zip(partner).map(|(a, b)| [a.clone(), b].concat());
            self.reorder(&joined.collect(), 0.5);
        }
        let mut values: Vec<i64> = entries.iter().flatten().filter_map(|it| number(*it)).collect();
        values.sort_unstable();
        values.dedup();
        for entry in node.children().filter(|it| number(*it).is_some()) {
            for other in &values {
                self.replace(0.25, entry, other.to_string());
            }
        }
    }

    fn reorder(&mut self, entries: &Entries<'a>, likelihood: f64) {
        let count = entries.len();
        let mut orders: Vec<(f64, Vec<usize>)> = Vec::new();
        for first in 0..count {
            for second in first + 1..count {
                let mut order: Vec<usize> = (0..count).collect();
                order.swap(first, second);
                orders.push((likelihood, order));
            }
            orders.push((likelihood / 2.0, (0..count).map(|it| (it + first) % count).collect()));
            orders.push((
                likelihood / 2.0,
                (0..count).map(|it| (count + first - it) % count).collect(),
            ));
        }
        // A tie is often broken by the order of four directions, and any order may be the right one.
        if count == 4 && (entries[0].len() == 2 || entries[0][0].kind() == Kind::Name) {
            let all = (0..256_usize)
                .map(|code| (0..4).map(|at| code >> (2 * at) & 3).collect::<Vec<_>>());
            orders.extend(
                all.filter(|it| (0..4).all(|at| it.contains(&at))).map(|it| (likelihood / 3.0, it)),
            );
        }
        for (likelihood, order) in orders {
            let places =
                entries.iter().flatten().zip(order.iter().flat_map(|&from| &entries[from]));
            self.add(
                likelihood,
                places.map(|(place, value)| replaced(*place, value.text())).collect(),
            );
        }
    }
}

fn entries_of(node: Node<'_>) -> Option<Entries<'_>> {
    fn numbers(entry: Node<'_>) -> Option<Vec<Node<'_>>> {
        match entry.kind() {
            Kind::List => {
                entry.children().map(numbers).collect::<Option<Vec<_>>>().map(|it| it.concat())
            }
            _ => number(entry).map(|_| vec![entry]),
        }
    }
    let is_table = node.kind() == Kind::List
        && node.role() != Role::Target
        && (2..=MOST_ENTRIES).contains(&node.children().count());
    let entries: Entries<'_> =
        is_table.then(|| node.children().map(numbers).collect::<Option<_>>())??;
    entries
        .iter()
        .all(|it| it.len() == entries[0].len() && (1..=MOST_ENTRIES).contains(&it.len()))
        .then_some(entries)
}
