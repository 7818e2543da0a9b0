//! What a source imports, and the comment that opens it.

use std::ops::Range;

use crate::file::Source;
use crate::syntax::{children, line_of};

/// An `#include "name"`.
#[derive(Clone, Debug)]
pub struct Include<'a> {
    /// What stands between the quotes.
    pub name: &'a str,
    /// Where that is in the text.
    pub place: Range<usize>,
}

impl Source {
    /// The headers that a C or C++ source names in quotes.
    pub fn includes(&self) -> Vec<Include<'_>> {
        let nodes = self.syntax.find(&["preproc_include"]).into_iter();
        let quoted = nodes.filter_map(|node| {
            let path = node.child_by_field_name("path")?;
            let name = self.syntax.text_of(path).strip_prefix('"')?.strip_suffix('"')?;
            Some(Include { name, place: path.start_byte() + 1..path.end_byte() - 1 })
        });
        quoted.collect()
    }

    /// The headers in angle brackets with which a C or C++ source opens, before anything that
    /// could change what they mean. Their order does not matter.
    pub fn opening_headers(&self) -> Vec<&str> {
        let mut headers = Vec::new();
        for node in children(self.syntax.root()) {
            let text = self.syntax.text_of(node);
            let header = self.syntax.field(node, "path");
            match header.and_then(|it| it.strip_prefix('<')?.strip_suffix('>')) {
                Some(name) => headers.push(name),
                // The last two only silence Visual Studio.
                None if node.kind() == "comment"
                    || text.starts_with("#define _CRT_SECURE")
                    || text.starts_with("#pragma warning") => {}
                None => break,
            }
        }
        headers
    }

    /// Each package that a Python source imports, with the line.
    pub fn python_imports(&self) -> Vec<(&str, u32)> {
        let mut found = Vec::new();
        for node in self.syntax.find(&["import_statement", "import_from_statement"]) {
            let field = if node.kind() == "import_statement" { "name" } else { "module_name" };
            for name in node.children_by_field_name(field, &mut node.walk()) {
                let package = self.syntax.text_of(name).split(['.', ' ']).next();
                found.extend(package.map(|package| (package, line_of(node))));
            }
        }
        found
    }

    /// Whether a JavaScript source has an `import` statement.
    pub fn is_module(&self) -> bool {
        !self.syntax.find(&["import_statement"]).is_empty()
    }

    /// The lines of the comments or the docstring before the first code, with their marks.
    pub fn opening_comment(&self) -> Vec<&str> {
        let nodes = children(self.syntax.root()).into_iter();
        let opening = nodes.filter(|it| it.kind() != "package_declaration").take_while(|it| {
            it.kind().ends_with("comment") || it.child(0).is_some_and(|it| it.kind() == "string")
        });
        opening.flat_map(|node| self.syntax.text_of(node).lines()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn the_opening_headers_end_where_something_could_change_the_next() {
        let opening = |between: &str| {
            let text = format!("/* a */\n#include<set> // b\n{between}\n#include <iostream>\n");
            Source::new("a.cpp", Language::Cpp, &text).opening_headers().join(" ")
        };
        for harmless in ["", "#define _CRT_SECURE_NO_WARNINGS", "#pragma warning(disable: 4996)"] {
            assert_eq!(opening(harmless), "set iostream");
        }
        for other in
            ["#define NDEBUG", "#include \"own.h\"", "#pragma GCC target(\"avx\")", "int a;"]
        {
            assert_eq!(opening(other), "set");
        }
    }

    #[test]
    fn only_imports_in_code_count() {
        let text =
            "# import re\n'''\nimport re\n'''\nimport os.path, sys as s\nif 1: from a.b import re";
        let source = Source::new("a.py", Language::Python, text);
        assert_eq!(source.python_imports(), [("os", 5), ("sys", 5), ("a", 6)]);

        let text = "/*\n#include \"no.h\"\n*/\n#include <set>\n # include\"a b.h\"\n";
        let source = Source::new("a.cpp", Language::Cpp, text);
        let [Include { name, place }] = &source.includes()[..] else { panic!() };
        assert_eq!([*name, &text[place.clone()]], ["a b.h"; 2]);
    }
}
