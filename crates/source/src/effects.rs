//! Which variables a piece of code may change, as far as its text tells.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::tree::{Kind, Node, Role, Tree};
use crate::variables::{Variable, Variables};

/// The library's functions and methods that change the object, or else their first argument.
const CHANGING: &str = "add addAll addFirst addLast append appendleft assign clear discard emplace emplace_back \
    erase extend extendleft fill heapify heappop heappush insert memcpy memmove memset offer offerFirst offerLast poll \
    pollFirst pollLast pop pop_back pop_front popleft push push_back push_front put remove removeFirst removeIf \
    removeLast resize reverse rotate set setdefault sort stable_sort swap update";
/// These change one of their later arguments.
const COPYING: &str = "arraycopy copy scanf swap";
/// Calls are followed to this depth.
const MOST_CALLS: usize = 5;

/// Variables, by the number of the node that declares them.
type Changed = BTreeSet<usize>;

/// The changes that code makes, through any calls of the program's own functions.
pub struct Effects<'a> {
    variables: &'a Variables<'a>,
    functions: HashMap<&'a str, Node<'a>>,
    /// For each function, the parameters and the outer variables that a call may change.
    of_calls: HashMap<&'a str, Changed>,
    /// After `fish = sea[r][c]`, a change inside `fish` is a change to `sea`.
    owners: BTreeMap<usize, Changed>,
}

impl<'a> Effects<'a> {
    /// Works them out for the whole of `tree`.
    pub fn of(tree: &'a Tree, variables: &'a Variables<'a>) -> Self {
        let functions = tree
            .nodes()
            .filter(|it| it.kind() == Kind::Function)
            .map(|it| (it.name(), it))
            .collect();
        let mut effects =
            Self { variables, functions, of_calls: HashMap::new(), owners: BTreeMap::new() };
        for node in tree
            .nodes()
            .filter(|it| matches!(it.kind(), Kind::Assign | Kind::Declarator | Kind::ForEach))
        {
            let Some(owner) = node.child(Role::Value).and_then(|it| variables.base_of(it)) else {
                continue;
            };
            for part in Self::targets(node)
                .filter_map(|it| variables.meant_by(it))
                .filter(|it| is_shared(it))
            {
                effects.owners.entry(part.declared.id()).or_default().insert(owner.declared.id());
            }
        }
        for _ in 0..MOST_CALLS {
            let changes = effects
                .functions
                .iter()
                .map(|(&name, &function)| (name, effects.of_a_call(function)));
            effects.of_calls = changes.collect();
        }
        effects
    }

    /// The variables that `nodes` may change, in the order of their declarations.
    pub fn writes(&self, nodes: impl Iterator<Item = Node<'a>>) -> Vec<&'a Variable<'a>> {
        let changed: Changed =
            nodes.flat_map(|it| self.changes(it)).map(|(variable, _)| variable).collect();
        changed.into_iter().filter_map(|it| self.variable(it)).collect()
    }

    /// The program's own function that `node` calls.
    pub fn called_by(&self, node: Node<'a>) -> Option<Node<'a>> {
        let function = *self.functions.get(node.name()).filter(|_| node.kind() == Kind::Call)?;
        let is_method = function.outwards().any(|it| it.kind() == Kind::Class);
        (is_method || node.receiver().is_none()).then_some(function)
    }

    fn variable(&self, declared: usize) -> Option<&'a Variable<'a>> {
        let all = &self.variables.all;
        Some(&all[all.binary_search_by_key(&declared, |it| it.declared.id()).ok()?])
    }

    fn of_a_call(&self, function: Node<'a>) -> Changed {
        let is_seen_outside = |&(variable, is_inside): &(usize, bool)| {
            self.variable(variable).is_some_and(|it| {
                !function.holds(it.declared)
                    || !function.holds(it.scope)
                    || (it.parameter().is_some() && is_inside && is_shared(it))
            })
        };
        function
            .descendants()
            .flat_map(|it| self.changes(it))
            .filter(is_seen_outside)
            .map(|it| it.0)
            .collect()
    }

    /// The names, entries and fields that `node` itself assigns to.
    fn targets(node: Node<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
        let is_read_into = node.reads_from_cin();
        let is_deleted = node.kind() == Kind::Plain && node.text().starts_with("del ");
        let has_value = matches!(node.kind(), Kind::Declarator | Kind::ForEach);
        let is_target = move |it: &Node<'a>| match it.role() {
            Role::Target => node.kind() != Kind::Generator,
            Role::Declared => has_value,
            _ => is_deleted || (is_read_into && node.children().last() == Some(*it)),
        };
        let is_whole = |it: &Node<'a>| it.kind() != Kind::List;
        let unpacked = move |top: Node<'a>| {
            top.descendants().filter(is_whole).filter(move |it| {
                it.outwards().skip(1).take_while(|it| top.holds(*it)).all(|it| !is_whole(&it))
            })
        };
        node.children().filter(is_target).flat_map(unpacked)
    }

    /// Each variable that `node` itself changes, and whether the change is inside its value.
    fn changes(&self, node: Node<'a>) -> Vec<(usize, bool)> {
        let (mut changed, mut inside) = (Vec::new(), Vec::new());
        for target in Self::targets(node) {
            match self.variables.meant_by(target) {
                Some(it) if !it.is_reference() || target.role() == Role::Declared => {
                    changed.push((it.declared.id(), false));
                }
                _ => inside.push(target),
            }
        }
        let is_in = |names: &str| names.split(' ').any(|it| it == node.name());
        let is_object = |it: &Node<'a>| self.variables.base_of(*it).is_some();
        let (receiver, arguments) = (node.receiver().filter(is_object), node.all(Role::Argument));
        if let Some(function) = self.called_by(node) {
            // Python counts the object among the parameters.
            let given: Vec<_> =
                receiver.filter(|_| node.tree().is_python()).into_iter().chain(arguments).collect();
            for variable in self
                .of_calls
                .get(function.name())
                .into_iter()
                .flatten()
                .filter_map(|it| self.variable(*it))
            {
                match (variable.parameter().filter(|_| variable.scope == function), receiver) {
                    (Some(place), _) => inside.extend(given.get(place)),
                    (None, Some(object)) if variable.is_field() => inside.push(object),
                    (None, _) => changed.push((variable.declared.id(), true)),
                }
            }
        } else if node.kind() == Kind::Call && is_in(COPYING) && receiver.is_none() {
            inside.extend(arguments);
        } else if node.kind() == Kind::Call && is_in(CHANGING) {
            inside.extend(receiver.or(node.child(Role::Argument)));
        }
        for id in inside
            .into_iter()
            .filter_map(|it| self.variables.base_of(it))
            .map(|it| it.declared.id())
        {
            changed.extend(
                [&id]
                    .into_iter()
                    .chain(self.owners.get(&id).into_iter().flatten())
                    .map(|&it| (it, true)),
            );
        }
        changed
    }
}

/// Whether its value may also be that of another variable, and not a copy of it.
fn is_shared(variable: &Variable<'_>) -> bool {
    let (of_type, language) = (&variable.of_type, variable.scope.tree().language());
    if language.is_c_family() {
        variable.is_reference() || of_type.rank() > 0 || of_type.name().contains('*')
    } else {
        !of_type.is_scalar() || variable.scope.tree().is_python()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Language, Source};

    #[test]
    fn a_call_changes_what_its_function_changes_outside_itself() {
        for (language, text) in [
            (
                Language::Python,
                "n = a = b = 0\ndef f(x, y):\n  global n\n  n += 1; y = 0; row = x[0]; row.append(1)\nf(a, b)",
            ),
            (
                Language::Cpp,
                "int n; V a, b; void f(V &x, V y) { n++; y[0] = 0; auto &row = x[0]; row.push_back(1); } int main() { f(a, b); }",
            ),
            (
                Language::Java,
                "class A { static int n; V a, b; void f(V x, V y) { A.n++; y = null; V row = x.get(0); row.add(1); } void g() { f(a, b); } }",
            ),
        ] {
            let tree = Source::new("a", language, text).tree().unwrap();
            let variables = Variables::of(&tree);
            let call = tree.nodes().filter(|it| it.kind() == Kind::Call).last().unwrap();
            let written = Effects::of(&tree, &variables).writes(call.descendants());
            assert_eq!(
                written.iter().map(|it| it.name()).collect::<Vec<_>>(),
                ["n", "a"],
                "{language:?}"
            );
        }
    }
}
