//! Just enough of Java's grammar to name a source's file and its main class.

use crate::language::spec::Prepared;
use crate::language::tokens::{is_word, tokens};

/// `source`, with the names that `javac` and `java` insist on.
pub(super) fn named(source: &str) -> Prepared {
    let tokens = tokens(source);
    let mut package = String::new();
    let mut first_type = None;
    let mut public_type = None;
    let mut mains = Vec::new();
    // For each open brace, the type whose body it opens, if any.
    let mut scopes: Vec<Option<&str>> = Vec::new();
    let mut declared = None;
    let mut is_public = false;
    for start in 0..tokens.len() {
        match tokens[start..] {
            ["package", ref rest @ ..] if scopes.is_empty() => {
                package = rest.iter().copied().take_while(|&token| token != ";").collect();
                package.push('.');
            }
            ["public", ..] if scopes.is_empty() => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if is_word(name) =>
            {
                declared = Some(name);
                first_type = first_type.or(declared);
                if std::mem::take(&mut is_public) {
                    public_type = Some(name);
                }
            }
            ["{", ..] => scopes.push(declared.take()),
            ["}", ..] => _ = scopes.pop(),
            ["void", "main", "(", ref rest @ ..] => {
                let path = scopes.iter().copied().collect::<Option<Vec<_>>>();
                mains.extend(path.zip(launch_order(rest)));
            }
            _ => {}
        }
    }
    let named = |stem: Option<&str>, main| Prepared {
        text: source.to_owned(),
        stem: stem.map(str::to_owned),
        main,
    };
    // A compact source file's class takes its name from the file, and no member may have that name.
    if mains.iter().any(|(path, _)| path.is_empty()) {
        let stem = if tokens.contains(&"Main") { "Main_" } else { "Main" };
        return named(Some(stem), stem.to_owned());
    }
    let meant = public_type.unwrap_or("Main");
    // Of several, the public class's is the likeliest to be meant, and a nested one's the least.
    let main = mains.iter().min_by_key(|(path, order)| (order, path[0] != meant, path.len()));
    // Without any, Java's complaint about a class that exists is the clearer one.
    let fallback = public_type.or(first_type).unwrap_or(meant);
    named(public_type, package + &main.map_or(fallback.to_owned(), |(path, _)| path.join("$")))
}

/// Whether Java starts a `main` with these parameters, and how readily: none need Java 25.
fn launch_order(tokens: &[&str]) -> Option<u8> {
    let mut depth = 0;
    let parameters = tokens.iter().copied().take_while(|&token| {
        depth += i32::from(token == "(") - i32::from(token == ")");
        depth >= 0
    });
    match *parameters.collect::<Vec<_>>() {
        [] => Some(1),
        ref several if several.contains(&",") => None,
        [.., "String", "[", "]", _] | [.., "String", _, "[", "]"] => Some(0),
        [.., "String", ".", ".", ".", _] => Some(0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_however_the_classes_are_arranged() {
        let cases = [
            ("public class Main { MAIN }", "Main", "Main"),
            ("package 백준.gold; public final class 상어_1 { MAIN }", "상어_1", "백준.gold.상어_1"),
            ("class Point { } class Solution { MAIN }", "", "Solution"),
            ("class Test { MAIN } public class B { class C { } MAIN }", "B", "B"),
            ("public class A { static class B { MAIN } }", "A", "A$B"),
            ("public class A { } class B { Object o = A.class; int[] a = { 1 }; MAIN }", "A", "B"),
            ("// public class X {\n/* package y; */ public enum A { ; MAIN }", "A", "A"),
            (r#"class A { char c = '}', d = '\''; String s = "\"} class B {"; MAIN }"#, "", "A"),
            ("@SuppressWarnings({\"all\"}) public record R(int x) { MAIN }", "R", "R"),
            ("class A { static void main(int n) { } } class B { MAIN }", "", "B"),
            ("public class A { void main() { } } class B { MAIN }", "A", "B"),
            ("class A { void main(int a, String[] b) { } } class B { void main() { } }", "", "B"),
            ("class A { } class B { static void main(final String a[]) { } }", "", "B"),
            ("class A { } class B { static void main(java.lang.String... a) { } }", "", "B"),
            ("public record Cell(int x) { } void main() { }", "Main", "Main"),
            ("class Main { } MAIN", "Main_", "Main_"),
            ("class A { }", "", "A"),
            ("} } public class", "", "Main"),
        ];
        for (source, file_stem, main_class) in cases {
            let found = named(&source.replace("MAIN", "public static void main(String[] a) { }"));
            let stem = found.stem.unwrap_or_default();
            assert_eq!((&*stem, &*found.main), (file_stem, main_class), "{source}");
        }
    }
}
