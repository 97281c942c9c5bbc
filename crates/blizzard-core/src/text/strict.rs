//! The reader for a judge's test files.

use encoding_rs::{Encoding, UTF_8};

use super::error::{Cause, ParseError};
use super::tokens::Tokens;
use crate::{Case, Unofficial, decode};

impl Case {
    /// Reads an official case from exactly the bytes that `Display` would write for it: ASCII, single
    /// spaces, no leading zeros, and one LF after each line. A broken limit is reported before
    /// any fault of form.
    pub fn parse_official(bytes: &[u8]) -> Result<Self, ParseError> {
        let text = decode(bytes);
        let case: Self = text.parse()?;
        if let Err(reason) = case.check_official() {
            let offset = offset_of(reason, &case, &text);
            return Err(ParseError::at(&text, offset, Cause::Unofficial(reason)));
        }
        if text.as_bytes() != bytes {
            let found = match Encoding::for_bom(bytes) {
                Some((encoding, _)) if encoding == UTF_8 => "a byte-order mark (BOM)",
                Some(_) => "UTF-16",
                None => "CP949",
            };
            return Err(ParseError::at(&text, 0, Cause::Encoding(found)));
        }
        let exact = case.to_string();
        if text == exact {
            return Ok(case);
        }
        let offset = text.bytes().zip(exact.bytes()).take_while(|(a, b)| a == b).count();
        let [wanted, found] = [&*exact, &*text].map(|text| text[offset..].chars().next());
        Err(ParseError::at(&text, offset, Cause::Layout { wanted, found }))
    }
}

/// Where the number that makes `case` unofficial stands in its text.
fn offset_of(reason: Unofficial, case: &Case, text: &str) -> usize {
    let numbers_before = match reason {
        Unofficial::Size(_) => 0,
        Unofficial::SpellCount(_) => 1,
        Unofficial::Gap { cell } | Unofficial::LongGroup { cell, .. } => {
            let (row, column) = case.board().position_of(cell);
            2 + row * case.board().size() + column
        }
    };
    Tokens::new(text).nth(numbers_before).map_or(0, |token| token.offset)
}
