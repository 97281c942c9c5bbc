//! A case as text: written one way, read as people save it or as a judge insists.

mod encoding;
mod error;
mod lenient;
pub(crate) mod quick;
mod strict;
mod tokens;

use std::fmt::{self, Write};
use std::str::FromStr;

pub use encoding::decode;
pub use error::{Cause, ParseError, Record};

use crate::{Board, Case};

/// Reads any meaningful case, official or not, whatever white space separates its numbers.
///
/// Line breaks may be missing, but one *inside* a row is refused: reading on would shift every later
/// cell and give a plausible wrong answer. A text with one number on each line is exempt.
impl FromStr for Case {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        quick::read(text).map_or_else(|| lenient::read(text), Ok)
    }
}

/// The input text, exactly as a judge would hold it.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.board().size(), self.spells().len())?;
        self.board().fmt(f)?;
        self.spells()
            .iter()
            .try_for_each(|spell| writeln!(f, "{} {}", spell.direction.code(), spell.distance))
    }
}

/// The grid as it stands in the input: a line for each row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for row in self.rows() {
            text.clear();
            text.extend(row.iter().flat_map(|&cell| [char::from(b'0' + cell), ' ']));
            f.write_str(text.trim_end())?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
