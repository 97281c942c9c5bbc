//! A quick reader for text that a program wrote.
//!
//! It explains nothing: whatever it does not recognise goes to the lenient reader, which gives the
//! same case for every text that this one accepts.

use crate::{Board, Case, Direction, Spell};

/// The case in `text`, if each record has a line of its own and single spaces inside it.
pub fn read(text: &str) -> Option<Case> {
    let mut rest = Unread(text.as_bytes());
    let (size, count) = rest.pair()?;
    Board::check_size(size).ok()?;
    Case::check_spell_count(count).ok()?;
    // A header alone must not make us allocate: every number takes a digit and a separator.
    if rest.0.len() + 1 < 2 * (size * size + 2 * count) {
        return None;
    }
    let mut by_rows = Vec::with_capacity(size * size);
    for _ in 0..size {
        rest.row(size, &mut by_rows)?;
    }
    let mut spells = Vec::with_capacity(count);
    for _ in 0..count {
        let (direction, distance) = rest.pair()?;
        spells.push(Spell::new(Direction::from_code(direction)?, distance));
    }
    rest.0.trim_ascii().is_empty().then_some(())?;
    Case::new(Board::from_rows(size, by_rows).ok()?, spells).ok()
}

/// The text that is still to be read.
struct Unread<'a>(&'a [u8]);

impl Unread<'_> {
    /// Reads a cell and its space as one 16-bit word, which the compiler does for many at a time.
    /// Anything but a colour and a space becomes a value that [`Board::from_rows`] refuses.
    fn row(&mut self, size: usize, cells: &mut Vec<u8>) -> Option<()> {
        let (last, spaced) = self.0.split_off(..2 * size - 1)?.split_last()?;
        cells.extend(spaced.as_chunks().0.iter().map(|&cell| {
            let value = u16::from_le_bytes(cell).wrapping_sub(u16::from_le_bytes(*b"0 "));
            u8::try_from(value).unwrap_or(u8::MAX)
        }));
        cells.push(last.wrapping_sub(b'0'));
        self.line_end()
    }

    #[inline(always)]
    fn pair(&mut self) -> Option<(usize, usize)> {
        let first = self.digit().and_then(|digit| self.more_digits(digit))?;
        self.0 = self.0.strip_prefix(b" ")?;
        let second = self.one_or_two_digits().and_then(|start| self.more_digits(start))?;
        self.line_end().map(|()| (first, second))
    }

    /// Makes no branch on which it is, since for a spell's distance that is a toss-up.
    #[inline(always)]
    fn one_or_two_digits(&mut self) -> Option<usize> {
        let first = self.digit()?;
        let second = self.0.first().map_or(u8::MAX, |byte| byte.wrapping_sub(b'0'));
        self.0 = &self.0[usize::from(second < 10)..];
        Some(std::hint::select_unpredictable(second < 10, 10 * first + usize::from(second), first))
    }

    #[inline(always)]
    fn more_digits(&mut self, mut number: usize) -> Option<usize> {
        while let Some(digit) = self.digit() {
            number = number.checked_mul(10)?.checked_add(digit)?;
        }
        Some(number)
    }

    #[inline(always)]
    fn digit(&mut self) -> Option<usize> {
        let [digit @ b'0'..=b'9', rest @ ..] = self.0 else { return None };
        self.0 = rest;
        Some(usize::from(digit - b'0'))
    }

    #[inline(always)]
    fn line_end(&mut self) -> Option<()> {
        self.0 = match self.0 {
            [b'\n', rest @ ..] | [b' ' | b'\r', b'\n', rest @ ..] | rest @ [] => rest,
            _ => return None,
        };
        Some(())
    }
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
