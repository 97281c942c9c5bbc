//! Everything that reaches the screen: results on stdout, the rest on stderr.
//!
//! Write styles freely: they are dropped where there is no terminal, or `NO_COLOR` is set. Put any
//! text from a user or a program through [`harmless`] before it goes into a result.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::anyhow;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use textwrap::WordSplitter;
use unicode_width::UnicodeWidthStr;

use crate::report::ClosedPipe;

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

/// Writes a result to stdout, adding no line break.
pub(crate) fn print(text: impl Display) -> anyhow::Result<()> {
    let mut stdout = anstream::stdout().lock();
    let written = stdout.write_all(text.to_string().as_bytes()).and_then(|()| stdout.flush());
    written.map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => ClosedPipe.into(),
        _ => anyhow!(error).context("cannot write to standard output"),
    })
}

pub(crate) fn note(message: impl Display) {
    remark(STRONG, "note", message);
}

pub(crate) fn warning(message: impl Display) {
    remark(CAUTION, "warning", message);
}

pub(crate) fn error(message: impl Display) {
    remark(BAD, "error", message);
}

fn remark(style: Style, label: &str, message: impl Display) {
    // With stderr gone there is nowhere left to complain.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", harmless_lines(message));
}

/// The width of the terminal that stdout is, if it is one.
pub(crate) fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// The columns that `text` takes, its styles aside.
pub(crate) fn visible_width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// `text` after `lead`. On a terminal its words are wrapped, and stay clear of the lead's columns.
pub(crate) fn prose(lead: &str, text: impl Display) -> String {
    wrapped(lead, &text.to_string(), width().unwrap_or(usize::MAX))
}

fn wrapped(lead: &str, text: &str, width: usize) -> String {
    let margin = " ".repeat(visible_width(lead));
    let layout = textwrap::Options::new(width).initial_indent(lead).subsequent_indent(&margin);
    textwrap::fill(text, layout.break_words(false).word_splitter(WordSplitter::NoHyphenation))
}

/// A bar on stderr that shows only on a terminal, and clears itself when dropped.
pub(crate) fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {wide_msg}");
    ProgressBar::new(length)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}

/// `text` on one line, with whatever a terminal would act on spelt out as an escape.
pub(crate) fn harmless(text: impl Display) -> String {
    harmless_lines(text).replace('\n', "\\n")
}

/// Like [`harmless`], but keeps line breaks.
pub(crate) fn harmless_lines(text: impl Display) -> String {
    escape_with(&text.to_string().replace("\r\n", "\n"), |c| c.escape_default().to_string())
}

/// Replaces the control characters, but for LF and tab, and the marks that reorder text.
pub(crate) fn escape_with(text: &str, escape: impl Fn(char) -> String) -> String {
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

/// "1 test", "2,400 tests".
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}

/// `text` as one word of a POSIX shell command, quoted if it needs to be.
pub(crate) fn shell_word(text: &str) -> String {
    if !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "._-/".contains(c)) {
        return text.to_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prose_hangs_clear_of_a_styled_lead() {
        let lead = format!("{BAD}Why:{BAD:#} ");
        let text = "one stale-tail, or two";
        assert_eq!(wrapped(&lead, text, 16), format!("{lead}one\n     stale-tail,\n     or two"));
        assert_eq!(wrapped(&lead, text, usize::MAX), lead + text);
    }
}
