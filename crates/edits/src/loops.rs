//! A loop over other values, in the other direction, or inside the loop that it holds.

use source::{Kind, Node, Role};

use crate::change::Change;
use crate::finder::{Finder, number, replaced, swapped};

/// The usual limits on the turns of a simulation, for a loop that counts from 0 or from 1.
const TURN_LIMITS: [i64; 4] = [100, 101, 1000, 1001];

/// The head of `for (int i = first; i < bound; i++)`.
struct Count<'a> {
    first: Node<'a>,
    test: Node<'a>,
    counter: Node<'a>,
    bound: Node<'a>,
    update: Node<'a>,
}

impl<'a> Count<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let first = node.child(Role::Init)?.descendants().find(|it| it.role() == Role::Value)?;
        let (test, update) = (
            node.child(Role::Condition)?,
            node.child(Role::Update).filter(|it| it.kind() == Kind::Step)?,
        );
        let [counter, bound] = test.operands().collect::<Vec<_>>()[..] else { return None };
        (update.child(Role::Target)?.text() == counter.text()).then_some(Self {
            first,
            test,
            counter,
            bound,
            update,
        })
    }

    fn reversed(&self) -> Option<Vec<Change>> {
        let (last, sign, step) = match self.test.operator() {
            "<" => (shifted(self.bound, -1), ">=", "--"),
            "<=" => (shifted(self.bound, 0), ">=", "--"),
            ">" => (shifted(self.bound, 1), "<=", "++"),
            ">=" => (shifted(self.bound, 0), "<=", "++"),
            _ => return None,
        };
        let counter = self.counter.text();
        Some(vec![
            replaced(self.first, last),
            replaced(self.test, format!("{counter} {sign} {}", self.first.text())),
            replaced(self.update, format!("{counter}{step}")),
        ])
    }

    /// From 1 to n in place of from 0 to n - 1, or the other way.
    fn shifted(&self) -> Option<Vec<Change>> {
        let (first, sign) = match (number(self.first)?, self.test.operator()) {
            (0, "<") => ("1", "<="),
            (1, "<=") => ("0", "<"),
            _ => return None,
        };
        Some(vec![replaced(self.first, first), replaced(self.test.children().nth(1)?, sign)])
    }
}

fn shifted(node: Node<'_>, by: i64) -> String {
    match (number(node), by) {
        (Some(value), _) => value.saturating_add(by).to_string(),
        (None, 0) => node.text().to_owned(),
        (None, _) => format!("{} {} 1", node.text(), if by < 0 { '-' } else { '+' }),
    }
}

impl<'a> Finder<'a> {
    pub(crate) fn loops(&mut self, node: Node<'a>) {
        match (node.kind(), node.child(Role::Value)) {
            (Kind::For, _) => {
                self.own_counter(node);
                let Some(count) = Count::of(node) else { return };
                self.other_limit(node, count.counter, count.bound);
                self.add(0.35, count.reversed().unwrap_or_default());
                self.add(0.5, count.shifted().unwrap_or_default());
            }
            (Kind::ForEach, Some(items)) if self.tree.is_python() => {
                self.other_items(items);
                let bound = items.all(Role::Argument).take(2).last();
                let bound = bound.filter(|_| items.name() == "range");
                if let Some((counter, bound)) = node.child(Role::Target).zip(bound) {
                    self.other_limit(node, counter, bound);
                }
            }
            (Kind::ForEach, _) => {}
            _ => return,
        }
        let inside = node.child(Role::Body).map(Node::statements).unwrap_or_default();
        if let [inner] = inside[..]
            && inner.kind() == node.kind()
        {
            let head = |it: Node<'a>| {
                it.children().filter(|it| it.role() != Role::Body).collect::<Vec<_>>()
            };
            let (outer, inner) = (head(node), head(inner));
            let counters =
                self.effects.writes(outer.iter().flat_map(|it| it.descendants()).chain([node]));
            let depends =
                inner.iter().flat_map(|it| self.used(*it)).any(|it| counters.contains(&it));
            if outer.iter().map(|it| it.role()).eq(inner.iter().map(|it| it.role())) && !depends {
                self.add(
                    0.6,
                    outer.into_iter().zip(inner).flat_map(|(a, b)| swapped(a, b)).collect(),
                );
            }
        }
    }

    /// A head that was copied from another loop may still test or step that loop's counter.
    fn own_counter(&mut self, node: Node<'a>) {
        let is_declared = |it: &Node<'a>| it.role() == Role::Declared && it.kind() == Kind::Name;
        let init = node.child(Role::Init).into_iter().flat_map(Node::descendants);
        let [own] = init.filter(is_declared).collect::<Vec<_>>()[..] else { return };
        let tested = node.child(Role::Condition).and_then(|it| it.operands().next());
        let stepped = node.child(Role::Update).and_then(|it| it.child(Role::Target));
        let others = [tested, stepped].into_iter().flatten().filter(|it| it.kind() == Kind::Name);
        self.add(1.0, others.map(|it| replaced(it, own.text())).collect());
    }

    /// A loop over the turns is often cut short for debugging, and left so.
    fn other_limit(&mut self, node: Node<'a>, counter: Node<'a>, bound: Node<'a>) {
        let is_index = |it: Node<'a>| {
            it.text() == counter.text() && it.outwards().any(|it| it.role() == Role::Index)
        };
        let Some(now) = number(bound) else { return };
        // Only the loop over the cases is further out.
        if node.loops().nth(1).is_some() || node.descendants().any(is_index) {
            return;
        }
        for limit in TURN_LIMITS.into_iter().filter(|it| *it > now) {
            self.replace(0.5, bound, limit.to_string());
        }
        for unread in self.unread.clone() {
            if self.can_read(unread, bound) && !node.holds(unread.declared) {
                self.replace(0.8, bound, unread.name());
            }
        }
    }

    fn other_items(&mut self, items: Node<'a>) {
        let text = items.text();
        match (items.kind(), items.name(), &items.all(Role::Argument).collect::<Vec<_>>()[..]) {
            (Kind::List, ..) if text.starts_with('(') => {
                self.replace(0.5, items, format!("range{text}"));
            }
            (Kind::Call, "range", bounds) => {
                self.replace(0.35, items, format!("reversed({text})"));
                if let [end] = bounds {
                    self.replace(0.5, *end, format!("1, {}", end.text()));
                    self.replace(0.6, *end, format!("1, {}", shifted(*end, 1)));
                }
            }
            (Kind::Call, ..) => {
                self.replace(0.3, items, format!("list({text})"));
                self.replace(0.35, items, format!("reversed(list({text}))"));
            }
            (Kind::Name | Kind::Index | Kind::Field, ..) => {
                self.replace(0.7, items, format!("list({text})"));
                self.replace(0.4, items, format!("reversed({text})"));
                self.replace(0.3, items, format!("sorted({text})"));
            }
            _ => {}
        }
    }
}
