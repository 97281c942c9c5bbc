//! What is wrong with a text, and where.

use std::fmt;

use super::tokens::is_line_break;
use crate::{CaseError, Unofficial};

/// A text that is not a case, or not an official one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    offset: usize,
    line: usize,
    column: usize,
    cause: Cause,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line names its fields")]
pub enum Cause {
    /// The numbers make no case.
    Invalid(CaseError),
    /// The case is not official.
    Unofficial(Unofficial),
    /// A `token` of the `wanted` record is no number.
    NotANumber { token: String, wanted: Record },
    /// A `token` is too large for any case.
    HugeNumber { token: String },
    /// The text ends when only `found` numbers of the `wanted` record have come.
    EndsEarly { wanted: Record, found: usize },
    /// The line of a `record` has `found` numbers, which is too few or too many.
    LineLength { record: Record, found: usize },
    /// The text goes on after all its `spells`.
    Surplus { spells: usize },
    /// An official file is in this encoding, and not in ASCII.
    Encoding(&'static str),
    /// An official file has `found` in place of `wanted`. `None` is its end.
    Layout { wanted: Option<char>, found: Option<char> },
}

/// What one line of a judge's file holds. Rows and spells count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line names its fields")]
pub enum Record {
    /// `N M`.
    Header,
    /// Row `number` of `size`.
    Row { number: usize, size: usize },
    /// Spell `number` of `count`.
    Spell { number: usize, count: usize },
}

impl Record {
    /// How many numbers it has.
    pub fn length(self) -> usize {
        match self {
            Self::Row { size, .. } => size,
            Self::Header | Self::Spell { .. } => 2,
        }
    }
}

impl ParseError {
    pub(super) fn at(text: &str, offset: usize, cause: Cause) -> Self {
        let before = &text[..offset];
        let breaks = before.matches(is_line_break).count() - before.matches("\r\n").count();
        let column = before.chars().rev().take_while(|&c| !is_line_break(c)).count() + 1;
        Self { offset, line: breaks + 1, column, cause }
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The byte offset of the fault in the [decoded](crate::decode) text.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The fault as data.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The fault in words, without its place. Any of the text that it quotes is escaped.
    pub fn reason(&self) -> impl fmt::Display {
        &self.cause
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for ParseError {}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(error) => error.fmt(f),
            Self::Unofficial(reason) => reason.fmt(f),
            Self::NotANumber { token, .. } if token.contains(char::REPLACEMENT_CHARACTER) => {
                write!(f, "these bytes are neither UTF-8 nor UTF-16; save the file as UTF-8")
            }
            Self::NotANumber { token, .. } if token.contains('\0') => {
                write!(
                    f,
                    "this is not text, or is UTF-16 with no byte-order mark; save it as UTF-8"
                )
            }
            Self::NotANumber { token, wanted } => {
                write!(f, "expected a number of plain digits in {wanted}, found {token:?}")
            }
            Self::HugeNumber { token } => write!(f, "the number {token} is far too large"),
            Self::EndsEarly { wanted: Record::Header, found: 0 } => {
                write!(f, "the input is empty; it should start with N and M")
            }
            Self::EndsEarly { wanted, found: 0 } => {
                write!(f, "too few numbers: the input ends before {wanted}")
            }
            Self::EndsEarly { wanted, .. } => {
                write!(f, "too few numbers: the input ends inside {wanted}")
            }
            Self::LineLength { record, found } => {
                let wanted = record.length();
                let fault = if *found < wanted { "short" } else { "long" };
                write!(f, "{record} is too {fault}: expected {wanted} numbers, found {found}")
            }
            Self::Surplus { spells } => {
                write!(f, "too many numbers: M is {spells}, so the input should end before this")
            }
            Self::Encoding(found) => write!(f, "expected plain ASCII, found {found}"),
            Self::Layout { wanted, found } => {
                write!(f, "expected {}, found {}", describe(*wanted), describe(*found))
            }
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Header => write!(f, "the header `N M`"),
            Self::Row { number, size } => write!(f, "row {number} of {size}"),
            Self::Spell { number, count } => write!(f, "spell {number} of {count}"),
        }
    }
}

fn describe(character: Option<char>) -> String {
    match character {
        None => "the end of the file".into(),
        Some(' ') => "a space".into(),
        Some('\t') => "a tab".into(),
        Some('\n') => "a line feed (LF)".into(),
        Some('\r') => "a carriage return (CR)".into(),
        Some(digit @ '0'..='9') => format!("the digit {digit}"),
        Some(other) => format!("U+{:04X}", u32::from(other)),
    }
}
