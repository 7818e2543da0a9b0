//! What every family of edits works with.

use source::{Effects, Kind, Language, Node, Role, Tree, Variable, Variables};

use crate::change::{Action, Candidate, Change, Code};
use crate::dialect::Dialect;
use crate::loose_ends;

pub(crate) struct Finder<'a> {
    pub tree: &'a Tree,
    pub variables: &'a Variables<'a>,
    pub effects: &'a Effects<'a>,
    pub dialect: &'static Dialect,
    /// A number that nothing reads was likely meant to stand somewhere.
    pub unread: Vec<&'a Variable<'a>>,
    pub found: Vec<Candidate>,
}

pub(crate) fn replaced(node: Node<'_>, text: impl Into<String>) -> Change {
    Change { node: node.id(), action: Action::Replace(Code::Text(text.into())) }
}

pub(crate) fn swapped(a: Node<'_>, b: Node<'_>) -> Vec<Change> {
    vec![replaced(a, b.text()), replaced(b, a.text())]
}

/// Whether its value decides a branch.
pub(crate) fn is_test(node: Node<'_>) -> bool {
    let is_part = node.parent().is_some_and(Node::is_logical) && node.kind() != Kind::Operator;
    is_part
        || (node.role() == Role::Condition
            && !node.is_in(Kind::Switch)
            && node.kind() != Kind::Declaration)
}

/// The value of a whole number with its sign.
pub(crate) fn number(node: Node<'_>) -> Option<i64> {
    matches!(node.kind(), Kind::Number | Kind::Unary).then(|| node.text().parse().ok())?
}

/// Whether a statement may be put before or after this one.
pub(crate) fn has_room(node: Node<'_>) -> bool {
    node.is_statement()
        && !(node.kind() == Kind::If && node.role() == Role::Else)
        && (!node.tree().is_python()
            || (node.starts_line() && !node.after().trim_start().starts_with(';')))
}

/// The bodies of a statement, with those of Python's `elif`.
pub(crate) fn bodies(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.children().filter(|it| {
        matches!(it.role(), Role::Body | Role::Else) && (it.kind() == Kind::Block || has_room(*it))
    })
}

impl<'a> Finder<'a> {
    pub(crate) fn new(
        tree: &'a Tree,
        variables: &'a Variables<'a>,
        effects: &'a Effects<'a>,
    ) -> Self {
        let (dialect, unread) =
            (Dialect::of(tree.language()), loose_ends::unread(tree, variables, effects));
        Self { tree, variables, effects, dialect, unread, found: Vec::new() }
    }

    pub(crate) fn is_java(&self) -> bool {
        self.tree.language() == Language::Java
    }

    pub(crate) fn add(&mut self, likelihood: f64, mut changes: Vec<Change>) {
        changes.retain(|it| !matches!(&it.action, Action::Replace(Code::Text(text)) if text == self.tree.node(it.node).text()));
        if !changes.is_empty() {
            self.found.push(Candidate { likelihood, changes });
        }
    }

    pub(crate) fn replace(&mut self, likelihood: f64, node: Node<'_>, text: impl Into<String>) {
        self.add(likelihood, vec![replaced(node, text)]);
    }

    /// Puts `code` at the start of a body.
    pub(crate) fn open_with(&mut self, likelihood: f64, body: Node<'_>, code: Code) {
        if let Some(first) = body.statements().first().filter(|it| has_room(**it)) {
            self.add(likelihood, vec![Change { node: first.id(), action: Action::Before(code) }]);
        }
    }

    /// Puts `code` at the end of a body, or before the jump that ends it.
    pub(crate) fn close_with(&mut self, likelihood: f64, body: Node<'_>, code: Code) {
        if let Some(last) = body.statements().last().filter(|it| has_room(**it)) {
            let action = if last.can_end() { Action::After(code) } else { Action::Before(code) };
            self.add(likelihood, vec![Change { node: last.id(), action }]);
        }
    }

    /// The variables that `node` names.
    pub(crate) fn used(&self, node: Node<'a>) -> impl Iterator<Item = &'a Variable<'a>> + use<'a> {
        let variables = self.variables;
        node.descendants()
            .filter(|it| it.kind() == Kind::Name)
            .filter_map(move |it| variables.meant_by(it))
    }

    /// Whether the text of `code` would be valid at `place`, with variables of the same types.
    pub(crate) fn fits(&self, code: Node<'a>, place: Node<'a>) -> bool {
        let is_there = |it: &&Variable<'a>| {
            let there = self.variables.named(it.name(), place);
            there.is_some_and(|other| other.of_type == it.of_type && self.can_read(other, place))
        };
        let mut targets = code
            .descendants()
            .filter(|it| it.role() == Role::Target)
            .flat_map(Node::descendants)
            .filter(|it| it.role() == Role::Target || it.is_in(Kind::List));
        let may_assign = |it: Node<'a>| {
            it.kind() != Kind::Name
                || self
                    .variables
                    .named(it.text(), place)
                    .is_none_or(|it| self.can_assign(it, place))
        };
        // Java refuses a local variable that hides another.
        let hides = |it: &Variable<'a>| {
            code.holds(it.scope)
                && self
                    .variables
                    .named(it.name(), place)
                    .is_some_and(|other| other.function().is_some())
        };
        !(self.is_java() && self.used(code).any(hides))
            && self.used(code).filter(|it| !code.holds(it.scope)).all(|it| is_there(&it))
            && targets.all(may_assign)
            && code.descendants().all(|it| self.can_call(it, place))
    }

    fn can_call(&self, call: Node<'a>, place: Node<'a>) -> bool {
        let is_passed = call.kind() == Kind::Name
            && call.role() == Role::Argument
            && self.variables.meant_by(call).is_none();
        let passed =
            || self.tree.nodes().find(|it| it.kind() == Kind::Function && it.name() == call.text());
        self.effects.called_by(call).or_else(|| is_passed.then(passed)?).is_none_or(|function| {
            match call.receiver() {
                Some(_) => self.is_known_at(function, place),
                None => self.can_reach(function, place),
            }
        })
    }

    /// Whether `place` can call `function` by its name alone. A method is known only in its class.
    pub(crate) fn can_reach(&self, function: Node<'a>, place: Node<'a>) -> bool {
        let mut around = function.outwards().skip(1);
        let owner = around.find(|it| matches!(it.kind(), Kind::Class | Kind::Function));
        owner.is_none_or(|it| it.holds(place)) && self.is_known_at(function, place)
    }

    /// C++ knows only the functions above `place`, and no edit makes a function call itself.
    fn is_known_at(&self, function: Node<'a>, place: Node<'a>) -> bool {
        let is_above = || {
            let mut above = self.tree.nodes().take(place.id());
            above.any(|it| it.role() == Role::Declared && it.text() == function.name())
        };
        (!self.tree.language().is_c_family() || is_above()) && place.function() != Some(function)
    }

    /// Java refuses to read a local variable that may have no value yet.
    pub(crate) fn can_read(&self, variable: &Variable<'a>, place: Node<'a>) -> bool {
        let is_in_own_value = variable
            .declared
            .parent()
            .is_some_and(|it| it.kind() == Kind::Declarator && it.holds(place));
        let is_in_lambda = place
            .function()
            .is_some_and(|it| it.kind() == Kind::Lambda && !it.holds(variable.declared));
        let is_out_of_reach =
            is_in_lambda && variable.function().is_some() && !self.tree.is_python();
        let is_ahead =
            self.is_java() && place.function().is_none() && variable.declared.id() > place.id();
        let is_in_own_head = variable.scope.kind() == Kind::ForEach
            && !variable.scope.child(Role::Body).is_some_and(|it| it.holds(place));
        self.variables.is_visible(variable, place)
            && !(is_in_own_value
                || is_out_of_reach
                || is_ahead
                || is_in_own_head
                || variable.may_lack_value())
    }

    /// In Python, a new assignment would make an outer variable local to the whole function.
    pub(crate) fn can_assign(&self, variable: &Variable<'a>, place: Node<'a>) -> bool {
        if !self.tree.is_python() {
            return !variable.is_constant() && (self.is_java() || variable.of_type.rank() == 0);
        }
        let shares = |it: Node<'_>| {
            it.kind() == Kind::Shared
                && it.id() < place.id()
                && it.children().any(|it| it.text() == variable.name())
        };
        variable.function() == place.function()
            || place.function().is_some_and(|it| it.descendants().any(shares))
    }

    /// Whether two expressions can change places and still compile.
    pub(crate) fn are_alike(&self, a: Node<'a>, b: Node<'a>) -> bool {
        let (first, second) = (self.variables.type_of(a), self.variables.type_of(b));
        let is_positional = |it: Node<'_>| it.kind() != Kind::Other;
        is_positional(a)
            && is_positional(b)
            && first == second
            && (self.tree.is_python() || !first.name().is_empty())
    }

    pub(crate) fn is_number(&self, node: Node<'a>) -> bool {
        let of_type = self.variables.type_of(node);
        of_type.is_number()
            || (self.tree.is_python()
                && of_type.name().is_empty()
                && matches!(node.kind(), Kind::Index | Kind::Field | Kind::Call))
    }
}
