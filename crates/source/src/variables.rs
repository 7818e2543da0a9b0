//! The variables of a source, and which one each name means.

use std::collections::HashMap;

use crate::language::Language;
use crate::tree::{Kind, Node, Role, Tree};
use crate::types::Type;

/// A variable, a parameter or a field.
#[derive(Clone, Debug)]
pub struct Variable<'a> {
    /// Its name where it is declared or, in Python, first assigned.
    pub declared: Node<'a>,
    /// The node within which it can be used.
    pub scope: Node<'a>,
    /// In Python it is a guess from how the variable is used.
    pub of_type: Type,
}

/// All the variables of one tree.
#[derive(Debug)]
pub struct Variables<'a> {
    /// In the order of the text.
    pub all: Vec<Variable<'a>>,
    by_name: HashMap<&'a str, Vec<usize>>,
}

impl PartialEq for Variable<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.declared == other.declared
    }
}

impl<'a> Variable<'a> {
    /// As the source has it.
    pub fn name(&self) -> &'a str {
        self.declared.text()
    }

    /// The function that it belongs to.
    pub fn function(&self) -> Option<Node<'a>> {
        self.scope.outwards().find(|it| matches!(it.kind(), Kind::Function | Kind::Lambda))
    }

    /// Its place among the parameters of its function.
    pub fn parameter(&self) -> Option<usize> {
        self.scope.all(Role::Parameter).position(|it| it.holds(self.declared))
    }

    /// The value that its declaration gives it.
    pub fn first_value(&self) -> Option<Node<'a>> {
        self.declared
            .parent()
            .filter(|it| matches!(it.kind(), Kind::Declarator | Kind::Assign))?
            .child(Role::Value)
    }

    /// Whether it is a Java local without a first value, which the compiler may refuse to read.
    pub fn may_lack_value(&self) -> bool {
        self.declared.tree().language() == Language::Java
            && self.scope.kind() == Kind::Block
            && self.first_value().is_none()
    }

    /// Whether it is `const` or `final`.
    pub fn is_constant(&self) -> bool {
        ["const", "constexpr", "final"].iter().any(|it| self.has_word(it))
    }

    /// Whether each object of a class has its own.
    pub fn is_field(&self) -> bool {
        self.scope.kind() == Kind::Members && !self.has_word("static")
    }

    /// Whether its declaration has this modifier.
    fn has_word(&self, word: &str) -> bool {
        let Some(whole) = declaration(self.declared) else { return false };
        let end = whole
            .all(Role::Declared)
            .find(|it| it.kind() != Kind::Other)
            .map_or(0, |it| it.range().start - whole.range().start);
        whole.text()[..end].split_whitespace().any(|it| it == word)
    }

    /// Whether it is a C++ reference.
    pub fn is_reference(&self) -> bool {
        !self.scope.tree().is_python() && self.declared.before().trim_end().ends_with('&')
    }
}

impl<'a> Variables<'a> {
    /// Finds them.
    pub fn of(tree: &'a Tree) -> Self {
        let mut found = Self { all: Vec::new(), by_name: HashMap::new() };
        for name in tree.nodes().filter(|it| it.kind() == Kind::Name) {
            let scope = if tree.is_python() { python_scope(name) } else { declared_scope(name) };
            let Some(scope) = scope else { continue };
            let same = found.by_name.entry(name.text()).or_default();
            if same.iter().all(|&it| found.all[it].scope != scope) {
                same.push(found.all.len());
                found.all.push(Variable { declared: name, scope, of_type: Type::declared(name) });
            }
        }
        if tree.is_python() {
            for name in tree.nodes() {
                if let Some(index) = found.index_of(name) {
                    found.all[index].of_type.learn(name);
                }
            }
        }
        found
    }

    /// The variable that a name, `this.name` or `Class.name` stands for.
    pub fn meant_by(&self, node: Node<'a>) -> Option<&Variable<'a>> {
        Some(&self.all[self.index_of(node)?])
    }

    /// The variable that `name` would stand for at `place`.
    pub fn named(&self, name: &str, place: Node<'a>) -> Option<&Variable<'a>> {
        Some(&self.all[self.find(name, place)?])
    }

    /// Whether code at `place` can use `variable` by its name.
    pub fn is_visible(&self, variable: &Variable<'a>, place: Node<'a>) -> bool {
        self.named(variable.name(), place) == Some(variable)
            && !(variable.is_field() && place.function().is_some_and(Node::is_static))
    }

    /// The variable that `a`, `a[i].x` or `a.get(i)` leads into.
    pub fn base_of(&self, node: Node<'a>) -> Option<&Variable<'a>> {
        self.meant_by(node).or_else(|| {
            self.base_of(match node.kind() {
                Kind::Index | Kind::Field => node.child(Role::Object)?,
                Kind::Call => node.receiver().or(node.child(Role::Argument))?,
                Kind::Group | Kind::Unary | Kind::Binary => node.operands().next()?,
                _ => return None,
            })
        })
    }

    fn index_of(&self, node: Node<'a>) -> Option<usize> {
        match node.kind() {
            Kind::Name if node.role() != Role::Member && !node.is_in(Kind::Function) => {
                self.find(node.text(), node)
            }
            Kind::Name if node.role() == Role::Parameter => self.find(node.text(), node),
            Kind::Field => {
                let owner = node.child(Role::Object)?.text();
                let is_owner = |class: Node<'a>| {
                    if owner == "this" { class.holds(node) } else { class.name() == owner }
                };
                let same = self.by_name.get(node.name())?.iter().copied();
                same.rev().find(|&it| {
                    self.all[it].scope.kind() == Kind::Members
                        && self.all[it].scope.parent().is_some_and(is_owner)
                })
            }
            _ => None,
        }
    }

    fn find(&self, name: &str, place: Node<'a>) -> Option<usize> {
        let is_known = |Variable { declared, scope, .. }: &Variable<'a>| {
            let is_unordered = place.tree().is_python() || scope.kind() == Kind::Members;
            scope.holds(place) && (is_unordered || declared.id() <= place.id())
        };
        let known = self.by_name.get(name)?.iter().copied().filter(|&it| is_known(&self.all[it]));
        known.max_by_key(|&it| self.all[it].scope.id())
    }
}

/// The node that has the type of a declared name.
pub(crate) fn declaration(name: Node<'_>) -> Option<Node<'_>> {
    name.outwards()
        .skip(1)
        .take(2)
        .find(|it| matches!(it.kind(), Kind::Declaration | Kind::Parameter | Kind::ForEach))
}

fn declared_scope(name: Node<'_>) -> Option<Node<'_>> {
    if name.role() == Role::Parameter {
        return name.parent().filter(|it| it.kind() == Kind::Lambda);
    }
    let whole = declaration(name).filter(|_| name.role() == Role::Declared)?;
    let outer = whole.outwards().skip(1).find(|it| it.kind() != Kind::Other)?;
    let is_prototype = name.after().trim_start().starts_with('(')
        && name.parent() == Some(whole)
        && whole.function().is_none();
    match whole.kind() {
        Kind::ForEach => Some(whole),
        Kind::Parameter => matches!(outer.kind(), Kind::Function | Kind::Lambda).then_some(outer),
        _ if is_prototype => None,
        _ if outer.kind() == Kind::Case => outer.parent(),
        _ => Some(outer),
    }
}

/// The scope in which this use of a name binds it.
fn python_scope(name: Node<'_>) -> Option<Node<'_>> {
    let whole = name.with_its_lists();
    let is_parameter = name.role() == Role::Parameter
        || (name.role() == Role::Declared && name.is_in(Kind::Parameter));
    if whole.role() != Role::Target && !is_parameter {
        return None;
    }
    let mut scopes = name.outwards().filter(|it| {
        matches!(
            it.kind(),
            Kind::Function | Kind::Lambda | Kind::Comprehension | Kind::Class | Kind::File
        )
    });
    let scope = scopes.next().filter(|it| it.kind() != Kind::Class)?;
    let shares = |it: &Node<'_>| {
        it.kind() == Kind::Shared
            && it.function() == Some(scope)
            && it.children().any(|it| it.text() == name.text())
    };
    match scope
        .descendants()
        .take_while(|it| it.id() < name.id() && scope.kind() == Kind::Function)
        .find(shares)
    {
        Some(statement) if statement.text().starts_with("global") => scopes.last(),
        Some(_) => None,
        None => Some(scope),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Language, Source};

    /// The line that declares each use of `n`.
    fn declaring_lines(language: Language, text: &str) -> Vec<u32> {
        let tree = Source::new("a", language, text).tree().unwrap();
        let variables = Variables::of(&tree);
        let uses = tree.nodes().filter(|it| it.kind() == Kind::Name && it.text() == "n");
        uses.map(|it| variables.meant_by(it).map_or(0, |it| it.declared.line())).collect()
    }

    #[test]
    fn a_name_means_the_innermost_variable() {
        let python = "n = 1\ndef f(n):\n  return n\ndef g():\n  global n\n  n = [n for n in p.n]";
        assert_eq!(declaring_lines(Language::Python, python), [1, 2, 2, 1, 1, 6, 6, 0]);
        let cpp = "int n;\nint f(int *n) { return *n; }\nint main() { n = 1;\nfor (int n : a) g(n);\ng(n); }";
        assert_eq!(declaring_lines(Language::Cpp, cpp), [1, 2, 2, 1, 4, 4, 1]);
        let java = "class A { void f() { n++;\nint n = 0; n++; }\nstatic int n; }";
        assert_eq!(declaring_lines(Language::Java, java), [3, 2, 2, 3]);
    }
}
