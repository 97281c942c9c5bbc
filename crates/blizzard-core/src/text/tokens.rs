//! Splitting a text at white space.

/// A stretch of text between separators.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) offset: usize,
    pub(super) starts_line: bool,
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    consumed: usize,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, consumed: 0 }
    }

    /// The offset just past the last token that was returned.
    pub(super) fn consumed(&self) -> usize {
        self.consumed
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let rest = &self.text[self.consumed..];
        let (gap, rest) = rest.split_at(rest.find(|c| !is_separator(c))?);
        let token = Token {
            text: &rest[..rest.find(is_separator).unwrap_or(rest.len())],
            offset: self.consumed + gap.len(),
            starts_line: self.consumed == 0 || gap.contains(is_line_break),
        };
        self.consumed = token.offset + token.text.len();
        Some(token)
    }
}

/// White space, the zero-width kinds that web pages leave in a paste, and DOS's end-of-file mark.
fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{180E}' | '\u{200B}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}')
}

pub(super) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r')
}
