//! One node of a tree, and the ways from it to others.

use std::ops::Range;
use std::{fmt, iter};

use super::{Entry, Kind, Role, Tree};

/// A statement, an expression or a part of one.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) tree: &'a Tree,
    pub(super) id: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} {:?}", self.kind(), self.text())
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.tree.nodes[self.id]
    }

    /// The tree that it is in.
    pub fn tree(self) -> &'a Tree {
        self.tree
    }

    /// Its number. Nodes are numbered in the order of the text.
    pub fn id(self) -> usize {
        self.id
    }

    /// What it is.
    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// What it is to its parent.
    pub fn role(self) -> Role {
        self.entry().role
    }

    /// Where it is in the source's text.
    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    /// As the source has it.
    pub fn text(self) -> &'a str {
        &self.tree.text[self.range()]
    }

    /// The line on which it starts, from 1.
    pub fn line(self) -> u32 {
        self.entry().lines[0]
    }

    /// The line on which it ends.
    pub fn last_line(self) -> u32 {
        self.entry().lines[1]
    }

    /// The text of its first line, up to its start.
    pub fn before(self) -> &'a str {
        self.tree.text[..self.range().start].rsplit('\n').next().unwrap_or_default()
    }

    /// The text of its last line, from its end.
    pub fn after(self) -> &'a str {
        self.tree.text[self.range().end..].split('\n').next().unwrap_or_default()
    }

    /// The white space that starts its first line.
    pub fn indent(self) -> &'a str {
        let before = self.before();
        &before[..before.len() - before.trim_start().len()]
    }

    /// Whether nothing stands before it on its line.
    pub fn starts_line(self) -> bool {
        self.before().trim_start().is_empty()
    }

    /// `None` for the root.
    pub fn parent(self) -> Option<Self> {
        Some(self.tree.node(self.entry().parent?))
    }

    /// Whether its parent is of this kind.
    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|it| it.kind() == kind)
    }

    /// Itself, and then the nodes that hold it.
    pub fn outwards(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), |it| it.parent())
    }

    /// Itself, and all inside it.
    pub fn descendants(self) -> impl Iterator<Item = Self> + Clone {
        (self.id..self.entry().after).map(move |id| self.tree.node(id))
    }

    /// Whether `other` is this node or inside it.
    pub fn holds(self, other: Self) -> bool {
        (self.id..self.entry().after).contains(&other.id)
    }

    /// The nodes right inside it.
    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        let at = move |id| (id < self.entry().after).then(|| self.tree.node(id));
        iter::successors(at(self.id + 1), move |it| at(it.entry().after))
    }

    /// Its children in this role.
    pub fn all(self, role: Role) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(move |it| it.role() == role)
    }

    /// Its first child in this role.
    pub fn child(self, role: Role) -> Option<Self> {
        self.all(role).next()
    }

    /// Its children that are not operators or keywords.
    pub fn operands(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|it| !matches!(it.kind(), Kind::Operator | Kind::Keyword))
    }

    /// The text of its first operator, or nothing.
    pub fn operator(self) -> &'a str {
        self.children().find(|it| it.kind() == Kind::Operator).map_or("", Self::text)
    }

    /// Whether it joins two tests with *and* or *or*.
    pub fn is_logical(self) -> bool {
        self.kind() == Kind::Binary && matches!(self.operator(), "&&" | "||" | "and" | "or")
    }

    /// The expression inside any parentheses.
    #[must_use]
    pub fn bare(self) -> Self {
        self.children().next().filter(|_| self.kind() == Kind::Group).map_or(self, Self::bare)
    }

    /// The outermost list that it is an entry of, such as `a, (b, c)` for `b`, or else itself.
    #[must_use]
    pub fn with_its_lists(self) -> Self {
        self.outwards().find(|it| !it.is_in(Kind::List)).unwrap_or(self)
    }

    /// Whether it is a `>>` that reads from `cin`.
    pub fn reads_from_cin(self) -> bool {
        self.operator() == ">>" && self.text().contains("cin")
    }

    /// For a function, whether it is declared `static`.
    pub fn is_static(self) -> bool {
        self.text().split('(').next().is_some_and(|head| head.contains("static "))
    }

    /// The function or lambda that it is in.
    pub fn function(self) -> Option<Self> {
        self.outwards().skip(1).find(|it| matches!(it.kind(), Kind::Function | Kind::Lambda))
    }

    /// The loops that it is in, within its function, from the innermost.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        let within = self
            .outwards()
            .skip(1)
            .take_while(|it| !matches!(it.kind(), Kind::Function | Kind::Lambda | Kind::Class));
        within.filter(move |it| {
            it.kind().is_loop() && it.child(Role::Body).is_some_and(|body| body.holds(self))
        })
    }

    /// The name of a function or a class, or of what a call calls, without its qualifiers.
    pub fn name(self) -> &'a str {
        let named =
            [Role::Declared, Role::Member, Role::Callee].into_iter().find_map(|it| self.child(it));
        named.and_then(|it| it.text().rsplit(['.', ':', '>']).next()).unwrap_or_default().trim()
    }

    /// For a call of a method, the object.
    pub fn receiver(self) -> Option<Self> {
        self.child(Role::Object).or_else(|| {
            self.child(Role::Callee).filter(|it| it.kind() == Kind::Field)?.child(Role::Object)
        })
    }

    /// Whether it is a statement that runs, so that another could stand in its place.
    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_placed = match parent.kind() {
            Kind::Block | Kind::Case => self.role() == Role::Other,
            Kind::File => self.tree.is_python(),
            // A label stays with its loop, and an `elif` with its `if`.
            kind => {
                kind.is_compound()
                    && (self.role() == Role::Body
                        || (self.role() == Role::Else && !self.tree.is_python()))
            }
        };
        // Nothing may stand before the docstring that comes before a `__future__` import.
        let is_docstring = self.kind() == Kind::Plain
            && self.children().next().is_some_and(|it| it.kind() == Kind::Text);
        is_placed
            && !is_docstring
            && (self.kind().is_compound() || self.kind().is_simple_statement())
    }

    /// The innermost statement that it is, or is in.
    pub fn statement(self) -> Option<Self> {
        self.outwards().find(|it| it.is_statement())
    }

    /// The statements of a body, which may be a block or a single one.
    pub fn statements(self) -> Vec<Self> {
        match self.kind() {
            Kind::Block | Kind::Case | Kind::File => {
                self.children().filter(|it| it.is_statement()).collect()
            }
            _ => vec![self],
        }
    }

    /// The nodes of a statement, without those of its bodies.
    pub fn own_parts(self) -> impl Iterator<Item = Self> + Clone {
        let is_own = move |it: &Self| {
            !self.kind().is_compound()
                || !(matches!(it.role(), Role::Body | Role::Else)
                    || it.kind().is_compound()
                    || it.kind() == Kind::Clause)
        };
        iter::once(self).chain(self.children().filter(is_own).flat_map(Self::descendants))
    }

    /// Whether the statement after it can be reached. Java refuses one that cannot.
    pub fn can_end(self) -> bool {
        let has_break = || {
            self.descendants().any(|it| {
                it.kind() == Kind::Break
                    && (it.children().next().is_some()
                        || it
                            .outwards()
                            .find(|it| it.kind().is_loop() || it.kind() == Kind::Switch)
                            == Some(self))
            })
        };
        match self.kind() {
            Kind::Block | Kind::Labelled | Kind::Case => {
                self.children().last().is_none_or(Self::can_end)
            }
            Kind::If => {
                self.child(Role::Else).is_none_or(Self::can_end)
                    || self.child(Role::Body).is_none_or(Self::can_end)
                    || self.tree.is_python()
            }
            Kind::While | Kind::For => {
                self.child(Role::Condition).is_some_and(|it| it.kind() != Kind::Truth)
                    || has_break()
            }
            Kind::Switch => {
                has_break()
                    || !self.text().contains("default")
                    || self.child(Role::Body).is_none_or(Self::can_end)
            }
            kind => !kind.is_jump(),
        }
    }
}
