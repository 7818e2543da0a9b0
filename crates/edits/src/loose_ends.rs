//! What a program has and does not use: a function that nothing calls, or a variable that nothing sets or reads.

use source::{Effects, Kind, Node, Role, Tree, Variable, Variables};

use crate::change::{Action, Change, Code};
use crate::finder::{Finder, has_room};

/// The numbers that get a value, and that nothing then reads.
pub(crate) fn unread<'a>(
    tree: &'a Tree,
    variables: &'a Variables<'a>,
    effects: &Effects<'a>,
) -> Vec<&'a Variable<'a>> {
    let mut found = effects.writes(tree.nodes());
    found.retain(|it| it.of_type.is_number() && it.name() != "_");
    for name in tree.nodes().filter(|it| !is_set(*it)) {
        if let Some(read) = variables.meant_by(name) {
            found.retain(|it| *it != read);
        }
    }
    found
}

/// Whether this mention of a variable only declares it, or gives it a whole new value.
fn is_set(name: Node<'_>) -> bool {
    let place = name.with_its_lists();
    let operator = place.parent().map_or("", Node::operator);
    let is_streamed = place.parent().is_some_and(Node::reads_from_cin);
    let is_scanned = place.before().ends_with('&') && operator == "&";
    place.role() == Role::Declared
        || (place.role() == Role::Target && operator == "=")
        || is_streamed
        || is_scanned
}

impl<'a> Finder<'a> {
    pub(crate) fn loose_ends(&mut self) {
        for function in self.tree.nodes().filter(|it| it.kind() == Kind::Function) {
            if self.is_uncalled_step(function) {
                self.calls_of(function);
            }
        }
        for variable in &self.variables.all {
            if self.counts_down_from_nothing(variable) {
                self.first_values_of(variable);
            }
        }
    }

    /// A function that changes nothing outside itself is there to print while debugging.
    fn is_uncalled_step(&self, function: Node<'a>) -> bool {
        let is_mention = |it: Node<'a>| {
            it.kind() == Kind::Name && it.role() != Role::Declared && it.text() == function.name()
        };
        let is_free =
            if self.is_java() { function.is_static() } else { function.is_in(Kind::File) };
        let changes_outside = || {
            self.effects.writes(function.descendants()).iter().any(|it| !function.holds(it.scope))
        };
        is_free
            && function.name() != "main"
            && function.child(Role::Parameter).is_none()
            && !self.tree.nodes().any(is_mention)
            && changes_outside()
    }

    /// The steps of a simulation are called one after another, so it belongs beside another call.
    fn calls_of(&mut self, function: Node<'a>) {
        let call = Code::Text(self.dialect.statement(&format!("{}()", function.name())));
        let is_step = |it: Node<'a>| {
            it.kind() == Kind::Plain
                && has_room(it)
                && it.children().any(|it| self.effects.called_by(it).is_some())
        };
        let steps: Vec<_> =
            self.tree.nodes().filter(|it| is_step(*it) && self.can_reach(function, *it)).collect();
        for &step in &steps {
            let siblings = step.parent().map(Node::statements).unwrap_or_default();
            let above = siblings.iter().take_while(|it| **it != step).last();
            let before = above.is_none_or(|it| !steps.contains(it)).then(|| call.clone());
            for action in
                [Action::After(call.clone())].into_iter().chain(before.map(Action::Before))
            {
                self.add(0.5, vec![Change { node: step.id(), action }]);
            }
        }
    }

    fn mentions(&self, variable: &'a Variable<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let variables = self.variables;
        variable
            .scope
            .descendants()
            .filter(move |it| *it != variable.declared && variables.meant_by(*it) == Some(variable))
    }

    /// As a count of what is left does, which starts at 0 because nothing sets it.
    fn counts_down_from_nothing(&self, variable: &'a Variable<'a>) -> bool {
        let is_lowered = |it: Node<'a>| {
            it.role() == Role::Target
                && it.parent().is_some_and(|it| matches!(it.operator(), "--" | "-="))
        };
        let is_raised = |it: Node<'a>| it.role() == Role::Target && !is_lowered(it);
        variable.of_type.is_number()
            && variable.function().is_none()
            && !variable.is_field()
            && variable.first_value().is_none()
            && self.mentions(variable).any(is_lowered)
            && !self.mentions(variable).any(|it| is_set(it) || is_raised(it))
    }

    /// It starts as one of the numbers that are set once, as those of the input are.
    fn first_values_of(&mut self, variable: &'a Variable<'a>) {
        for other in self.variables.all.iter().filter(|it| it.of_type == variable.of_type) {
            let changes = |it: &Node<'a>| is_set(*it) || it.role() == Role::Target;
            let [once] = self.mentions(other).filter(changes).collect::<Vec<_>>()[..] else {
                continue;
            };
            let place = once
                .statement()
                .filter(|it| it.kind() == Kind::Plain && self.variables.is_visible(variable, *it));
            if let Some(place) = place.filter(|_| is_set(once) && other.function().is_none()) {
                let code = format!("{} = {}", variable.name(), other.name());
                let action = Action::After(Code::Text(self.dialect.statement(&code)));
                self.add(0.7, vec![Change { node: place.id(), action }]);
            }
        }
    }
}
