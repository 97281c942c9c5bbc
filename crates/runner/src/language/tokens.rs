//! The words and marks of a source in a language that looks like C.

/// Words and single marks, without comments and literals.
pub(super) fn tokens(mut rest: &str) -> Vec<&str> {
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
            // A Rust lifetime, or C++'s `1'000`, is never closed.
            Some('\n') if close == "'" => return chars.as_str(),
            Some(_) => {}
            None => return "",
        }
    }
}

pub(super) fn is_word(token: &str) -> bool {
    token.starts_with(is_in_word)
}

pub(super) fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$') || !(c.is_ascii() || c.is_whitespace())
}
