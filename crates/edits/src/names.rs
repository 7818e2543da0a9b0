//! One name for another, or two things in each other's place.

use std::collections::BTreeSet;

use source::{Kind, Node, Role, Variable};

use crate::dialect::twin;
use crate::finder::{Finder, number, replaced, swapped};

const MOST_OTHERS: usize = 7;
/// So many nodes make a few lines.
const NEARBY: usize = 60;
/// A longer list is data, and its entries are not the fields of one thing.
const MOST_FIELDS: usize = 6;

impl<'a> Finder<'a> {
    pub(crate) fn names(&mut self, node: Node<'a>) {
        match node.kind() {
            Kind::Name if node.role() == Role::Member => self.other_member(node),
            Kind::Name if node.role() == Role::Callee => self.twin_of(node),
            Kind::Name if !matches!(node.role(), Role::Declared | Role::Parameter) => {
                self.other_variable(node);
                self.other_new_variable(node);
            }
            Kind::Index => self.row_for_column(node),
            // The order of the arguments of `min` matters only by a trick.
            Kind::Call | Kind::New if !matches!(node.name(), "range" | "min" | "max") => {
                self.swap_among(&node.all(Role::Argument).collect::<Vec<_>>());
            }
            Kind::List if !node.children().all(|it| number(it).is_some()) => {
                self.swap_among(&node.children().collect::<Vec<_>>());
            }
            Kind::Binary if node.operator() == ">>" => {
                // `cin >> a >> b` has `a` inside its left part.
                let pair = node
                    .operands()
                    .next()
                    .filter(|it| it.operator() == ">>")
                    .and_then(|it| it.operands().last())
                    .zip(node.operands().last());
                self.add(0.5, pair.map(|(a, b)| swapped(a, b)).unwrap_or_default());
            }
            _ => {}
        }
    }

    fn twin_of(&mut self, node: Node<'a>) {
        // Only a deque has both ends.
        let is_deque = |it: Node<'a>| self.variables.type_of(it).name().contains("deque");
        let has_twin = !node.text().contains("_back")
            || node.parent().and_then(|it| it.child(Role::Object)).is_some_and(is_deque);
        let is_own = self.variables.all.iter().any(|it| it.name() == node.text());
        let pair = node.parent().filter(|_| matches!(node.text(), "first" | "second"));
        let is_mixed_pair = pair.is_some_and(|it| {
            let of_type =
                it.child(Role::Object).map(|it| self.variables.type_of(it)).unwrap_or_default();
            !self.is_number(it) || of_type.half(0) != of_type.half(1)
        });
        for other in
            twin(self.dialect.twins, node.text()).filter(|_| has_twin && !is_own && !is_mixed_pair)
        {
            self.replace(0.6, node, other);
        }
    }

    fn other_member(&mut self, node: Node<'a>) {
        self.twin_of(node);
        let is_data = |it: &Node<'_>| it.kind() == Kind::Field && it.role() != Role::Callee;
        let Some(whole) = node.parent().filter(is_data) else { return };
        let mut others: Vec<&str> = if self.tree.is_python() {
            let assigned = self.tree.nodes().filter(|it| is_data(it) && it.role() == Role::Target);
            assigned.map(Node::name).collect()
        } else {
            let fields = || self.variables.all.iter().filter(|it| it.is_field());
            let owner =
                whole.child(Role::Object).map(|it| self.variables.type_of(it)).unwrap_or_default();
            let named: Vec<_> = fields().filter(|it| it.name() == node.text()).collect();
            let is_owned = |it: &&&Variable<'a>| {
                named.len() == 1 || it.scope.parent().is_some_and(|it| it.name() == owner.name())
            };
            let Some(own) = named.iter().find(is_owned) else { return };
            fields()
                .filter(|it| {
                    it.scope == own.scope && it.of_type == own.of_type && !it.is_constant()
                })
                .map(Variable::name)
                .collect()
        };
        others.sort_unstable();
        others.dedup();
        for other in others.into_iter().take(2 * MOST_OTHERS) {
            self.replace(0.15 + 0.45 * likeness(node.text(), other), node, other);
        }
    }

    fn other_variable(&mut self, node: Node<'a>) {
        let Some(own) = self.variables.meant_by(node) else { return };
        let is_assigned = node.with_its_lists().role() == Role::Target;
        let is_fixed = node.outwards().any(|it| {
            it.role() == Role::Size
                || it.kind() == Kind::Shared
                || (it.role() == Role::Value && it.is_in(Kind::Case))
        });
        if is_fixed
            || (is_assigned && (own.declared == node || own.may_lack_value() || own.is_constant()))
        {
            return;
        }
        // `a == a` or `a = a` passes only as a trick.
        let is_beside = |name: &str| {
            node.parent().is_some_and(|it| {
                matches!(it.kind(), Kind::Binary | Kind::Assign)
                    && it.operator() != "*"
                    && it.operands().any(|it| it.text() == name)
            })
        };
        let near = |name: &str| {
            self.tree
                .nodes()
                .skip(node.id().saturating_sub(NEARBY))
                .take(2 * NEARBY)
                .any(|it| it.kind() == Kind::Name && it.text() == name)
        };
        let suits = |it: &&Variable<'a>| {
            let is_like = it.of_type == own.of_type
                || (self.tree.is_python() && it.of_type.rank().min(1) == own.of_type.rank().min(1));
            let is_set = !self.tree.is_python()
                || it.function() != node.function()
                || it.declared.id() < node.id()
                || it.scope.kind() == Kind::Comprehension;
            *it != own
                && is_like
                && is_set
                && !is_beside(it.name())
                && self.can_read(it, node)
                && (!is_assigned || self.can_assign(it, node))
                && (self.tree.is_python() || self.is_java() || self.has_same_build(it, own))
        };
        // `this.a = a` does nothing where no parameter has that name.
        let is_idle = node.role() == Role::Value
            && node.parent().filter(|it| it.operator() == "=").is_some_and(|it| {
                it.child(Role::Target).and_then(|it| self.variables.meant_by(it)) == Some(own)
            });
        let weigh = |it: &Variable<'a>| {
            let is_wanted = (self.unread.contains(&it) && !is_assigned)
                || (is_idle && it.parameter().is_some());
            let is_sibling = it.declared.line().abs_diff(own.declared.line()) <= 1;
            0.05 + 0.3 * likeness(own.name(), it.name())
                + 0.12 * f64::from(near(it.name()))
                + 0.15 * f64::from(is_sibling)
                + if is_doubled(node) { likeness(own.name(), it.name()) / 2.0 } else { 0.0 }
                + if is_wanted { 0.15 + 0.3 * f64::from(is_idle) } else { 0.0 }
        };
        let mut others: Vec<_> =
            self.variables.all.iter().filter(suits).map(|it| (weigh(it), it.name())).collect();
        others.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (likelihood, other) in others.into_iter().take(MOST_OTHERS) {
            self.replace(if is_assigned { likelihood * 0.7 } else { likelihood }, node, other);
        }
    }

    /// Python lets a copied line set its variable again, where it was meant to make the one that is read next.
    fn other_new_variable(&mut self, node: Node<'a>) {
        let sets_it = |statement: Node<'a>| {
            let reads = |value: Node<'a>| value.descendants().any(|it| it.text() == node.text());
            statement.child(Role::Target).is_some_and(|it| it.text() == node.text())
                && !statement.child(Role::Value).is_some_and(reads)
                && (statement.kind() == Kind::ForEach || statement.operator() == "=")
        };
        let Some(own) = node.parent().filter(|_| self.tree.is_python()) else { return };
        let around = || self.tree.nodes().skip(node.id().saturating_sub(NEARBY)).take(2 * NEARBY);
        let is_twin = |it: Node<'a>| {
            it.kind() == own.kind() && it.line().abs_diff(own.line()) == 1 && sets_it(it)
        };
        let is_set_twice = match (node.role(), own.role()) {
            (Role::Target, _) => sets_it(own) && around().any(is_twin),
            (_, Role::Target) => {
                own.kind() == Kind::List
                    && own.children().any(|it| it != node && it.text() == node.text())
            }
            _ => false,
        };
        if is_set_twice && node.text() != "_" {
            let is_like = |it: &Node<'a>| {
                it.kind() == Kind::Name && strsim::levenshtein(it.text(), node.text()) == 1
            };
            // Setting a global here hides it from the other edits too, so only a loop's leftover will do.
            let is_free = |name: &Node<'a>| {
                self.variables.meant_by(*name).is_none_or(|it| {
                    self.can_assign(it, node)
                        || it.declared.outwards().any(|it| it.kind().is_loop())
                })
            };
            let later = around().filter(|it| it.id() > node.id() && is_like(it) && is_free(it));
            for other in later.map(Node::text).collect::<BTreeSet<_>>() {
                self.replace(0.7, node, other);
            }
        }
    }

    /// C++ passes neither a constant for a reference, nor an array for one of another size.
    fn has_same_build(&self, other: &Variable<'a>, own: &Variable<'a>) -> bool {
        let sizes = |it: &Variable<'a>| {
            it.declared
                .after()
                .split([',', ';', '=', ')'])
                .next()
                .unwrap_or_default()
                .trim()
                .to_owned()
        };
        let is_passed =
            |it: Node<'a>| it.role() == Role::Argument && self.variables.meant_by(it) == Some(own);
        (own.is_constant() || !other.is_constant() || own.of_type.is_scalar())
            && (own.of_type.rank() < 2
                || sizes(other) == sizes(own)
                || !self.tree.nodes().any(is_passed))
    }

    fn row_for_column(&mut self, node: Node<'a>) {
        let row = node
            .child(Role::Object)
            .filter(|it| it.kind() == Kind::Index)
            .and_then(|it| it.child(Role::Index));
        let Some((row, col)) = row
            .zip(node.child(Role::Index))
            .filter(|(a, b)| a.kind() != Kind::Other && b.kind() != Kind::Other)
        else {
            return;
        };
        let text = node.rewritten(&mut |it, text| {
            if it == row {
                col.text().into()
            } else if it == col {
                row.text().into()
            } else {
                text
            }
        });
        self.replace(if number(row).or(number(col)).is_some() { 0.1 } else { 0.55 }, node, text);
    }

    fn swap_among(&mut self, parts: &[Node<'a>]) {
        for (first, &a) in parts.iter().enumerate().filter(|_| parts.len() <= MOST_FIELDS) {
            for (apart, &b) in parts[first + 1..].iter().enumerate() {
                if self.are_alike(a, b) {
                    self.add(if apart == 0 { 0.5 } else { 0.15 }, swapped(a, b));
                }
            }
            // A key to sort by may have the wrong sign.
            let is_key = a.is_in(Kind::List)
                && a.parent().is_some_and(|it| it.role() != Role::Target && !it.is_in(Kind::List));
            if is_key
                && matches!(a.kind(), Kind::Name | Kind::Index | Kind::Field)
                && self.is_number(a)
                && a.outwards().all(|it| it.role() != Role::Target)
            {
                let likelihood = if a.function().is_some_and(|it| it.kind() == Kind::Lambda) {
                    0.8
                } else {
                    0.2
                };
                self.add(likelihood, vec![replaced(a, format!("-{}", a.text()))]);
            }
        }
    }
}

/// Whether it stands for both a row and a column, as in `seen[r][r]` or `is_inside(x, x)`.
fn is_doubled(name: Node<'_>) -> bool {
    let part = name.outwards().take(2).find(|it| matches!(it.role(), Role::Index | Role::Argument));
    let Some((part, whole)) = part.and_then(|it| Some((it, it.parent()?))) else { return false };
    let of_the_row = whole.child(Role::Object).filter(|it| it.kind() == Kind::Index);
    let of_the_cell =
        whole.parent().filter(|it| it.kind() == Kind::Index && whole.role() == Role::Object);
    let all = [Some(whole), of_the_row, of_the_cell].into_iter().flatten().flat_map(Node::children);
    all.filter(|it| it.role() == part.role() && it.text() == part.text()).count() > 1
}

/// From 0 to 1. Names that differ in one letter, such as `nx` and `ny`, are the most alike.
fn likeness(a: &str, b: &str) -> f64 {
    match strsim::levenshtein(a, b) {
        1 if a.len().max(b.len()) > 1 => 1.0,
        1 => 0.6,
        _ => strsim::normalized_levenshtein(a, b),
    }
}
