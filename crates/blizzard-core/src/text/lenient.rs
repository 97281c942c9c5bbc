//! The reader for text as people save and paste it.

use super::error::{Cause, ParseError, Record};
use super::tokens::{Token, Tokens};
use crate::board::check_colour;
use crate::case::check_distance;
use crate::{Board, Case, CaseError, Direction, Spell};

pub(super) fn read(text: &str) -> Result<Case, ParseError> {
    let one_per_line = Tokens::new(text).all(|token| token.starts_line);
    Reader { text, tokens: Tokens::new(text), one_per_line, line: None }.case()
}

struct Reader<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    one_per_line: bool,
    line: Option<Line>,
}

/// What has been read of the current line.
#[derive(Clone, Copy)]
struct Line {
    first_record: Record,
    numbers: usize,
}

impl Reader<'_> {
    fn case(mut self) -> Result<Case, ParseError> {
        let size = self.field(Record::Header, 0, |n| Board::check_size(n).map(|()| n))?;
        let count = self.field(Record::Header, 1, |m| Case::check_spell_count(m).map(|()| m))?;
        let (by_rows, shark) = self.grid(size)?;
        let spells = (1..=count)
            .map(|number| self.spell(Record::Spell { number, count }, size))
            .collect::<Result<_, _>>()?;
        if let Some(token) = self.tokens.next() {
            return Err(self.error(token.offset, Cause::Surplus { spells: count }));
        }
        // Only the shark's cell is unchecked. A lost or extra row moves a marble there, so it comes last.
        Board::from_rows(size, by_rows)
            .and_then(|board| Case::new(board, spells))
            .map_err(|error| self.error(shark, Cause::Invalid(error)))
    }

    /// The cells by rows, and the offset of the shark's.
    fn grid(&mut self, size: usize) -> Result<(Vec<u8>, usize), ParseError> {
        let (mut by_rows, mut shark) = (Vec::new(), 0);
        for number in 1..=size {
            self.check_layout(Record::Row { number, size })?;
            for index in 0..size {
                if by_rows.len() == size * size / 2 {
                    shark = self.tokens.clone().next().map_or(0, |token| token.offset);
                }
                by_rows.push(self.field(Record::Row { number, size }, index, check_colour)?);
            }
        }
        Ok((by_rows, shark))
    }

    fn spell(&mut self, record: Record, size: usize) -> Result<Spell, ParseError> {
        self.check_layout(record)?;
        let direction =
            self.field(record, 0, |d| Direction::from_code(d).ok_or(CaseError::Direction(d)))?;
        let distance = self.field(record, 1, |s| check_distance(s, size).map(|()| s))?;
        Ok(Spell::new(direction, distance))
    }

    /// Refuses a line break inside the next record, before its shifted values can cause a less
    /// helpful error.
    fn check_layout(&self, record: Record) -> Result<(), ParseError> {
        let mut ahead = self.tokens.clone();
        let Some(first) = ahead.next().filter(|_| !self.one_per_line) else { return Ok(()) };
        self.number(first, record)?;
        for found in 1..record.length() {
            let line_end = ahead.consumed();
            match (ahead.next(), self.line) {
                (None, _) => break,
                (Some(token), _) if !token.starts_line => _ = self.number(token, record)?,
                // The record began as the surplus of a line, so that line is the one to blame.
                (_, Some(line)) if !first.starts_line && line.holds_one_record() => {
                    let (record, found) = (line.first_record, line.numbers + found);
                    return Err(self.error(first.offset, Cause::LineLength { record, found }));
                }
                _ => return Err(self.error(line_end, Cause::LineLength { record, found })),
            }
        }
        Ok(())
    }

    /// Reads the number at `index` of `record` and puts it through `check`.
    fn field<T>(
        &mut self,
        record: Record,
        index: usize,
        check: impl FnOnce(usize) -> Result<T, CaseError>,
    ) -> Result<T, ParseError> {
        let Some(token) = self.tokens.next() else {
            let cause = Cause::EndsEarly { wanted: record, found: index };
            return Err(self.error(self.tokens.consumed(), cause));
        };
        match &mut self.line {
            Some(line) if !token.starts_line => line.numbers += 1,
            line => *line = Some(Line { first_record: record, numbers: 1 }),
        }
        check(self.number(token, record)?)
            .map_err(|error| self.error(token.offset, Cause::Invalid(error)))
    }

    fn number(&self, token: Token<'_>, wanted: Record) -> Result<usize, ParseError> {
        let cause = if token.text.bytes().all(|byte| byte.is_ascii_digit()) {
            match token.text.parse() {
                Ok(number) => return Ok(number),
                Err(_) => Cause::HugeNumber { token: abridged(token.text) },
            }
        } else {
            Cause::NotANumber { token: abridged(token.text), wanted }
        };
        Err(self.error(token.offset, cause))
    }

    fn error(&self, offset: usize, cause: Cause) -> ParseError {
        ParseError::at(self.text, offset, cause)
    }
}

impl Line {
    fn holds_one_record(self) -> bool {
        self.numbers == self.first_record.length()
    }
}

fn abridged(token: &str) -> String {
    const SHOWN: usize = 24;
    match token.char_indices().nth(SHOWN) {
        Some((cut, _)) => format!("{}…", &token[..cut]),
        None => token.to_owned(),
    }
}
