//! Just enough of Java's grammar to name a source's file and its main class.

use crate::source::Source;

/// `source`, with the names that `javac` and `java` insist on.
pub(super) fn named(source: &str) -> Source {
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
                if name.starts_with(is_in_word) =>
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
    let named = |stem: &str, main| Source { text: source.to_owned(), stem: stem.to_owned(), main };
    // A compact source file's class takes its name from the file, and no member may have that name.
    if mains.iter().any(|(path, _)| path.is_empty()) {
        let stem = if tokens.contains(&"Main") { "Main_" } else { "Main" };
        return named(stem, stem.to_owned());
    }
    let stem = public_type.unwrap_or("Main");
    // Of several, the public class's is the likeliest to be meant, and a nested one's the least.
    let main = mains.iter().min_by_key(|(path, order)| (order, path[0] != stem, path.len()));
    // Without any, Java's complaint about a class that exists is the clearer one.
    let fallback = public_type.or(first_type).unwrap_or(stem);
    named(stem, package + &main.map_or(fallback.to_owned(), |(path, _)| path.join("$")))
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

/// Words and single marks, without comments and literals.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, first != '/');
            continue;
        }
        let word = rest.find(|c| !is_in_word(c)).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(word.max(first.len_utf8()));
        if !first.is_whitespace() {
            tokens.push(token);
        }
    }
    tokens
}

/// What follows the first `close` in `text`.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => _ = chars.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$') || !(c.is_ascii() || c.is_whitespace())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_however_the_classes_are_arranged() {
        let cases = [
            ("public class Main { MAIN }", "Main", "Main"),
            ("package 백준.gold; public final class 상어_1 { MAIN }", "상어_1", "백준.gold.상어_1"),
            ("class Point { } class Solution { MAIN }", "Main", "Solution"),
            ("class Test { MAIN } public class B { class C { } MAIN }", "B", "B"),
            ("public class A { static class B { MAIN } }", "A", "A$B"),
            ("public class A { } class B { Object o = A.class; int[] a = { 1 }; MAIN }", "A", "B"),
            ("// public class X {\n/* package y; */ public enum A { ; MAIN }", "A", "A"),
            (
                r#"class A { char c = '}', d = '\''; String s = "\"} class B {"; MAIN }"#,
                "Main",
                "A",
            ),
            ("@SuppressWarnings({\"all\"}) public record R(int x) { MAIN }", "R", "R"),
            ("class A { static void main(int n) { } } class B { MAIN }", "Main", "B"),
            ("public class A { void main() { } } class B { MAIN }", "A", "B"),
            (
                "class A { void main(int a, String[] b) { } } class B { void main() { } }",
                "Main",
                "B",
            ),
            ("class A { } class B { static void main(final String a[]) { } }", "Main", "B"),
            ("class A { } class B { static void main(java.lang.String... a) { } }", "Main", "B"),
            ("public record Cell(int x) { } void main() { }", "Main", "Main"),
            ("class Main { } MAIN", "Main_", "Main_"),
            ("class A { }", "Main", "A"),
            ("} } public class", "Main", "Main"),
        ];
        for (source, file_stem, main_class) in cases {
            let found = named(&source.replace("MAIN", "public static void main(String[] a) { }"));
            assert_eq!((&*found.stem, &*found.main), (file_stem, main_class), "{source}");
        }
    }
}
