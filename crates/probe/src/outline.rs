//! The statements of a source, with what each reads and writes.

use source::{Effects, Kind, Node, Role, Tree, Variable, Variables};

use crate::recording::{Function, Lookup, Statement};

/// What is known of a source's names.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub variables: &'a Variables<'a>,
    pub effects: &'a Effects<'a>,
}

pub(crate) fn functions(tree: &Tree) -> Vec<Function> {
    let function = |it: Node<'_>| Function {
        name: it.name().to_owned(),
        first_line: it.line(),
        last_line: it.last_line(),
    };
    tree.nodes().filter(|it| it.kind() == Kind::Function).map(function).collect()
}

/// Whether the outline has it. The head of a function stands for the passing of its arguments.
pub(crate) fn is_outlined(node: Node<'_>) -> bool {
    let is_global = node.kind() == Kind::Declaration && node.function().is_none();
    node.is_statement()
        || is_global
        || matches!(node.kind(), Kind::If | Kind::Function)
        || (node.kind().is_loop() && node.is_in(Kind::Labelled))
}

/// The name of a variable, with that of its function.
pub(crate) fn qualified(variable: &Variable<'_>) -> String {
    let function = variable.scope.outwards().find(|it| it.kind() == Kind::Function);
    function.map_or(variable.name().to_owned(), |it| format!("{}.{}", it.name(), variable.name()))
}

pub(crate) fn result_of(function: Node<'_>) -> String {
    format!("{}()", function.name())
}

impl<'a> Names<'a> {
    pub(crate) fn describe(self, node: Node<'a>, parent: Option<usize>) -> Statement {
        let (first_line, last_line) = (node.line(), node.last_line());
        if node.kind() == Kind::Function {
            let calls = node.tree().nodes().filter(|it| self.effects.called_by(*it) == Some(node));
            let arguments = calls.flat_map(|it| it.all(Role::Argument)).flat_map(Node::descendants);
            let parameters =
                self.variables.all.iter().filter(|it| it.scope == node && it.parameter().is_some());
            let (reads, writes) = (self.reads(arguments), parameters.map(qualified).collect());
            return Statement {
                first_line,
                last_line,
                is_compound: true,
                is_copy: true,
                reads,
                writes,
                ..Statement::default()
            };
        }
        let written = self.effects.writes(node.own_parts());
        // A caller gets a change to an argument as it gets a result.
        let is_result = node.kind() == Kind::Return
            || written.iter().any(|it| it.parameter().is_some() && !it.of_type.is_scalar());
        let result = node.function().filter(|_| is_result).map(result_of);
        let is_in_index = |part: Node<'a>| {
            part.outwards()
                .take_while(|it| *it != node)
                .any(|it| matches!(it.role(), Role::Index | Role::Condition | Role::Update))
        };
        let works_out = |it: Node<'a>| {
            matches!(it.kind(), Kind::Binary | Kind::Step | Kind::Choice)
                || (it.kind() == Kind::Assign && it.operator() != "=")
        };
        Statement {
            first_line,
            last_line,
            parent,
            is_compound: node.kind().is_compound(),
            is_loop: node.kind().is_loop(),
            is_bounded: node.kind() == Kind::ForEach,
            is_copy: !node.own_parts().any(|it| works_out(it) && !is_in_index(it)),
            reads: self.reads(node.own_parts()),
            writes: written.into_iter().map(qualified).chain(result).collect(),
            lookups: node.own_parts().filter_map(|it| self.lookup(it)).collect(),
        }
    }

    fn reads(self, parts: impl Iterator<Item = Node<'a>>) -> Vec<String> {
        let mut reads = Vec::new();
        for part in parts {
            let whole = part.with_its_lists();
            let is_only_set = part.role() == Role::Declared
                || (whole.role() == Role::Target
                    && whole.parent().is_some_and(|it| matches!(it.operator(), "=" | "")));
            let read = self.variables.meant_by(part).filter(|_| !is_only_set).map(qualified);
            reads.extend(
                read.or_else(|| self.effects.called_by(part).map(result_of))
                    .filter(|it| !reads.contains(it)),
            );
        }
        reads
    }

    fn lookup(self, node: Node<'a>) -> Option<Lookup> {
        let is_outermost =
            node.kind() == Kind::Index && !(node.role() == Role::Object && node.is_in(Kind::Index));
        let mut chain: Vec<_> = std::iter::successors(is_outermost.then_some(node), |it| {
            it.child(Role::Object).filter(|_| it.kind() == Kind::Index)
        })
        .collect();
        let container = qualified(self.variables.meant_by(chain.pop()?)?);
        let index = |it: &Node<'a>| self.variables.meant_by(it.child(Role::Index)?).map(qualified);
        Some(Lookup { container, indices: chain.iter().rev().map(index).collect() })
    }
}
