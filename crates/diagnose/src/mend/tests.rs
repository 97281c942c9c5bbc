//! The edits of small sources, with nothing built or run.

use super::language::Language::{self, C, Cpp, Java, JavaScript, Python};
use super::propose::{self, Clues};
use super::switched::switched;
use super::syntax::Tree;
use super::{Edit, Extent, Fix};

/// Checks that an edit of `source` turns its text `wrong` into `right`, and changes nothing else.
#[track_caller]
fn assert_offered(language: Language, source: &str, wrong: &str, right: &str) {
    assert!(source.contains(wrong));
    let tree = Tree::parse(source, language).unwrap();
    let sources: Vec<_> =
        propose::edits(&tree, &Clues::default()).iter().map(Edit::source).collect();
    assert!(sources.contains(&source.replacen(wrong, right, 1)), "{right}");
}

const PYTHON: &str = "\
def burst(line):
\tcount, n = 0, 3
\tfor i in range(len(line)):
\t\tif line[i] == 0: break
\t\tif count > 4:  # enough
\t\t\tfound.append(count)
\t\tcount += 1
\tif again(): slide()
";

#[test]
fn python_keeps_its_tabs_and_comments() {
    assert_offered(Python, PYTHON, "count > 4", "count >= 4");
    assert_offered(Python, PYTHON, "if again()", "while again()");
    assert_offered(Python, PYTHON, "\tfor", "\tline[:] = [0] * len(line)\n\tfor");
    assert_offered(Python, PYTHON, "+= 1\n", "+= 1\n\tif count > 4:\n\t\tfound.append(count)\n");
    assert_offered(Python, PYTHON, "\t\tcount += 1\n", "");
}

const BRACES: &str = "\
void store(int n, int size) {
    int line[99], next[99];
    for (int i = 0; i < size; i++)
        next[i] = line[i]; // copy
}
";

#[test]
fn a_body_without_braces_gets_them() {
    assert_offered(C, BRACES, "next[i] = line[i];", "{ next[i] = line[i]; line[i] = 0; }");
    assert_offered(C, BRACES, "i < size", "i < n * n - 1 && i < size");
}

#[test]
fn an_array_is_cleared_with_what_the_source_has() {
    assert_offered(Cpp, BRACES, "for", "for (auto &cell : next) cell = 0;\n    for");
    let with_header = format!("#include <cstring>\n{BRACES}");
    assert_offered(Cpp, &with_header, "for", "memset(next, 0, sizeof(next));\n    for");
    let java =
        format!("class A {{\n{}}}", BRACES.replace("int line[99], next[99]", "int[] line, next"));
    assert_offered(Java, &java, "for", "java.util.Arrays.fill(next, 0);\n    for");
    let script = "const next = [];\nfor (const i of cells) next[i] = 1;\n";
    assert_offered(JavaScript, script, "for", "next.fill(0);\nfor");
}

#[test]
fn a_fix_tells_its_lines_and_its_function() {
    let tree = Tree::parse(BRACES, C).unwrap();
    let fix =
        Fix::new(&tree, &BRACES.replace("    for", "    clear();\n    for"), Extent::Complete, &[]);
    let [edit] = &fix.edits[..] else { panic!("{fix:?}") };
    assert_eq!((edit.line, &*edit.before, &*edit.after), (3, "", "    clear();"));
    assert_eq!(edit.function.as_deref(), Some("store"));
}

#[test]
fn a_source_past_the_limits_is_not_searched() {
    assert!(Tree::parse(&"x = 1\n".repeat(10_000), Python).is_none());
    assert!(Tree::parse(&format!("x = {}1{}", "(".repeat(150), ")".repeat(150)), Python).is_none());
}

#[test]
fn a_batch_of_every_edit_is_well_formed() {
    let java = "class A {\n  int f(int n) {\n    int x;\n    x = n;\n    while (x > 0) x--;\n    return x;\n  }\n}\n";
    for (language, source) in [
        (Python, format!("#!/usr/bin/env python3\n{PYTHON}")),
        (
            JavaScript,
            "#!/usr/bin/env node\nfor (let i = 0; i < 3; i++) if (a[i]) f(); else g();\n".into(),
        ),
        (Cpp, BRACES.into()),
        (Java, java.into()),
    ] {
        let tree = Tree::parse(&source, language).unwrap();
        let edits = propose::edits(&tree, &Clues::default());
        let text = switched(
            &tree,
            &Vec::from_iter(edits.iter().filter(|it| it.kind != super::Kind::Enlarge)),
        );
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&language.grammar()).unwrap();
        assert!(
            edits.len() > 10 && !parser.parse(&text, None).unwrap().root_node().has_error(),
            "{text}"
        );
        assert_eq!(text.contains("int x = 0;"), language == Java);
    }
}
