//! Reading a user's file or standard input, and saying where it is wrong.

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use blizzard_core::{Case, ParseError, decode};
use blizzard_messages::text::harmless;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::terminal;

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
        terminal::note(format_args!("{} is not an official input: {reason}", input.name));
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
                terminal::note("paste the input, then press Ctrl-D (Ctrl-Z and Enter on Windows)");
            }
            return Self::from_reader("standard input".to_owned(), io::stdin().lock());
        }
        let name = path.display().to_string();
        ensure!(!path.is_dir(), "{name} is a folder; name a file in it");
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        Self::from_reader(name, file)
    }

    pub(crate) fn from_reader(name: String, reader: impl Read) -> anyhow::Result<Self> {
        let limit = MAX_MIB << 20;
        let mut bytes = Vec::new();
        let read = reader.take(limit + 1).read_to_end(&mut bytes);
        if read.with_context(|| format!("cannot read {name}"))? as u64 > limit {
            bail!("{name} is larger than {MAX_MIB} MiB, which no case is; is it the right file?");
        }
        Ok(Self { name, bytes })
    }

    /// The case in this input, however it was saved.
    pub(crate) fn case(&self) -> anyhow::Result<Case> {
        decode(&self.bytes)
            .parse()
            .map_err(|error| anyhow!("{}: {}", self.name, self.fault(&error)))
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
        Fault {
            line: error.line(),
            column: error.column(),
            cause: error.reason().to_string(),
            before: shown(before.into_iter().rev().collect()),
            after: shown(after.chars().take_while(in_line).take(CONTEXT).collect()),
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
    before: String,
    #[serde(skip)]
    after: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, cause, before, after } = self;
        write!(f, "line {line}, column {column}: {cause}")?;
        if before.is_empty() && after.is_empty() {
            return Ok(());
        }
        write!(f, "\n  | {before}{after}\n  | {}^", " ".repeat(before.width()))
    }
}
