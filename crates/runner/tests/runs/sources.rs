//! Building the files that learners really have.

use std::path::Path;

use check::{BuildError, BuildOptions, Runnable};

use crate::support::{Desk, answer, run, stderr, try_build};

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// `None` if the test is to be skipped.
fn compile_log(path: &Path) -> Option<String> {
    match try_build(path, BuildOptions::default())? {
        Err(BuildError::Compile { log }) => Some(log),
        other => panic!("{}: {other:?}", path.display()),
    }
}

#[test]
fn python_in_any_encoding_imports_its_siblings_and_leaves_no_cache() {
    let desk = Desk::new();
    desk.write("helper.py", "def double(n): return 2 * n");
    let text = "import helper\nprint('상어', helper.double(int(input())))\n";
    let declared = format!("#!/usr/bin/python\r\n# -*- coding: cp949 -*-\r\n{text}");
    for bytes in [cp949(text), cp949(&declared), utf16(text), format!("\u{feff}{text}").into()] {
        let Some(program) = desk.build("내 답.PY", bytes) else { return };
        assert_eq!(program.language().unwrap().name(), "Python");
        assert_eq!(answer(&program, "21"), "상어 42");
    }
    assert_eq!(desk.entries(), 2);
}

#[test]
fn scripts_find_the_input_beside_themselves() {
    let python =
        "import os\nprint(open(os.path.join(os.path.dirname(__file__), 'input.txt')).read())";
    let common = "console.log(require('fs').readFileSync(__dirname + '/input.txt', 'utf8'))";
    let module = "import fs from 'fs'\nconsole.log(fs.readFileSync(new URL('input.txt', import.meta.url), 'utf8'))";
    for (name, text) in [("a.py", python), ("a.js", common), ("a.mjs", module)] {
        let Some(program) = Desk::new().build(name, text) else { continue };
        assert_eq!([answer(&program, "first"), answer(&program, "2nd")], ["first", "2nd"]);
    }
}

#[test]
fn cpp_includes_local_headers_in_any_encoding() {
    let desk = Desk::new();
    desk.write(
        "공통/이름.h",
        utf16("#pragma once\n#include \"../n.h\"\nconst char *name = \"상어\";"),
    );
    desk.write("n.h", "#pragma once\n#include \"공통/이름.h\"\ninline int n = 42;");
    let text = "#include \"cstdio\"\n#include \"공통/이름.h\"\n # include\"n.h\" // 주석\nint main() {\n\
                #ifndef ONLINE_JUDGE\nputs(\"debug\");\n#endif\nprintf(\"%s %d\", name, n); }";
    let Some(program) = desk.build("내 답.Cxx", cp949(text)) else { return };
    assert_eq!(program.language().unwrap().name(), "C++");
    assert_eq!(answer(&program, ""), "상어 42");
    assert_eq!(desk.entries(), 3);
}

#[test]
fn c_links_the_maths_library_and_may_reopen_stdin() {
    let text = "#include <math.h>\n#include <stdio.h>\nint main() { double new;\n\
                freopen(\"input.txt\", \"r\", stdin); scanf(\"%lf\", &new); printf(\"%g\", cbrt(new)); }";
    let Some(program) = Desk::new().build("-a.c", text) else { return };
    assert_eq!(program.language().unwrap().name(), "C");
    assert_eq!(answer(&program, "27"), "3");
}

#[test]
#[cfg(target_os = "linux")]
fn a_variable_may_have_the_name_of_a_library_function() {
    let text = "#include <stdio.h>\nint free[9];\nint main() { printf(\"%d\", free[1] + 7); }";
    let Some(program) = Desk::new().build("a.cpp", text) else { return };
    assert_eq!(answer(&program, ""), "7");
}

#[test]
fn java_may_have_a_package_and_any_class_names() {
    let text = "// public class Old { 예전 풀이\npackage 삼성.day1;\npublic class 도우미 { }\n\
                class 상어 { public static void main(String[] args) throws Exception {\n\
                System.out.println(\"상어\"); if (System.in.read() > 0) throw new Error(); } }";
    let desk = Desk::new();
    let Some(program) = desk.build("내 답 (2).java", cp949(text)) else { return };
    assert_eq!(program.language().unwrap().name(), "Java");
    assert_eq!(answer(&program, ""), "상어");
    let trace = stderr(&run(&program, "throw"));
    assert!(trace.contains("삼성.day1.상어.main(내 답 (2).java:5)"), "{trace}");
    assert_eq!(desk.entries(), 1);
}

#[test]
fn java_may_use_its_neighbours_and_ignores_the_others() {
    let desk = Desk::new();
    desk.write("Sea.java", cp949("package p; // 바다\npublic class Sea { int n = Fish.N; }"));
    desk.write("Fish.java", "package p; class Fish { static int N = 42; }");
    desk.write("Scanner.java", "half-written");
    let main =
        |body| format!("package p; class A {{ public static void main(String[] a) {{ {body} }} }}");
    let Some(program) = desk.build("A.java", main("System.out.print(new Sea().n);")) else {
        return;
    };
    assert_eq!(answer(&program, ""), "42");
    let alone = main("System.out.print(new java.util.Scanner(System.in).next());");
    assert_eq!(answer(&desk.build("A.java", alone).unwrap(), "7"), "7");
}

#[test]
fn cpp_may_be_of_2017_or_2020() {
    let new =
        "#include <bit>\n#include <cstdio>\nint main() { printf(\"%d\", std::popcount(7u)); }";
    let old = "#include <cstdio>\nint concept = 3;\nint main() { printf(\"%d\", concept); }";
    for text in [new, old] {
        let Some(program) = Desk::new().build("a.cpp", text) else { return };
        assert_eq!(answer(&program, ""), "3");
    }
    let broken = Desk::new();
    let broken = broken.write("a.cpp", format!("{new}\nint oops = ;"));
    let log = compile_log(&broken).unwrap();
    assert!(log.contains("a.cpp:4") && !log.contains("popcount"), "{log}");
}

#[test]
fn rarer_extensions_have_their_languages() {
    for (name, text, language) in [
        ("a.pyw", "print(3)", "Python"),
        ("a.C", "#include <cstdio>\nint main() { std::puts(\"3\"); }", "C++"),
        ("A.C", "#include <stdio.h>\nint main() { int new = 3; printf(\"%d\", new); }", "C"),
    ] {
        let Some(program) = Desk::new().build(name, text) else { continue };
        assert_eq!((program.language().unwrap().name(), &*answer(&program, "")), (language, "3"));
    }
}

#[test]
fn rust_may_have_any_file_name() {
    let program = Desk::new().build("1 번.rs", utf16("fn main() { print!(\"상어\") }")).unwrap();
    assert_eq!(program.language().unwrap().name(), "Rust");
    assert_eq!(answer(&program, ""), "상어");
}

#[test]
fn compile_logs_name_the_learners_file_and_no_temporary_one() {
    let desk = Desk::new();
    desk.write("틀린.h", "\nint n = ;");
    let cases = [
        ("내 답.py", "x = 1\n  y = 2", "File \"내 답.py\", line 2"),
        ("내 답.js", "1\nlet = = 2", "내 답.js:2"),
        ("내 답.js", "import fs from 'fs'\nlet = = 2", "내 답.js:2"),
        ("내 답.c", "\nint main() { oops }", "내 답.c:2"),
        ("내 답.cpp", "#include \"틀린.h\"", "틀린.h:2"),
        ("내 답.cc", "#include \"absent.h\"", "absent.h"),
        ("내 답.rs", "\nfn main() { oops }", "내 답.rs:2"),
        ("내 답.java", "public class A {\nvoid f() {", "내 답.java:2"),
        ("내 답.java", "public class A { }", "내 답.java: no class has"),
    ];
    for (name, text, place) in cases {
        let Some(log) = compile_log(&desk.write(name, text)) else { continue };
        assert!(log.contains(place) && !log.contains("gridlab"), "{log}");
    }
}

#[test]
fn a_link_error_reads_the_same_each_time() {
    let desk = Desk::new();
    let source = desk.write("a.c", "int absent(void);\nint main() { return absent(); }");
    let log = || compile_log(&source);
    let Some(first) = log() else { return };
    assert!(first.contains("absent"), "{first}");
    assert_eq!(Some(first), log());
}
