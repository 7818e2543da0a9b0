//! Another constant, or a value that is off by one.

use source::{Kind, Node, Role};

use crate::dialect::{operand, twin};
use crate::finder::{Finder, number};

/// A first "best so far" of at least this size was meant to be beaten by anything.
const LEAST_SENTINEL: i64 = 20;
const HUGE: i64 = 1_000_000_000;

impl<'a> Finder<'a> {
    pub(crate) fn values(&mut self, node: Node<'a>) {
        let is_inside_sign = node.parent().and_then(number).is_some();
        match (node.kind(), number(node)) {
            (_, Some(value)) if !is_inside_sign => self.other_number(node, value),
            (Kind::Truth, _) if node.role() != Role::Condition => {
                let other = twin(&[self.dialect.truths], node.text()).next();
                self.replace(0.8, node, other.unwrap_or(node.text()));
            }
            (Kind::Binary, _) if node.operator() == "%" => self.wrapped_round(node),
            _ => {}
        }
        if number(node).is_none() && !is_inside_sign && self.is_number(node) {
            self.off_by_one(node);
        }
    }

    fn other_number(&mut self, node: Node<'a>, value: i64) {
        // These must be constant, and tuples have just so many fields.
        let is_fixed = node.outwards().any(|it| {
            matches!(it.role(), Role::Size | Role::Type | Role::Callee)
                && !it.descendants().any(|it| it.kind() == Kind::Index)
                || (it.role() == Role::Value && it.is_in(Kind::Case))
        });
        // The calls that set up input and output take no number of the problem's.
        let is_setting = node.parent().is_some_and(|it| {
            it.kind() == Kind::Call
                && matches!(it.name(), "tie" | "sync_with_stdio" | "setrecursionlimit")
        });
        if is_fixed || is_setting {
            return;
        }
        // A first "best so far" may be at the wrong end.
        if value.abs() >= HUGE {
            let room = if node.before().ends_with('-') { " " } else { "" };
            return self.replace(0.4, node, format!("{room}{}", value.saturating_neg()));
        }
        let is_stored = node.with_its_lists().role() == Role::Value;
        let mut others = vec![(value + 1, 0.6), (value - 1, 0.6), (0, 0.35)];
        if node.role() != Role::Index {
            others.push((-value, if value.abs() == 1 { 0.6 } else { 0.15 }));
        }
        if is_stored && value.abs() >= LEAST_SENTINEL && !self.is_size(node) {
            others = vec![
                (HUGE * value.signum(), 0.8),
                (value + 1, 0.3),
                (value - 1, 0.3),
                (0, 0.15),
                (-1, 0.15),
            ];
        } else if (0..=8).contains(&value) {
            others.extend([(value + 2, 0.15), ((value - 2).max(0), 0.15), (value * 2, 0.1)]);
        }
        for (other, likelihood) in others
            .into_iter()
            .filter(|it| it.0 >= 0 || node.role() != Role::Index || self.tree.is_python())
        {
            // A minus sign after another would read as `--`.
            let needs_room = other < 0 && node.before().ends_with('-');
            self.replace(likelihood, node, format!("{}{other}", if needs_room { " " } else { "" }));
        }
    }

    /// Whether it is the first value of a variable that never changes, such as the size of an array.
    fn is_size(&self, node: Node<'a>) -> bool {
        let name = node
            .parent()
            .and_then(|it| it.children().next())
            .and_then(|it| self.variables.meant_by(it));
        let is_compared = |it: Node<'a>| {
            self.variables.meant_by(it) == name
                && (it.role() == Role::Value
                    || it.parent().is_some_and(|it| matches!(it.name(), "min" | "max")))
        };
        let is_changed = |it: Node<'a>| {
            self.variables.meant_by(it) == name
                && it.parent() != node.parent()
                && it.outwards().take(2).any(|it| it.role() == Role::Target)
        };
        name.is_some() && !self.tree.nodes().any(|it| is_changed(it) || is_compared(it))
    }

    /// Outside Python, the remainder of a negative number is negative.
    fn wrapped_round(&mut self, node: Node<'a>) {
        let [left, right] = node.operands().collect::<Vec<_>>()[..] else { return };
        if !self.tree.is_python() {
            let (value, size) = (left.bare().text(), right.text());
            self.replace(0.6, node, format!("({value} + {size}) % {size}"));
            self.replace(0.4, node, format!("({} % {size} + {size}) % {size}", left.text()));
        }
        for by in ["+ 1", "- 1"].into_iter().filter(|_| number(right).is_none()) {
            self.replace(0.3, right, format!("({} {by})", right.text()));
        }
    }

    fn off_by_one(&mut self, node: Node<'a>) {
        let Some(parent) = node.parent() else { return };
        let is_last = parent.children().last() == Some(node);
        let is_compared = parent.kind() == Kind::Binary
            && matches!(parent.operator(), "==" | "!=" | "<" | "<=" | ">" | ">=");
        let likelihood = match node.role() {
            Role::Argument if parent.name() == "range" => 0.8,
            Role::Value if parent.outwards().take(2).any(|it| it.role() == Role::Init) => 0.6,
            Role::Value
                if matches!(parent.kind(), Kind::Assign | Kind::Declarator | Kind::Return) =>
            {
                0.25
            }
            Role::Index => 0.2,
            Role::Argument if self.tree.is_python() || self.is_java() => 0.15,
            Role::Other if is_compared && is_last => 0.3,
            Role::Other if parent.operator() == "*" => 0.15,
            _ => return,
        };
        let is_bound = node.role() == Role::Value
            && parent
                .child(Role::Declared)
                .and_then(|it| self.variables.meant_by(it))
                .is_some_and(|it| it.is_reference() || !it.of_type.is_number());
        if is_bound
            || (self.is_java() && !matches!(self.variables.type_of(node).name(), "int" | "long"))
        {
            return;
        }
        // A person writes `n - 1`, and not `n - 2 + 1`.
        if let ([left, right], "+" | "-") =
            (&node.operands().collect::<Vec<_>>()[..], node.operator())
            && let Some(offset @ 1..HUGE) = number(*right)
        {
            self.replace(likelihood, *right, (offset + 1).to_string());
            if offset == 1 {
                self.replace(likelihood, node, left.text());
            } else {
                self.replace(likelihood, *right, (offset - 1).to_string());
            }
            return;
        }
        let text = if node.kind() == Kind::Choice { operand(node) } else { node.text().to_owned() };
        for by in ["+ 1", "- 1"] {
            self.replace(
                likelihood,
                node,
                if parent.operator() == "*" {
                    format!("({text} {by})")
                } else {
                    format!("{text} {by}")
                },
            );
        }
    }
}
