//! Edits to a C or C++ declaration. No switch can make them, so each costs a build of its own.

use source::{Effects, Kind, Language, Node, Role, Tree, Variable, Variables};

use crate::change::Candidate;
use crate::finder::{number, replaced};

/// A list is often sized for a side of the board where it needs room for every cell.
const GROWTH_OF_A_LIST: i64 = 100;
const GROWTH_OF_A_SIDE: i64 = 2;

/// The likeliest first. `overflows` has the lines at which an index is known to be too large.
pub fn declarations(tree: &Tree, overflows: &[u32]) -> Vec<Candidate> {
    if !tree.language().is_c_family() {
        return Vec::new();
    }
    let variables = Variables::of(tree);
    let effects = Effects::of(tree, &variables);
    let arrays = indexed_at(overflows, tree, &variables);
    let mut found: Vec<Candidate> = arrays.flat_map(|it| larger(it, &variables)).collect();
    found.extend(variables.all.iter().filter_map(|it| by_reference(it, &effects)));
    found.sort_by(|a, b| b.likelihood.total_cmp(&a.likelihood));
    found
}

/// The name in the declaration of the array that `line` indexes, if just one may have a side of this `length`.
pub fn array_of_length(tree: &Tree, line: u32, length: i64) -> Option<Node<'_>> {
    let variables = Variables::of(tree);
    let fits = |array: &&Variable<'_>| {
        array.parameter().is_none()
            && sizes(array)
                .into_iter()
                .any(|it| value(it, &variables).is_none_or(|it| it == length))
    };
    let lines = [line];
    let mut arrays = indexed_at(&lines, tree, &variables).filter(fits).map(|it| it.declared);
    arrays.next().filter(|_| arrays.next().is_none())
}

fn indexed_at<'v, 'a>(
    lines: &[u32],
    tree: &'a Tree,
    variables: &'v Variables<'a>,
) -> impl Iterator<Item = &'v Variable<'a>> {
    variables.all.iter().filter(move |it| {
        tree.nodes().any(|node| {
            node.kind() == Kind::Index
                && lines.contains(&node.line())
                && variables.base_of(node).is_some_and(|base| base.declared == it.declared)
        })
    })
}

fn sizes<'a>(array: &Variable<'a>) -> Vec<Node<'a>> {
    let siblings = array.declared.parent().into_iter().flat_map(Node::children);
    let after = siblings.skip_while(|it| *it != array.declared).skip(1);
    after.take_while(|it| it.role() == Role::Size).collect()
}

/// The array with the next larger size that has a name, or with a multiple of its own.
fn larger(array: &Variable<'_>, variables: &Variables<'_>) -> Vec<Candidate> {
    let sizes = sizes(array);
    let least = sizes.iter().map(|it| value(*it, variables)).min().flatten();
    let Some(least) = least.filter(|_| array.parameter().is_none()) else { return Vec::new() };
    let with = |likelihood, text: &dyn Fn(Node<'_>, i64) -> String| {
        let change = |it: &Node<'_>| Some(replaced(*it, text(*it, value(*it, variables)?)));
        Candidate { likelihood, changes: sizes.iter().filter_map(change).collect() }
    };
    let is_a_size = |it: &Node<'_>| {
        it.kind() == Kind::Name
            && (it.role() == Role::Size || it.text().to_uppercase().contains("MAX"))
    };
    let above = array.scope.tree().nodes().take(array.declared.id());
    let next = above
        .filter(is_a_size)
        .filter_map(|it| Some((value(it, variables).filter(|size| *size > least)?, it.text())))
        .min();
    let renamed = next.map(|(size, name)| {
        with(0.8, &|node, own| if own < size { name } else { node.text() }.to_owned())
    });
    let growth = if sizes.len() == 1 { GROWTH_OF_A_LIST } else { GROWTH_OF_A_SIDE };
    let grown = with(0.6, &|_, own| own.saturating_mul(growth).to_string());
    renamed.into_iter().chain([grown]).collect()
}

/// The value of a size that is made of numbers, constants and macros.
fn value(node: Node<'_>, variables: &Variables<'_>) -> Option<i64> {
    let node = node.bare();
    let defined = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["#define", name, text, ..] if name == node.text() => text.parse().ok(),
        _ => None,
    };
    match (node.kind(), &node.operands().collect::<Vec<_>>()[..], node.operator()) {
        (Kind::Name, ..) => match variables.meant_by(node) {
            Some(it) => number(it.first_value().filter(|_| it.is_constant())?),
            None => node.tree().root().text().lines().find_map(defined),
        },
        (Kind::Binary, &[a, b], "+") => value(a, variables)?.checked_add(value(b, variables)?),
        (Kind::Binary, &[a, b], "-") => value(a, variables)?.checked_sub(value(b, variables)?),
        (Kind::Binary, &[a, b], "*") => value(a, variables)?.checked_mul(value(b, variables)?),
        _ => number(node),
    }
}

/// A function without a result that changes its copy of an argument most likely meant the caller's.
fn by_reference<'a>(parameter: &'a Variable<'a>, effects: &Effects<'a>) -> Option<Candidate> {
    let function = parameter.function().filter(|_| parameter.parameter().is_some())?;
    let whole = parameter.declared.parent()?;
    let is_copy = function.tree().language() == Language::Cpp
        && !whole.text().contains(['&', '*', '['])
        && !parameter.of_type.is_scalar();
    // A search copies its board on purpose.
    let is_recursive = function.descendants().any(|it| effects.called_by(it) == Some(function));
    let is_lost = function.child(Role::Type)?.text() == "void"
        && effects.writes(function.child(Role::Body)?.descendants()).contains(&parameter);
    let of_type = whole.child(Role::Type).filter(|_| is_copy && is_lost && !is_recursive)?;
    Some(Candidate {
        likelihood: 0.5,
        changes: vec![replaced(of_type, format!("{}&", of_type.text()))],
    })
}
