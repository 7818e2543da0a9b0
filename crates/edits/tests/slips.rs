//! Each kind of slip, with the mended text that must be among the candidates.

use source::{Language, Source};

/// `text` has each slip as `«wrong→right»`.
fn assert_mended(language: Language, frame: &str, slips: &[&str]) {
    for slip in slips {
        let side = |side: usize| {
            let parts = slip.split(['«', '»']).enumerate();
            let parts = parts
                .map(|(at, it)| if at % 2 == 1 { it.split('→').nth(side).unwrap() } else { it });
            frame.replace('@', &parts.collect::<String>())
        };
        let (wrong, right) = (side(0), side(1));
        let tree = Source::new("a", language, &wrong).tree().unwrap();
        let apply = |it: &edits::Candidate| {
            edits::applied(tree.root(), &it.changes.iter().collect::<Vec<_>>(), &|_, text| text)
        };
        let texts: Vec<String> = edits::candidates(&tree).iter().map(apply).collect();
        assert!(texts.contains(&right), "{language:?}: {slip}");
        assert!(
            !texts.contains(&wrong) && !texts.iter().any(|it| it.contains("-0")),
            "{language:?}: {slip}"
        );
    }
}

/// Slips in statements that read the same in all three languages.
const COMMON: &[&str] = &[
    "n = r «+→-» c",
    "n = «-1→0»",
    "n = «5001→1000000000»; r = n",
    "n = «1000000000→-1000000000»; r = n",
    "n = r« + 1→»",
    "n = r - «2→1»",
    "n = a[«r→c»][c]",
    "n = a«[r][c]→[c][r]»",
    "n = g(«r, c→c, r»)",
    "n = (r + 1) % «3→4» + (c - 1) % «3→4»",
];

#[test]
fn python_slips_are_undone() {
    let frame = "def g(x, y): return x\nn = r = c = 0\na = [[0]]\n@\n";
    assert_mended(Language::Python, frame, COMMON);
    assert_mended(
        Language::Python,
        frame,
        &[
            "x = '상어' + a«[r][c]→[c][r]»",
            "if r «<→<=» c: pass",
            "if 1 <= r« <= 100→»: pass",
            "order = [«UP, DOWN, LEFT, RIGHT→LEFT, RIGHT, UP, DOWN»]",
            "for i in range(«n→1, n + 1»): pass",
            "b = «a→[row[:] for row in a]»\nb[0][0] = 1",
            "b = «[[0] * n] * n→[[0] * n for _ in range(n)]»",
            "dr = [«0, 1, 0, -1→1, 0, 0, -1»]\ndc = [«1, 0, -1, 0→0, 1, -1, 0»]",
            "for x in a:\n    g(x, 1)\n«    →»g(1, 2)",
            "for x in a:\n    if x:\n        n = 1  # found«→\n        break»\n    r = 1",
            "for x in a:\n«→    c = 0\n»    c += 1",
            "if r:\n    n = 1\n«if→elif» c:\n    n = 2",
            "def f():\n    for «y→x» in a:\n        for y in a:\n            g(x, y)",
            "def f():\n    «ny→nx» = r + 1\n    ny = c + 1\n    g(nx, ny)",
            "«ny→nx», ny = r, c\ng(nx, ny)",
            "n = 1\n«n = 2\n→»r = n",
            "for t in range(1, «5→1001»): g(t, n)",
            "n, k = 1, 2\nfor _ in range(«1→k»): g(n, n)",
            "while r < 5:\n    if c:\n«→        r += 1\n»        continue\n    n = 1\n    r += 1",
            "def grow():\n    a[0][0] += 1\ng(r, c)«→\ngrow()»",
        ],
    );
}

const WITH_BRACES: &[&str] = &[
    "if (r «<→<=» c) n = 1;",
    "if (r < c «||→&&» n > 0) n = 1;",
    "for («int i = 0; i < n; i++→int i = n - 1; i >= 0; i--») r = i;",
    "for (int «i = 0; i→j = 0; j» < 3; «i→j»++) for (int «j = 0; j→i = 0; i» < 3; «j→i»++) r = i;",
    "while (r < 5) {\n  if (r > n) {\n    c = r;«→\n    n = r;»\n  }\n}",
    "while (r < 5) {\n«→  n = 0;\n»  n++;\n}",
    "while (r < 5) if (c > 0) «n = 1;→{ n = 1; break; }»",
    "while (r < 5) { if (c > 0) «break→continue»; n++; }",
    "n = («r - 1→r - 1 + 4») % 4;",
    "if («→in(r, c) && »a[r][c] > 0) n = 1;",
    "int[] d = {«0, 1→1, 0», 2};",
    "for (int t = 1; t < «5→1000»; t++) g(t, n);",
    "for (int i = 0; i < n; i++) for (int j = 0; «i→j» < n; «i→j»++) r = i;",
    "while (r < 5) { if (c > 0) «continue;→{ r++; continue; }» n = 1; r++; }",
    "c = g(1, 2);«→ n = c;» while (n > 1) n--;",
];

#[test]
fn cpp_slips_are_undone() {
    let frame = "int n, r, c, a[5][5];\nint g(int x, int y);\nint g(int x, int y) { return x; }\nbool in(int x, int y) { return x < y; }\nint main() {\n@\n}";
    assert_mended(Language::Cpp, &frame.replace('@', "@;"), COMMON);
    let slips: Vec<String> = WITH_BRACES.iter().map(|it| it.replace("[] d", " d[]")).collect();
    assert_mended(Language::Cpp, frame, &slips.iter().map(String::as_str).collect::<Vec<_>>());
    assert_mended(
        Language::Cpp,
        frame,
        &[
            "cin >> «r >> c→c >> r»;",
            "if (r > 9) «r - 1→r = -1»;",
            "a[r][c] «+→+=» n;",
            "for (auto«→&» p : v) p.x = 1;",
            "a[r][c] «==→=» 1;\na[c][r] «==→=» 2;",
        ],
    );
}

#[test]
fn java_slips_are_undone() {
    let frame = "class A { static int n, r, c; static int[][] a;\nstatic int g(int x, int y) { return x; }\nstatic boolean in(int x, int y) { return x < y; }\nstatic void f() {\n@\n} }";
    assert_mended(Language::Java, &frame.replace('@', "@;"), COMMON);
    assert_mended(Language::Java, frame, WITH_BRACES);
    assert_mended(
        Language::Java,
        frame,
        &[
            "int[] b = a[0]«→.clone()»;",
            "int[][] b = «a.clone()→java.util.Arrays.stream(a).map(int[]::clone).toArray(int[][]::new)»;",
        ],
    );
}

#[test]
fn a_step_that_nothing_calls_is_called_but_a_function_that_only_prints_is_not() {
    let functions = "void grow() { n++; } void show() { p(n); } void move() { n--; } \
                     void run() { move(); }";
    let java = format!("class A {{ static int n; {} }}", functions.replace("void", "static void"));
    for (language, text) in [(Language::Cpp, format!("int n; {functions}")), (Language::Java, java)]
    {
        let tree = Source::new("a", language, &text).tree().unwrap();
        let all = texts(&tree, &edits::candidates(&tree));
        for calls in ["move(); grow();", "grow(); move();"] {
            assert!(all.contains(&text.replace("move();", calls)), "{language:?}: {calls}");
        }
        assert!(all.iter().all(|it| !it.contains("show();")));
    }
}

#[test]
fn a_field_that_is_set_to_itself_most_likely_wants_a_parameter() {
    let text = "class A { int v, next; A(int v) { this.v = v; this.next = next; } }";
    let tree = Source::new("a", Language::Java, text).tree().unwrap();
    let all = texts(&tree, &edits::candidates(&tree));
    assert_eq!(all[0], text.replace("= next", "= v"));
}

#[test]
fn only_an_array_that_overflows_and_a_copy_that_is_lost_are_declared_anew() {
    let text = "const int N = 4;\nint a[N + 1][N - 1], b[N];\n\
                void search(V v) { v[0] = 1; search(v); }\nV next(V v) { v[0] = 1; return v; }\n\
                void count(int n) { n++; }\nint main() { a[1][2] = 0;\nb[9] = 0; }";
    let tree = Source::new("a", Language::Cpp, text).tree().unwrap();
    let second_lines = |overflows: &[u32]| -> Vec<String> {
        let apply = |it: &edits::Candidate| {
            let text = edits::applied(tree.root(), &Vec::from_iter(&it.changes), &|_, text| text);
            text.lines().nth(1).unwrap().to_owned()
        };
        edits::declarations(&tree, overflows).iter().map(apply).collect()
    };
    assert!(second_lines(&[]).is_empty());
    assert_eq!(second_lines(&[6]), ["int a[10][6], b[N];"]);
    assert_eq!(second_lines(&[7]), ["int a[N + 1][N - 1], b[400];"]);
}

fn texts(tree: &source::Tree, edits: &[edits::Candidate]) -> Vec<String> {
    let apply = |it: &edits::Candidate| {
        edits::applied(tree.root(), &Vec::from_iter(&it.changes), &|_, text| text)
    };
    edits.iter().map(apply).collect()
}

#[test]
fn a_bound_that_is_out_by_one_is_first_mended_in_its_own_number() {
    let tree = Source::new("a", Language::Python, "n = 5\nfor i in range(n - 2): pass").tree();
    let tree = tree.unwrap();
    let all = texts(&tree, &edits::candidates(&tree));
    let rank = |part: &str| all.iter().position(|it| it.contains(part));
    assert!(rank("(n - 1)").unwrap() < rank("(n + 2)").unwrap());
    assert_eq!(rank("(n - 2 + 1)"), None);
}

#[test]
fn no_edit_takes_a_java_methods_result_away_or_gives_it_one() {
    let text = "class A { int f() { try { return 1; } catch (Exception e) { throw e; } }\n\
                void g() { h(() -> { return 1; }); g(); } }";
    let tree = Source::new("a", Language::Java, text).tree().unwrap();
    let all = texts(&tree, &edits::candidates(&tree));
    assert!(!all.is_empty());
    assert!(all.iter().all(|it| it.contains("try") && !it.contains("return g()")));
}

#[test]
fn an_edit_in_a_test_or_a_range_has_controls_that_switch_it_off() {
    let text = "n = 5\nif n > 7 and n: n = 1\nfor i in range(8): n = 2\nprint(n)";
    let tree = Source::new("a", Language::Python, text).tree().unwrap();
    let all = edits::candidates(&tree);
    let controls = |from, to| {
        let at = texts(&tree, &all).iter().position(|it| *it == text.replace(from, to));
        texts(&tree, &edits::controls(&tree, &all[at.unwrap()]))
    };
    let constant = |truth| ["n > 7", "n > 7 and n"].map(|it| text.replace(it, truth));
    assert_eq!(controls(">", ">="), [constant("False"), constant("True")].concat());
    assert_eq!(controls("8", "0"), [text.replace("for i in range(8): n = 2\n", "")]);
    assert!(controls("n > 7 and n", "n > 7").is_empty() && controls("5", "6").is_empty());
}

#[test]
fn no_edit_is_a_roundabout_way_to_change_nothing() {
    let text = "a = b = 1\nwhile a:\n    a = min(a, b)\n    break\n";
    let tree = Source::new("a", Language::Python, text).tree().unwrap();
    let all = texts(&tree, &edits::candidates(&tree));
    assert!(all.contains(&text.replace("    break\n", "")));
    assert!(!all.contains(&text.replace("break", "continue")));
    assert!(!all.contains(&text.replace("a, b", "b, a")));
}

#[test]
fn a_list_of_empty_lists_is_no_table() {
    let text = "a = [[], [], [], []]\nprint(a[1])";
    let tree = Source::new("a", Language::Python, text).tree().unwrap();
    let all = texts(&tree, &edits::candidates(&tree));
    assert!(all.contains(&text.replace("a[1]", "a[0]")));
}

#[test]
fn a_name_that_stands_for_both_row_and_column_is_likelier_to_be_wrong() {
    let likeliest = |line: &str| {
        let text = format!("def g(x, y): return x\nr = c = 0\na = [[0]]\n{line}\n");
        let tree = Source::new("a", Language::Python, &text).tree().unwrap();
        let is_of_r = |it: &edits::Candidate| matches!(&it.changes[..], [one] if tree.node(one.node).text() == "r");
        edits::candidates(&tree)
            .into_iter()
            .filter(is_of_r)
            .map(|it| it.likelihood)
            .fold(0.0, f64::max)
    };
    for (doubled, usual) in [("g(a[r][r], 1)", "g(a[r][0], 1)"), ("g(r, r)", "g(r, 0)")] {
        assert!(likeliest(doubled) > likeliest(usual), "{doubled}");
    }
}
