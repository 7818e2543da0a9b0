//! Telling an edit that mends a test from one that only switches it off.

use source::{Kind, Node, Role, Tree};

use crate::change::{Action, Candidate, Change, Code};
use crate::dialect::Dialect;
use crate::finder::{is_test, replaced};

/// Edits that make the tests which `edit` changes always true or always false, or that take out the
/// loop whose range it changes. If one of them does as well as `edit`, that is a trick.
pub fn controls(tree: &Tree, edit: &Candidate) -> Vec<Candidate> {
    if takes_out(tree, edit) || edit.changes.iter().any(Change::is_insertion) {
        return Vec::new();
    }
    let mut found = Vec::new();
    let mut add = |control: &dyn Fn(Node<'_>) -> Option<Change>| {
        let each = edit.changes.iter().map(|it| control(tree.node(it.node)));
        let Some(mut changes) = each.collect::<Option<Vec<_>>>() else { return };
        changes.dedup();
        let control = Candidate { likelihood: 0.0, changes };
        if !found.contains(&control) {
            found.push(control);
        }
    };
    // The last `else if` of a chain that names every case is rightly true whenever it is reached.
    let ends_chain = |it: &Change| {
        let owner = tests_around(tree.node(it.node)).last().and_then(Node::parent);
        owner.is_some_and(|it| it.role() == Role::Else && it.child(Role::Else).is_none())
    };
    let truths = Dialect::of(tree.language()).truths;
    for &truth in if edit.changes.iter().any(ends_chain) { &truths[..1] } else { &truths[..] } {
        add(&|it| Some(replaced(tests_around(it).next()?, truth)));
        add(&|it| Some(replaced(tests_around(it).last()?, truth)));
    }
    add(&|it| Some(Change { node: loop_over(it)?.id(), action: Action::Remove }));
    found
}

/// Whether it openly takes out a statement, an `if` around one, or a part of a test.
pub fn takes_out(tree: &Tree, edit: &Candidate) -> bool {
    edit.changes.iter().all(|Change { node, action }| {
        let node = tree.node(*node);
        match action {
            Action::Remove => true,
            Action::Replace(Code::Copy(inner)) => node.holds(tree.node(*inner)),
            Action::Replace(Code::Text(text)) => {
                node.is_logical() && node.operands().any(|it| it.text() == text)
            }
            Action::Before(_) | Action::After(_) => false,
        }
    })
}

/// `node` and what holds it, short of its statement.
fn expressions_around(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.outwards().take_while(|it| !it.is_statement() && it.kind() != Kind::Block)
}

/// The innermost comes first.
fn tests_around(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    expressions_around(node).filter(|it| is_test(*it) && it.kind() != Kind::Truth)
}

/// Python's `for` has no test, but an empty range switches it off as well.
fn loop_over(node: Node<'_>) -> Option<Node<'_>> {
    let range =
        expressions_around(node).find(|it| it.role() == Role::Value && it.is_in(Kind::ForEach))?;
    range.parent().filter(|_| node.tree().is_python())
}
