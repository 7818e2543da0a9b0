//! A statement that should not be there, or should be somewhere else.

use source::{Kind, Node, Role};

use crate::change::{Action, Change, Code};
use crate::finder::{Finder, bodies, has_room, replaced};

fn removed(node: Node<'_>) -> Change {
    Change { node: node.id(), action: Action::Remove }
}

impl<'a> Finder<'a> {
    pub(crate) fn statements(&mut self, node: Node<'a>) {
        if node.kind() == Kind::If {
            self.other_keyword(node);
        }
        if !node.is_statement() || node.kind() == Kind::Declaration {
            return;
        }
        if self.can_go(node) {
            self.add(if node.kind().is_loop() { 0.3 } else { 0.62 }, vec![removed(node)]);
        }
        self.other_jump(node);
        if has_room(node) && self.can_go(node) {
            self.moves(node);
        }
        if node.kind() == Kind::If && node.child(Role::Else).is_none() && has_room(node) {
            let body = node
                .child(Role::Body)
                .filter(|it| it.can_end() && (it.starts_line() || !self.tree.is_python()));
            let only = body.map(|it| {
                if let [only] = it.statements()[..]
                    && only.kind() != Kind::Declaration
                {
                    only
                } else {
                    it
                }
            });
            self.add(
                0.65,
                Vec::from_iter(only.map(|it| Change {
                    node: node.id(),
                    action: Action::Replace(Code::Copy(it.id())),
                })),
            );
        }
    }

    /// Whether the program still compiles without it.
    fn can_go(&self, node: Node<'a>) -> bool {
        let gives_first_value = |it: Node<'a>| {
            it.role() == Role::Target
                && self
                    .variables
                    .meant_by(it)
                    .is_some_and(|it| it.may_lack_value() || (it.is_constant() && it.is_field()))
        };
        let has_result = node
            .descendants()
            .any(|it| it.kind() == Kind::Return && it.child(Role::Value).is_some());
        let is_declaring =
            node.descendants().any(|it| matches!(it.kind(), Kind::Shared | Kind::Function));
        // A `try` may seem to end, but the last statement of a function must give its result.
        let is_last = node.function().and_then(|it| it.child(Role::Body)?.statements().pop())
            == Some(node)
            && !self.tree.is_python();
        !is_declaring
            && !node.descendants().any(gives_first_value)
            && (!has_result || (node.can_end() && node.kind() != Kind::Return && !is_last))
            && node.kind() != Kind::Jump
            && node.text() != "pass"
    }

    fn other_jump(&mut self, node: Node<'a>) {
        let is_in_loop = node.loops().next().is_some() && node.children().next().is_none();
        // A `continue` that ends a loop's body does nothing, so a person takes the `break` out.
        let body = node.loops().next().and_then(|it| it.child(Role::Body));
        let is_last = body.is_some_and(|it| it.statements().last() == Some(&node));
        let others: &[(&str, f64)] = match node.kind() {
            Kind::Break if is_last => &[("return", 0.3)],
            Kind::Break if is_in_loop => &[("continue", 0.7), ("return", 0.3)],
            Kind::Continue if is_in_loop => &[("break", 0.7), ("return", 0.2)],
            Kind::Return if is_in_loop => &[("continue", 0.6), ("break", 0.5)],
            _ => &[],
        };
        for &(other, likelihood) in
            others.iter().filter(|it| self.can_jump(node, it.0)).collect::<Vec<_>>()
        {
            self.replace(likelihood, node, self.dialect.statement(other));
        }
        // The result of a recursive call is easily dropped.
        let callee = node
            .children()
            .next()
            .filter(|_| node.kind() == Kind::Plain)
            .and_then(|it| self.effects.called_by(it));
        if callee.is_some()
            && callee == node.function()
            && callee.is_some_and(|it| {
                let mut own = it.descendants().filter(|it| it.function() == callee);
                own.any(|it| it.kind() == Kind::Return && it.child(Role::Value).is_some())
            })
        {
            self.replace(0.6, node, format!("return {}", node.text()));
        }
    }

    /// Whether `break`, `continue` or a bare `return` is valid at `place`.
    pub(crate) fn can_jump(&self, place: Node<'a>, word: &str) -> bool {
        let is_void = |it: Node<'_>| {
            it.kind() == Kind::Function && it.child(Role::Type).is_none_or(|it| it.text() == "void")
        };
        match word {
            "return" => place.function().is_some_and(is_void),
            // Java would then want a `return` after a loop that has never ended.
            "break" if self.is_java() => place.loops().next().is_some_and(Node::can_end),
            _ => place.loops().next().is_some(),
        }
    }

    fn other_keyword(&mut self, node: Node<'a>) {
        let Some(keyword) = node.children().next().filter(|it| it.kind() == Kind::Keyword) else {
            return;
        };
        let (is_python, siblings) =
            (self.tree.is_python(), node.parent().map(Node::statements).unwrap_or_default());
        let before = siblings
            .iter()
            .position(|it| *it == node)
            .and_then(|at| siblings.get(at.checked_sub(1)?));
        let is_open = |it: &Node<'_>| {
            it.kind() == Kind::If
                && std::iter::successors(Some(*it), |it| it.all(Role::Else).last())
                    .all(|it| it.kind() == Kind::If)
        };
        let is_next = |it: &Node<'_>| {
            node.parent().is_some_and(|parent| {
                parent.children().take_while(|it| *it != node).last() == Some(*it)
            })
        };
        if before.is_some_and(|it| is_open(it) && is_next(it)) {
            self.replace(0.5, keyword, if is_python { "elif" } else { "else if" });
        }
        if node.role() == Role::Else {
            let word =
                node.parent().and_then(|it| it.children().filter(|it| it.text() == "else").last());
            let change = if is_python {
                Some(replaced(keyword, "if"))
            } else {
                word.map(|it| replaced(it, ""))
            };
            self.add(0.5, Vec::from_iter(change));
        } else if node.child(Role::Else).is_none()
            && node
                .child(Role::Body)
                .is_some_and(|it| it.descendants().all(|it| !it.kind().is_jump()))
        {
            self.replace(0.2, keyword, "while");
        }
    }

    fn moves(&mut self, node: Node<'a>) {
        let Some(holder) = node.parent() else { return };
        let siblings = holder.statements();
        let Some(at) =
            siblings.iter().position(|it| *it == node).filter(|_| holder.kind() != Kind::Case)
        else {
            return;
        };
        let (before, next) =
            (at.checked_sub(1).map(|it| siblings[it]), siblings.get(at + 1).copied());
        let owner = holder.parent().filter(|it| {
            it.kind().is_compound() && it.kind() != Kind::Switch && siblings.len() > 1
        });
        let owner = owner.and_then(|it| it.outwards().find(|it| has_room(*it)));
        let inside = |it: Option<Node<'a>>| {
            it.filter(|it| it.kind().is_loop() || it.kind() == Kind::If)
                .and_then(|it| bodies(it).last())
                .map(Node::statements)
                .unwrap_or_default()
        };
        // Each is a likelihood, a place, and whether the statement goes after it.
        let places = [
            (0.35, next.filter(|it| self.interact(node, *it)), true),
            (0.35, owner.filter(|_| next.is_none()), true),
            (0.25, owner.filter(|_| before.is_none()), false),
            (0.3, inside(before).last().copied(), true),
            (0.35, inside(next).first().copied(), false),
            (0.15, siblings.last().copied().filter(|_| at + 2 < siblings.len()), true),
            (0.12, siblings.first().copied().filter(|_| at > 1), false),
            (0.15, siblings.get(at + 2).copied().filter(|it| self.interact(node, *it)), true),
            (
                0.15,
                at.checked_sub(2).map(|it| siblings[it]).filter(|it| self.interact(node, *it)),
                false,
            ),
        ];
        for (likelihood, place, is_after) in places {
            // After a declaration, its variables are known too.
            let end = |it: Node<'a>| {
                it.descendants()
                    .last()
                    .filter(|_| is_after && it.kind() == Kind::Declaration)
                    .unwrap_or(it)
            };
            let Some(place) = place.filter(|it| has_room(*it) && self.fits(node, end(*it))) else {
                continue;
            };
            let has_loose_jump =
                node.descendants().any(|it| matches!(it.kind(), Kind::Break | Kind::Continue))
                    && place.loops().next().is_none();
            let is_reached = (!is_after || place.can_end())
                && (node.can_end()
                    || (is_after
                        && place.parent().and_then(|it| it.children().last()) == Some(place)));
            if is_reached && !has_loose_jump && node.last_line() - node.line() < 30 {
                let code = Code::Copy(node.id());
                let action = if is_after { Action::After(code) } else { Action::Before(code) };
                self.add(likelihood, vec![removed(node), Change { node: place.id(), action }]);
            }
        }
    }

    /// Whether the order of two statements can matter.
    fn interact(&self, a: Node<'a>, b: Node<'a>) -> bool {
        let is_opaque =
            |it: Node<'a>| it.kind().is_jump() || it.kind() == Kind::Call || it.operator() == ">>";
        let touches = |a: Node<'a>, b: Node<'a>| {
            self.effects
                .writes(a.descendants())
                .iter()
                .any(|it| self.used(b).any(|other| other == *it))
        };
        a.descendants().chain(b.descendants()).any(is_opaque) || touches(a, b) || touches(b, a)
    }
}
