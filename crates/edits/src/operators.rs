//! Another operator, or one part of an expression less.

use source::{Kind, Node, Role};

use crate::dialect::operand;
use crate::finder::{Finder, is_test, number};

/// For an operator between numbers, the others with their likelihoods.
#[rustfmt::skip]
const OTHERS: &[(&str, &[(&str, f64)])] = &[
    ("<", &[("<=", 1.0), (">", 0.8), (">=", 0.3), ("==", 0.2), ("!=", 0.2)]),
    ("<=", &[("<", 1.0), (">=", 0.8), (">", 0.3), ("==", 0.3)]),
    (">", &[(">=", 1.0), ("<", 0.8), ("<=", 0.3), ("==", 0.2), ("!=", 0.3)]),
    (">=", &[(">", 1.0), ("<=", 0.8), ("<", 0.3), ("==", 0.3)]),
    ("==", &[(">=", 0.5), ("<=", 0.5), (">", 0.2), ("<", 0.2)]),
    ("!=", &[(">", 0.4), ("<", 0.3)]),
    ("+", &[("-", 0.8), ("*", 0.2)]), ("-", &[("+", 0.8)]), ("*", &[("+", 0.4), ("/", 0.2)]),
    ("/", &[("%", 0.3), ("*", 0.2)]), ("//", &[("%", 0.3), ("*", 0.2)]), ("%", &[("/", 0.3)]),
    ("=", &[("+=", 0.5), ("-=", 0.1)]), ("+=", &[("=", 0.7), ("-=", 0.7)]), ("-=", &[("+=", 0.7), ("=", 0.3)]),
    ("*=", &[("+=", 0.3)]), ("++", &[("--", 0.6)]), ("--", &[("++", 0.6)]),
];

/// These suit operands of any type.
#[rustfmt::skip]
const OPPOSITES: &[[&str; 2]] = &[["==", "!="], ["&&", "||"], ["and", "or"], ["in", "not in"], ["is", "is not"]];

impl<'a> Finder<'a> {
    pub(crate) fn operators(&mut self, node: Node<'a>) {
        match node.kind() {
            Kind::Operator => self.other_operator(node),
            Kind::Binary if node.is_in(Kind::Plain) => self.given_an_effect(node),
            Kind::Binary => self.without_a_part(node),
            Kind::Unary
                if number(node).is_none() && matches!(node.operator(), "-" | "!" | "not") =>
            {
                let inner = node.child(Role::Value).map_or("", Node::text);
                self.replace(0.8, node, inner);
            }
            _ => {}
        }
        let is_comparison = node.kind() == Kind::Binary && !node.is_logical();
        if is_test(node)
            && !is_comparison
            && !matches!(node.kind(), Kind::Unary | Kind::Truth | Kind::Number)
        {
            let likelihood = if node.bare().is_logical() { 0.2 } else { 0.6 };
            self.replace(likelihood, node, format!("{}{}", self.dialect.not, operand(node)));
        }
    }

    fn other_operator(&mut self, node: Node<'a>) {
        let Some(whole) = node.parent().filter(|it| it.kind() != Kind::Unary) else { return };
        let word = node.text();
        for other in crate::dialect::twin(OPPOSITES, word) {
            self.replace(0.8, node, other);
        }
        let parts: Vec<_> = whole.operands().collect();
        let is_numbers = match word {
            "+" if !self.is_java() || whole.role() == Role::Value => {
                parts.iter().any(|it| self.is_number(*it))
                    && parts.iter().all(|it| {
                        self.is_number(*it) || self.variables.type_of(*it).name().is_empty()
                    })
            }
            "+" | "=" | "+=" => parts.iter().all(|it| self.is_number(*it)),
            "==" | "!=" => parts.iter().any(|it| self.is_number(*it)),
            "<" | ">" => {
                self.tree.is_python()
                    || parts.iter().all(|it| {
                        !self.variables.type_of(*it).name().starts_with(char::is_uppercase)
                    })
            }
            _ => true,
        };
        // Python can add to neither several targets at once, nor to a name that this gives its first value.
        let is_first_value = word == "="
            && (!whole.is_in(Kind::Plain)
                || parts.iter().any(|it| matches!(it.kind(), Kind::List | Kind::Assign))
                || whole.child(Role::Type).is_some()
                || self.variables.meant_by(parts[0]).is_some_and(|it| {
                    it.declared == parts[0] || it.may_lack_value() || it.is_constant()
                }));
        let others =
            OTHERS.iter().find(|it| it.0 == word).filter(|_| is_numbers && !is_first_value);
        for &(other, likelihood) in others.map_or(&[][..], |it| it.1) {
            // A test that is turned round keeps a `for` from running, which is a trick if it passes.
            let is_turned = whole.role() == Role::Condition
                && whole.is_in(Kind::For)
                && other[..1] != word[..1];
            // Whoever writes `n - 2` is more likely out by one than wrong in the sign.
            let is_offset = matches!(word, "+" | "-")
                && parts.last().and_then(|it| number(*it)).is_some_and(|it| it > 1);
            let likelihood = if is_offset { 0.7 * likelihood } else { likelihood };
            self.replace(
                if is_turned { likelihood / 3.0 } else { likelihood },
                node,
                if other == "/" { self.dialect.divide } else { other },
            );
        }
        match word {
            "/" => self.replace(0.8, node, self.dialect.divide),
            "==" if whole.is_in(Kind::Plain)
                && parts.len() == 2
                && self.variables.base_of(parts[0]).is_some()
                && parts[0].kind() != Kind::Call =>
            {
                let may_assign =
                    self.variables.meant_by(parts[0]).is_none_or(|it| self.can_assign(it, node));
                self.replace(1.0, node, if may_assign { "=" } else { word });
            }
            "=" if is_test(whole) => self.replace(1.0, node, "=="),
            "==" if parts.iter().all(|it| self.variables.type_of(*it).name() == "Integer") => {
                self.replace(
                    1.0,
                    whole,
                    format!("{}.equals({})", parts[0].text(), parts[1].text()),
                );
            }
            _ => {}
        }
    }

    /// `turn - 1;` works out a value and drops it.
    fn given_an_effect(&mut self, node: Node<'a>) {
        let ([left, right], sign @ ("+" | "-")) =
            (&node.operands().collect::<Vec<_>>()[..], node.operator())
        else {
            return self.without_a_part(node);
        };
        let may_assign = |it| left.kind() != Kind::Name || self.can_assign(it, node);
        if self.variables.base_of(*left).is_some_and(may_assign) && left.kind() != Kind::Call {
            let (left, right) = (left.text(), right.text());
            self.replace(1.0, node, format!("{left} {sign}= {right}"));
            self.replace(0.9, node, format!("{left} = {sign}{right}"));
        }
    }

    fn without_a_part(&mut self, node: Node<'a>) {
        let parts: Vec<_> = node.operands().collect();
        let between = |from: Node<'a>, to: Node<'a>| {
            &node.text()
                [from.range().start - node.range().start..to.range().end - node.range().start]
        };
        match (&parts[..], node.operator()) {
            ([left, right], _) if node.is_logical() => {
                self.replace(0.65, node, left.text());
                // The first of three tests is inside the pair of the first two.
                self.replace(if left.is_logical() { 0.1 } else { 0.65 }, node, right.text());
            }
            ([left, right], "+" | "-" | "*" | "/" | "//" | "%") if self.is_number(*left) => {
                self.replace(if number(*right) == Some(1) { 0.9 } else { 0.3 }, node, left.text());
                if node.operator() == "-" {
                    self.replace(0.4, node, format!("{} - {}", operand(*right), operand(*left)));
                }
            }
            // Python's `a <= b < c`.
            ([first, middle, last], _) => {
                self.replace(0.5, node, between(*first, *middle));
                self.replace(0.5, node, between(*middle, *last));
            }
            _ => {}
        }
    }
}
