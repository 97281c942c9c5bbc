//! The quick reader, on a case's text as programs write it and with small damage done to it.
//!
//! It must take the first kind. It may refuse the second, but whatever it takes must be what the
//! lenient reader gives. Those two share the checks of a case's numbers, so a third reader here,
//! which shares nothing, has to agree as well.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use blizzard_core::Case;

use super::{Solver, Totals};

/// How many damaged copies are made of a text: fewer of a long one.
fn copies(length: usize) -> usize {
    (100_000 / length).min(48)
}

/// What may take the place of a byte or two, besides any ASCII character.
const DAMAGE: [&str; 20] = [
    "", "", " ", " ", "\n", "\r", "\r\n", " \n", "0", "1", "2", "4", "5", "9", "/", ":", "!", "é",
    "\n1 1\n", "10",
];

pub(super) fn check(solver: &impl Solver, case: &Case, totals: &mut Totals) -> Result<(), String> {
    let text = case.to_string();
    if text.parse().as_ref() != Ok(case) {
        return Err("its text does not read back as the same case".to_owned());
    }
    let layouts = [("\n", true), ("\n", false), ("\r\n", true), ("\r\n", false), (" \n", true)];
    for (turn, (line_end, is_ended)) in layouts.into_iter().enumerate() {
        let mut text = text.replace('\n', line_end);
        text.truncate(text.len() - if is_ended { 0 } else { line_end.len() });
        if solver.read_quickly(&text).as_ref() != Some(case) {
            let last = if is_ended { "" } else { " but the last" };
            return Err(format!(
                "the quick reader fails it with {line_end:?} after each line{last}"
            ));
        }
        totals.texts.read_quickly += 1;
        for copy in (turn..copies(text.len())).step_by(layouts.len()) {
            let (place, with) = damage(&text, copy);
            let damaged = [&text[..place.start], &with, &text[place.end..]].concat();
            match solver.read_quickly(&damaged) {
                None => totals.texts.handed_on += 1,
                Some(read) if is_right(&read, &damaged) => totals.texts.read_quickly += 1,
                Some(_) => {
                    let (line, old) = (text[..place.start].matches('\n').count() + 1, &text[place]);
                    return Err(format!(
                        "the quick reader misreads it with {with:?} for {old:?} on line {line}, \
                         and {line_end:?} after each line"
                    ));
                }
            }
        }
    }
    Ok(())
}

/// What to replace in `text` for damaged copy number `copy`, and with what.
fn damage(text: &str, copy: usize) -> (Range<usize>, String) {
    let mut noise = BuildHasherDefault::<DefaultHasher>::default().hash_one((text, copy));
    let mut below = |bound: usize| {
        let drawn = noise % bound as u64;
        noise /= bound as u64;
        drawn as usize
    };
    // The header and the spells have most of the reader's code, and few of the bytes.
    let near = below(text.len().min(12));
    let start = [near, text.len() - near, below(text.len())][below(3)];
    let place = start..text.len().min(start + [0, 1, 1, 2][below(4)]);
    match below(8) {
        0 => (start..text.len(), String::new()),
        1 | 2 => (place, char::from(below(128) as u8).to_string()),
        // The same number to an integer that wraps, or with zeros before it.
        3 => {
            let is_space = |c: char| c.is_ascii_whitespace();
            let start = text[..start].rfind(is_space).map_or(0, |space| space + 1);
            let digits = text[start..].split(is_space).next().unwrap_or_default();
            let number = digits.parse::<u128>().unwrap_or(0);
            let with = match [0, 0, 8, 16, 32, 62, 63, 64, 65][below(9)] {
                0 => format!("{number:0width$}", width = 2 + below(4)),
                bits => (number + (1 << bits)).to_string(),
            };
            (start..start + digits.len(), with)
        }
        _ => (place, DAMAGE[below(DAMAGE.len())].to_owned()),
    }
}

fn is_right(read: &Case, text: &str) -> bool {
    // A leading space sends a text to the lenient reader.
    format!(" {text}").parse().as_ref() == Ok(read) && plainly(text) == Some(numbers_of(read))
}

fn numbers_of(case: &Case) -> Vec<usize> {
    let cells = case.board().rows().flatten().map(|&cell| usize::from(cell));
    let spells = case.spells().iter().flat_map(|spell| [spell.direction.code(), spell.distance]);
    [case.board().size(), case.spells().len()].into_iter().chain(cells).chain(spells).collect()
}

/// The numbers in `text`, if they make a case.
fn plainly(text: &str) -> Option<Vec<usize>> {
    let numbers: Option<Vec<usize>> =
        text.split_whitespace().map(|word| word.parse().ok()).collect();
    let (&[size, count], rest) = numbers.as_ref()?.split_first_chunk()?;
    let (cells, spells) = rest.split_at_checked(size.checked_mul(size)?)?;
    let is_spell = |spell: &[usize]| matches!(*spell, [1..=4, s] if (1..=size / 2).contains(&s));
    let is_case = (size >= 3 && size % 2 == 1)
        && (cells.iter().all(|&cell| cell <= 3) && cells[cells.len() / 2] == 0)
        && (spells.len() / 2 == count && spells.chunks(2).all(is_spell));
    numbers.filter(|_| is_case)
}
