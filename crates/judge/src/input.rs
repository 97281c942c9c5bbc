//! Reading a user's file or standard input, and saying where it is wrong.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use blizzard_check::input::{unofficial, unreadable};
use blizzard_core::{Case, ParseError, decode};
use blizzard_messages::text::{harmless, visible_width};
use blizzard_messages::{Message, message, say};
use serde::Serialize;

use crate::terminal::{self, lang};

/// No input is read past this. The largest case takes 15 MiB, or twice that as UTF-16.
const MAX_MIB: u64 = 64;

/// The whole content of a file, with the name that messages call it by.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

/// Reads a meaningful case from `path` as `solve` and `explain` do, noting if it is not official.
pub(crate) fn read_case(path: &Path) -> anyhow::Result<Case> {
    let input = Input::read(path)?;
    let case = input.case()?;
    if let Err(reason) = case.check_official() {
        terminal::note(say!(
            lang(),
            "file-unofficial",
            name = input.name,
            reason = unofficial(reason)
        ));
    }
    Ok(case)
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Input {
    /// Reads the file at `path`, or standard input for `-`.
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        if is_stdin(path) {
            if io::stdin().is_terminal() {
                terminal::note(say!(lang(), "file-paste"));
            }
            return Self::from_reader("standard input".to_owned(), io::stdin().lock());
        }
        let name = path.display().to_string();
        ensure!(!path.is_dir(), message!("file-is-folder", name = name));
        let file = File::open(path).with_context(|| message!("file-unreadable", name = &name))?;
        Self::from_reader(name, file)
    }

    pub(crate) fn from_reader(name: String, reader: impl Read) -> anyhow::Result<Self> {
        let limit = MAX_MIB << 20;
        let mut bytes = Vec::new();
        let read = reader.take(limit + 1).read_to_end(&mut bytes);
        if read.with_context(|| message!("file-unreadable", name = &name))? as u64 > limit {
            bail!(message!("file-too-large", name = name, mib = MAX_MIB));
        }
        Ok(Self { name, bytes })
    }

    /// The case in this input, however it was saved.
    pub(crate) fn case(&self) -> anyhow::Result<Case> {
        decode(&self.bytes).parse().map_err(|error| {
            let Fault { message, excerpt, .. } = self.fault(&error);
            anyhow!(message!("file-faulty", name = &self.name, fault = message, excerpt = excerpt))
        })
    }

    /// The one number in this input, which is an answer file.
    pub(crate) fn answer(&self) -> anyhow::Result<u64> {
        let text = decode(&self.bytes);
        text.trim().parse().map_err(|_| {
            let start: String = text.trim().chars().take(24).collect();
            anyhow!("{}: an answer is one number, but this file starts with {start:?}", self.name)
        })
    }

    /// Describes `error`, which a reader found in this input.
    pub(crate) fn fault(&self, error: &ParseError) -> Fault {
        const CONTEXT: usize = 32;
        let text = decode(&self.bytes);
        let (before, after) = text.split_at(error.offset());
        let in_line = |c: &char| !matches!(c, '\r' | '\n');
        let before: Vec<_> = before.chars().rev().take_while(in_line).take(CONTEXT).collect();
        let shown = |text: String| harmless(text.replace('\t', " "));
        let before = shown(before.into_iter().rev().collect());
        let line =
            before.clone() + &shown(after.chars().take_while(in_line).take(CONTEXT).collect());
        let caret = " ".repeat(visible_width(&before)) + "^";
        Fault {
            line: error.line(),
            column: error.column(),
            cause: error.reason().to_string(),
            message: unreadable(error),
            excerpt: if line.is_empty() { line } else { format!("\n  | {line}\n  | {caret}") },
        }
    }
}

/// A place in an input and what is wrong there, shown with the text around it.
#[derive(Serialize)]
pub(crate) struct Fault {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) cause: String,
    #[serde(skip)]
    message: Message,
    #[serde(skip)]
    excerpt: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.message, self.excerpt)
    }
}
