//! Measuring text by the columns that it takes, and making other people's text harmless.

use std::fmt::Display;

use textwrap::{WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The columns that `text` takes, its styles aside. A Hangul syllable takes two.
pub fn visible_width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// `text`, and spaces up to `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(visible_width(text)))
}

/// `line`, or its first `width` columns and an ellipsis.
pub fn clipped(line: &str, width: usize) -> String {
    let mut used = 0;
    let too_far = line.char_indices().find(|(_, c)| {
        // What takes no column counts too, or a line of it would never be cut.
        used += c.width().unwrap_or(0).max(1);
        used > width
    });
    too_far.map_or_else(|| line.to_owned(), |(end, _)| format!("{}…", &line[..end]))
}

/// `text` after `lead`, with its words wrapped at `width` and clear of the lead's columns.
pub fn wrapped(lead: &str, text: &str, width: usize) -> String {
    let margin = " ".repeat(visible_width(lead));
    let layout = textwrap::Options::new(width)
        .initial_indent(lead)
        .subsequent_indent(&margin)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::fill(text, layout)
}

/// `text` on one line, with whatever a terminal would act on spelt out as an escape.
pub fn harmless(text: impl Display) -> String {
    harmless_lines(text).replace('\n', "\\n")
}

/// Like [`harmless`], but keeps line breaks.
pub fn harmless_lines(text: impl Display) -> String {
    escape_with(&text.to_string().replace("\r\n", "\n"), |c| c.escape_default().to_string())
}

/// Replaces the control characters, but for LF and tab, and the marks that reorder text.
pub fn escape_with(text: &str, escape: impl Fn(char) -> String) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\t' => escaped.push(c),
            '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => escaped += &escape(c),
            _ if c.is_control() => escaped += &escape(c),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// "2,400". In the catalogue it is `{ GROUPED($count) }`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// "1 test", "2,400 tests": for what is said only in English.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::style::BAD;

    #[test]
    fn prose_hangs_clear_of_a_styled_lead() {
        let lead = format!("{BAD}Why:{BAD:#} ");
        let text = "one stale-tail, or two";
        assert_eq!(wrapped(&lead, text, 16), format!("{lead}one\n     stale-tail,\n     or two"));
        assert_eq!(wrapped(&lead, text, usize::MAX), lead + text);
    }

    #[test]
    fn hangul_takes_two_columns() {
        assert_eq!(clipped("마법사 상어", 6), "마법사…");
        assert_eq!(padded("상어", 6), "상어  ");
    }

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([999, 1000, 12_003_040].map(grouped), ["999", "1,000", "12,003,040"]);
    }
}
