//! Everything that reaches the screen: results on stdout, the rest on stderr.
//!
//! Write styles freely: they are dropped where there is no terminal, or `NO_COLOR` is set. Put any
//! text from a user or a program through `harmless` before it goes into a result.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use anyhow::anyhow;
use blizzard_check::Trouble;
use blizzard_messages::style::{BAD, CAUTION, STRONG};
use blizzard_messages::text::{harmless_lines, wrapped};
use blizzard_messages::{Message, say};

pub(crate) use crate::locale::lang;
pub(crate) use crate::status_line::progress;

/// Nobody reads standard output any more, which ends the program quietly.
#[derive(Debug, thiserror::Error)]
#[error("broken pipe")]
pub(crate) struct ClosedPipe;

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
    remark(STRONG, "label-note", message);
}

pub(crate) fn warning(message: impl Display) {
    remark(CAUTION, "label-warning", message);
}

pub(crate) fn error(message: impl Display) {
    remark(BAD, "label-error", message);
}

/// `error` and its causes on one line.
pub(crate) fn explain(error: &anyhow::Error) -> String {
    // The chain hides a message that was added as context, which only the error itself can find.
    let context = error.downcast_ref::<Message>();
    let words = |cause: &(dyn Error + 'static)| {
        let cause = cause.downcast_ref::<Trouble>().map_or(cause, |trouble| &trouble.0);
        let english = cause.to_string();
        let message = cause.downcast_ref().or(context.filter(|m| m.to_string() == english));
        match (message, cause.downcast_ref().map(io::Error::kind)) {
            (Some(message), _) => message.say(lang()),
            (_, Some(io::ErrorKind::NotFound)) => lang().translate("os-not-found", &english),
            (_, Some(io::ErrorKind::PermissionDenied)) => {
                lang().translate("os-permission-denied", &english)
            }
            _ => english,
        }
    };
    error.chain().map(words).collect::<Vec<_>>().join(": ")
}

fn remark(style: Style, label: &'static str, message: impl Display) {
    let label = say!(lang(), label);
    crate::status_line::clear();
    // With stderr gone there is nowhere left to complain.
    _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", harmless_lines(message));
}

/// The width of the terminal that stdout is, if it is one.
pub(crate) fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}

/// The width at which words are wrapped, which in a pipe is none.
pub(crate) fn wrap_width() -> usize {
    width().unwrap_or(usize::MAX)
}

/// `text` after `lead`. On a terminal its words are wrapped, and stay clear of the lead's columns.
pub(crate) fn prose(lead: &str, text: impl Display) -> String {
    wrapped(lead, &text.to_string(), wrap_width())
}

/// `text` as one word of a POSIX shell command, quoted if it needs to be.
pub(crate) fn shell_word(text: &str) -> String {
    shlex::try_quote(&text.replace('\0', "")).unwrap_or_default().into_owned()
}
