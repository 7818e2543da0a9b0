//! A statement that is missing: a jump, a reset or an update.

use source::{Kind, Language, Node, Role, Variable};

use crate::change::{Action, Change, Code};
use crate::finder::{Finder, bodies, has_room, number};

/// A statement is copied to a branch only from this near.
const MOST_LINES_APART: u32 = 40;

impl<'a> Finder<'a> {
    pub(crate) fn insertions(&mut self, node: Node<'a>) {
        if node.kind() == Kind::Continue && has_room(node) {
            self.skipped_step(node);
        }
        for body in bodies(node) {
            match node.kind() {
                Kind::If => {
                    self.jumps(body);
                    self.updates(node, body);
                }
                Kind::Function
                    if node.name() != "main"
                        && (self.tree.is_python() || node.child(Role::Type).is_some()) =>
                {
                    self.resets(body);
                }
                kind if kind.is_loop() => self.resets(body),
                _ => continue,
            }
            self.repeats(body);
        }
    }

    /// A `continue` also skips the statement with which its loop goes on to the next round.
    fn skipped_step(&mut self, jump: Node<'a>) {
        let Some(body) = jump.loops().next().and_then(|it| it.child(Role::Body)) else { return };
        let is_counter = |it: &&Variable<'a>| it.of_type.is_number() && !body.holds(it.declared);
        let step = body.statements().pop().filter(|it| {
            let written = self.effects.writes(it.descendants());
            it.kind() == Kind::Plain
                && (written.len() == 1 && written.iter().all(is_counter))
                && self.fits(*it, jump)
        });
        let copy =
            |it: Node<'a>| Change { node: jump.id(), action: Action::Before(Code::Copy(it.id())) };
        self.add(0.5, Vec::from_iter(step.map(copy)));
    }

    fn jumps(&mut self, body: Node<'a>) {
        let Some(&last) = body.statements().last().filter(|it| it.can_end()) else { return };
        for (word, likelihood) in [("break", 0.45), ("continue", 0.25), ("return", 0.2)] {
            if self.can_jump(last, word) {
                self.close_with(likelihood, body, Code::Text(self.dialect.statement(word)));
            }
        }
        // A row that has been cleared must be looked at again.
        let update = body
            .loops()
            .next()
            .and_then(|it| it.child(Role::Update))
            .filter(|it| it.kind() == Kind::Step);
        if let Some(update) = update {
            let undo = if update.operator() == "++" {
                update.text().replace("++", "--")
            } else {
                update.text().replace("--", "++")
            };
            self.close_with(0.2, body, Code::Text(undo + ";"));
        }
    }

    /// A branch that finds a new best, or a new cell, may forget to note it.
    fn updates(&mut self, branch: Node<'a>, body: Node<'a>) {
        let tests = branch
            .outwards()
            .filter(|it| it.kind() == Kind::If)
            .take(2)
            .filter_map(|it| it.child(Role::Condition));
        let written = self.effects.writes(body.descendants());
        for test in tests.flat_map(Node::descendants) {
            let parts: Vec<_> = test.operands().collect();
            let pairs = match (&parts[..], test.operator()) {
                (&[a, b], "<" | ">" | "<=" | ">=") if self.are_alike(a, b) => {
                    vec![(a, b.text()), (b, a.text())]
                }
                (&[mark], "!" | "not") if mark.kind() == Kind::Index => {
                    vec![(mark, self.dialect.truths[1])]
                }
                (&[mark, zero], "==")
                    if mark.kind() == Kind::Index
                        && (zero.kind() == Kind::Truth || number(zero) == Some(0)) =>
                {
                    vec![(
                        mark,
                        if zero.kind() == Kind::Truth { self.dialect.truths[1] } else { "1" },
                    )]
                }
                _ => continue,
            };
            for (target, value) in pairs {
                let Some(variable) =
                    self.variables.base_of(target).filter(|it| !written.contains(it))
                else {
                    continue;
                };
                let is_kept = |it: Node<'a>| {
                    it.loops().next().is_some_and(|round| !round.holds(variable.declared))
                };
                let is_place = target.kind() == Kind::Index
                    || (target.kind() == Kind::Name
                        && is_kept(target)
                        && self.can_assign(variable, target));
                if is_place
                    && !variable.is_constant()
                    && number(parts[parts.len() - 1]).is_none_or(|_| test.operator() == "==")
                {
                    self.close_with(
                        0.45,
                        body,
                        Code::Text(self.dialect.statement(&format!("{} = {value}", target.text()))),
                    );
                }
            }
        }
    }

    /// What a round or a call changes may be left over for the next.
    fn resets(&mut self, body: Node<'a>) {
        let Some(&first) = body.statements().first() else { return };
        for variable in self.effects.writes(body.descendants()) {
            let is_outer = !body.parent().is_some_and(|it| it.holds(variable.declared))
                || variable.scope.kind() == Kind::File && body.is_in(Kind::Function);
            if is_outer && self.can_read(variable, first) && !variable.is_field() {
                for reset in self.ways_to_reset(variable, first) {
                    self.open_with(0.3, body, Code::Text(reset.clone()));
                    // A round may first use what the last one left, and only then fill it anew.
                    let mut writers = body.statements().into_iter().skip(1).filter(|it| {
                        has_room(*it) && self.effects.writes(it.descendants()).contains(&variable)
                    });
                    let later = writers.next().filter(|it| {
                        self.variables.is_visible(variable, *it) && it.kind().is_compound()
                    });
                    self.add(
                        0.25,
                        Vec::from_iter(later.map(|it| Change {
                            node: it.id(),
                            action: Action::Before(Code::Text(reset)),
                        })),
                    );
                }
            }
        }
    }

    fn ways_to_reset(&self, variable: &Variable<'a>, place: Node<'a>) -> Vec<String> {
        let (name, of_type, language) = (variable.name(), &variable.of_type, self.tree.language());
        let is_setting = |it: &Node<'a>| {
            it.operator() == "="
                && it
                    .child(Role::Target)
                    .is_some_and(|it| self.variables.meant_by(it) == Some(variable))
        };
        let given = variable
            .first_value()
            .or_else(|| self.tree.nodes().find(is_setting)?.child(Role::Value));
        let is_fresh = |it: &Node<'a>| {
            let is_made = |it: Node<'_>| {
                it.kind() != Kind::Call
                    || matches!(
                        it.name(),
                        "range"
                            | "set"
                            | "dict"
                            | "list"
                            | "deque"
                            | "float"
                            | "int"
                            | "defaultdict"
                    ) && it.name() != "input"
            };
            it.line() == it.last_line()
                && self.fits(*it, place)
                && it.descendants().all(is_made)
                && (self.tree.is_python() || it.kind() != Kind::List)
        };
        let given = given
            .filter(is_fresh)
            .filter(|it| !self.tree.is_python() || it.kind() != Kind::Assign)
            .map(Node::text);
        let zero =
            |of_type: &source::Type| if of_type.is_truth() { self.dialect.truths[0] } else { "0" };
        let assigned = |value: &str| {
            self.can_assign(variable, place)
                .then(|| self.dialect.statement(&format!("{name} = {value}")))
        };
        let entry = (0..of_type.rank()).fold(of_type.clone(), |it, _| it.entry());
        let is_whole = entry.is_scalar() && variable.parameter().is_none();
        let is_any = |words: &[&str]| {
            words
                .iter()
                .any(|it| of_type.name().split('<').next().is_some_and(|outer| outer.ends_with(it)))
        };
        let reset = match (language, of_type.rank()) {
            (Language::Python, 0) => given.and_then(assigned),
            (Language::Python, _) => given.and_then(|it| {
                assigned(it).or(Some(if it.starts_with('[') {
                    format!("{name}[:] = {it}")
                } else {
                    format!("{name}.clear()")
                }))
            }),
            (_, 0) if of_type.is_scalar() => assigned(given.unwrap_or(zero(of_type))),
            (Language::Cpp, 1) if is_whole => {
                Some(format!("for (auto& entry : {name}) entry = 0;"))
            }
            (Language::Cpp, 2) if is_whole => {
                Some(format!("for (auto& each : {name}) for (auto& entry : each) entry = 0;"))
            }
            (Language::Cpp, 0) if is_any(&["queue", "stack"]) => {
                Some(format!("while (!{name}.empty()) {name}.pop();"))
            }
            (_, 0)
                if is_any(&[
                    "vector", "deque", "set", "map", "List", "Queue", "Deque", "Set", "Map",
                ]) =>
            {
                Some(format!("{name}.clear();"))
            }
            (Language::Java, _) => given.and_then(assigned),
            _ => None,
        };
        Vec::from_iter(reset)
    }

    /// A statement that one branch has may be missing from a branch like it.
    fn repeats(&mut self, body: Node<'a>) {
        let own = body.statements();
        let Some(&last) = own.last() else { return };
        let has = |text: &str| own.iter().any(|it| it.text() == text);
        let is_near = |it: &Node<'a>| {
            it.function() == last.function() && it.line().abs_diff(last.line()) <= MOST_LINES_APART
        };
        let is_global = |it: &Node<'a>| {
            body.is_in(Kind::Function)
                && it.children().all(|it| it.kind() == Kind::Call)
                && self.used(*it).all(|it| it.function().is_none())
        };
        let others: Vec<_> = self
            .tree
            .nodes()
            .filter(|it| {
                it.kind() == Kind::Plain
                    && it.is_statement()
                    && it.line() == it.last_line()
                    && (is_near(it) || is_global(it))
            })
            .collect();
        let is_reading = |it: &Node<'a>| {
            ["read", "input", "cin", "scanf", "next"].iter().any(|word| it.text().contains(word))
        };
        let mut seen = Vec::new();
        for other in others.into_iter().filter(|it| !has(it.text()) && !is_reading(it)) {
            if seen.contains(&other.text())
                || !self.fits(other, last)
                || self.effects.writes(other.descendants()).is_empty()
            {
                continue;
            }
            let beside = other.parent().map(Node::statements).unwrap_or_default();
            let is_parallel = beside.iter().any(|it| it.kind() == Kind::Plain && has(it.text()));
            let is_sibling = other
                .parent()
                .and_then(Node::parent)
                .zip(body.parent())
                .is_some_and(|(a, b)| a == b || a.parent() == Some(b) || b.parent() == Some(a));
            let likelihood = 0.06
                + 0.2 * f64::from(is_parallel)
                + 0.15 * f64::from(is_sibling && body.is_in(Kind::If));
            seen.push(other.text());
            self.close_with(likelihood, body, Code::Text(other.text().to_owned()));
        }
    }
}
