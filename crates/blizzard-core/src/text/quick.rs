//! A quick reader for text that a program wrote.
//!
//! It explains nothing: whatever it does not recognise goes to the lenient reader, which gives the
//! same case for every text that this one accepts.

use std::hint::select_unpredictable;

use crate::{Board, Case, Direction, Spell};

/// The case in `text`, if each record has a line of its own and single spaces inside it.
#[inline]
pub fn read(text: &str) -> Option<Case> {
    read_exact(text.as_bytes()).or_else(|| {
        let mut tidy = Vec::with_capacity(text.len() + 1);
        for line in text.trim_ascii_end().lines() {
            tidy.extend(line.trim_ascii_end().as_bytes());
            tidy.push(b'\n');
        }
        read_exact(&tidy)
    })
}

/// The same, if each line ends in a bare LF. Then every cell takes two bytes.
fn read_exact(text: &[u8]) -> Option<Case> {
    let mut rest = Unread(text);
    let (size, count) = (rest.number(b' ')?, rest.number(b'\n')?);
    Board::check_size(size).ok()?;
    let board = rest.board(size)?;
    // A header alone must not make us allocate.
    let mut spells = Vec::with_capacity(count.min(rest.0.len()));
    for _ in 0..count {
        let (code, distance) = match rest.short_pair() {
            Some(pair) => pair,
            None => (rest.number(b' ')?, rest.number(b'\n')?),
        };
        spells.push(Spell::new(Direction::from_code(code)?, distance));
    }
    Case::new(board, spells).ok().filter(|_| rest.0.is_empty())
}

/// The text that is still to be read.
struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    /// Reads a cell and its space as one 16-bit word, which the compiler does for many at a time.
    /// Anything but a colour and a space becomes a value that [`Board::from_rows`] refuses.
    #[inline(always)]
    fn board(&mut self, size: usize) -> Option<Board> {
        let words = self.0.split_off(..2 * size * size)?.as_chunks().0;
        let cell = |word: [u8; 2], separator: u8| {
            let value =
                u16::from_le_bytes(word).wrapping_sub(u16::from_le_bytes([b'0', separator]));
            u8::try_from(value).unwrap_or(u8::MAX)
        };
        let mut by_rows: Vec<u8> = words.iter().map(|&word| cell(word, b' ')).collect();
        for row in 1..size + 1 {
            by_rows[row * size - 1] = cell(words[row * size - 1], b'\n');
        }
        Board::from_rows(size, by_rows).ok()
    }

    /// A line of one digit and then one or two. Which it is is a toss-up, so that makes no branch.
    #[inline(always)]
    fn short_pair(&mut self) -> Option<(usize, usize)> {
        let &[code, b' ', first, second, third] = self.0.first_chunk()? else { return None };
        let (code, first) = (digit(code)?, digit(first)?);
        let is_short = second == b'\n';
        let (tens, ones, end) = select_unpredictable(
            is_short,
            (0, first, second),
            (first, usize::from(second ^ b'0'), third),
        );
        if ones > 9 || end != b'\n' {
            return None;
        }
        self.0 = &self.0[5 - usize::from(is_short)..];
        Some((code, 10 * tens + ones))
    }

    /// Reads a number and the byte after it, which must be `end`.
    #[inline(always)]
    fn number(&mut self, end: u8) -> Option<usize> {
        let mut number = digit(*self.0.split_off_first()?)?;
        loop {
            match *self.0.split_off_first()? {
                byte if byte == end => return Some(number),
                byte => number = number.checked_mul(10)?.checked_add(digit(byte)?)?,
            }
        }
    }
}

#[inline(always)]
fn digit(byte: u8) -> Option<usize> {
    Some(usize::from(byte ^ b'0')).filter(|&value| value <= 9)
}

#[cfg(test)]
mod tests {
    use super::read;
    use crate::text::lenient;

    fn sample() -> String {
        let mut rows = vec![["1 2 3"; 7].join(" "); 21];
        rows[10] = ["0"; 21].join(" ");
        format!("21 3\n{}\n1 9\n4 10\n2 1\n", rows.join("\n"))
    }

    #[test]
    fn the_usual_line_ends_are_read_quickly() {
        for clean in [sample(), "3 1\n1 2 3\n0 0 0\n3 2 1\n4 1\n".to_owned()] {
            let [windows, padded] = ["\r\n", " \n"].map(|end| clean.replace('\n', end));
            for text in [&clean, clean.trim_end(), &windows, &padded] {
                assert_eq!(read(text), Some(lenient::read(&clean).unwrap()), "{text:?}");
            }
        }
    }

    #[test]
    fn no_damage_makes_the_readers_disagree() {
        for clean in [sample(), "3 0\n1 2 3\n0 0 0\n3 2 1\n".to_owned()] {
            for index in 0..clean.len() {
                for damage in ["", " ", "\n", "\r", "0", "4", "/", ":", "!", "11", "0:", "é"] {
                    let text = [&clean[..index], damage, &clean[index + 1..]].concat();
                    if let Some(case) = read(&text) {
                        assert_eq!(lenient::read(&text), Ok(case), "{text:?}");
                    }
                }
            }
        }
    }
}
