//! The ways in which a case may be made smaller.

use std::ops::Range;

use blizzard_core::limits::MIN_SIZE;
use blizzard_core::{Direction, Spell};

use crate::SMALL_SIZE;
use crate::draft::{CaseDraft, cuts, every_spell, with_victims};
use crate::fault::{Rules, Simulator};

/// Proposes cases that may be smaller than the given one, the largest steps first.
pub(super) type Pass = for<'a> fn(&'a CaseDraft) -> Box<dyn Iterator<Item = CaseDraft> + 'a>;

pub(super) const BOLD: &[Pass] = &[
    |case| Box::new(fewer_spells(case)),
    |case| Box::new(fast_forwarded(case)),
    |case| Box::new(smaller_boards(case)),
    |case| Box::new(transplanted(case)),
];

/// These take a step or two for each marble, so they wait until the board is as small as it gets.
pub(super) const FINE: &[Pass] = &[
    |case| Box::new(fewer_marbles(case)),
    |case| Box::new(simpler_spells(case)),
    |case| Box::new(lower_colours(case)),
];

/// The whole, its halves, their halves and so on down to single items, each from the back.
fn chunks(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length.max(1)), |&w| (w > 1).then(|| w.div_ceil(2)));
    widths.flat_map(move |width| {
        (1..=length).rev().step_by(width).map(move |end| end.saturating_sub(width)..end)
    })
}

fn edited(case: &CaseDraft, edit: impl FnOnce(&mut CaseDraft)) -> CaseDraft {
    let mut case = case.clone();
    edit(&mut case);
    case
}

fn fewer_spells(case: &CaseDraft) -> impl Iterator<Item = CaseDraft> {
    chunks(case.spells.len()).map(|chunk| edited(case, |case| drop(case.spells.drain(chunk))))
}

fn fewer_marbles(case: &CaseDraft) -> impl Iterator<Item = CaseDraft> {
    chunks(case.line.len()).map(|chunk| edited(case, |case| drop(case.line.drain(chunk))))
}

/// The game from each later spell on, the latest first.
fn fast_forwarded(case: &CaseDraft) -> impl Iterator<Item = CaseDraft> {
    let mut later = Vec::new();
    if let Some(start) = case.case() {
        let mut game = Simulator::new(start.board());
        for (index, &spell) in case.spells.iter().enumerate() {
            game.cast(&Rules::RIGHT, spell);
            later.push((game.line.clone(), &case.spells[index + 1..]));
        }
    }
    later.into_iter().rev().map(|(line, spells)| CaseDraft {
        size: case.size,
        line,
        spells: spells.to_vec(),
    })
}

/// `case` on a board of `size`, cut off where it does not fit.
fn fitted(mut case: CaseDraft, size: usize) -> CaseDraft {
    case.size = size;
    case.line.truncate(size * size - 1);
    case.spells.iter_mut().for_each(|spell| spell.distance = spell.distance.min(size / 2));
    case
}

/// Either end of the line, on each smaller board.
fn smaller_boards(case: &CaseDraft) -> impl Iterator<Item = CaseDraft> {
    (MIN_SIZE..case.size).step_by(2).flat_map(|size| {
        let surplus = case.line.len().saturating_sub(size * size - 1);
        let tail = edited(case, |case| drop(case.line.drain(..surplus)));
        [fitted(case.clone(), size), fitted(tail, size)]
    })
}

/// The marbles around each cut of the first spell, moved under each spell of each small board.
fn transplanted(case: &CaseDraft) -> impl Iterator<Item = CaseDraft> {
    let sizes = (MIN_SIZE..=case.size.min(SMALL_SIZE)).step_by(2);
    let targets = sizes.flat_map(|size| every_spell(size).map(move |spell| (size, spell)));
    targets.flat_map(move |(size, spell)| {
        case.spells.first().into_iter().flat_map(move |&old| {
            let mut survivors = case.line.clone();
            for cell in old.cells().rev().filter(|&cell| cell <= case.line.len()) {
                survivors.remove(cell - 1);
            }
            let new_cut = cuts(spell).next_back().unwrap_or(0);
            // Cutting a group one marble earlier or later joins the same marbles.
            let near_cuts = cuts(old).rev().flat_map(|cut| [cut, cut + 1, cut.saturating_sub(1)]);
            near_cuts.filter_map(move |old_cut| {
                let window = survivors.get(old_cut.checked_sub(new_cut)?..)?;
                let moved = edited(case, |case| {
                    case.line = with_victims(window, spell);
                    case.spells[0] = spell;
                });
                Some(fitted(moved, size))
            })
        })
    })
}

fn simpler_spells(case: &CaseDraft) -> impl Iterator<Item = CaseDraft> {
    case.spells.iter().enumerate().flat_map(move |(index, &spell)| {
        let shorter =
            [1, spell.distance / 2, spell.distance - 1].map(|distance| Spell { distance, ..spell });
        let turned = Direction::ALL.map(|direction| Spell { direction, ..spell });
        shorter
            .into_iter()
            .chain(turned)
            .map(move |new| edited(case, |case| case.spells[index] = new))
    })
}

/// Two colours swapped throughout, then a group lowered, then one marble.
fn lower_colours(case: &CaseDraft) -> impl Iterator<Item = CaseDraft> {
    let swaps = [[0, 3, 2, 1], [0, 2, 1, 3], [0, 1, 3, 2]].into_iter().map(|swap: [u8; 4]| {
        edited(case, |case| case.line.iter_mut().for_each(|cell| *cell = swap[usize::from(*cell)]))
    });
    let groups = case.line.chunk_by(u8::eq).scan(0, |end, group| {
        *end += group.len();
        Some(*end - group.len()..*end)
    });
    let marbles = (0..case.line.len()).map(|index| index..index + 1);
    swaps.chain(groups.chain(marbles).flat_map(move |part| {
        (1..case.line[part.start])
            .map(move |colour| edited(case, |case| case.line[part.clone()].fill(colour)))
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(text: &str) -> CaseDraft {
        CaseDraft::parse(text).unwrap()
    }

    fn texts(proposals: impl Iterator<Item = CaseDraft>) -> Vec<String> {
        proposals.map(|proposal| proposal.to_string()).collect()
    }

    #[test]
    fn chunks_halve_and_start_from_the_back() {
        let expected = [0..3, 1..3, 0..1, 2..3, 1..2, 0..1];
        assert_eq!(chunks(3).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_smaller_board_takes_either_end_of_the_line_and_shorter_ice() {
        let line = "1231231231".repeat(3);
        assert_eq!(
            texts(smaller_boards(&draft(&format!("7; {line}; 2,3 4,1")))),
            [
                "3; 12312312; 2,1 4,1",
                "3; 31231231; 2,1 4,1",
                &format!("5; {}; 2,2 4,1", &line[..24]),
                &format!("5; {}; 2,2 4,1", &line[6..]),
            ]
        );
    }

    #[test]
    fn fast_forwarding_starts_from_the_regrouped_line() {
        // Ice upwards falls on cell 7, past the line.
        let later = texts(fast_forwarded(&draft("3; 3; 1,1 1,1")));
        assert_eq!(later, ["3; 1113;", "3; 13; 1,1"]);
    }

    #[test]
    fn a_spell_gets_shorter_and_then_turns() {
        assert_eq!(
            texts(simpler_spells(&draft("21; ; 3,10"))),
            ["3,1", "3,5", "3,9", "1,10", "2,10", "3,10", "4,10"].map(|to| format!("21; ; {to}"))
        );
    }

    #[test]
    fn colours_are_swapped_then_lowered_by_group_and_by_marble() {
        assert_eq!(
            texts(lower_colours(&draft("3; 122; 1,1"))),
            ["322", "211", "133", "111", "112", "121"].map(|line| format!("3; {line}; 1,1"))
        );
    }

    #[test]
    fn a_transplant_tries_the_cut_and_one_marble_to_either_side() {
        // The ice takes cell 3 of 12312, and leaves 12|12. Ice to the left cuts before the line.
        let case = draft("3; 12312; 2,1");
        let leftwards =
            transplanted(&case).filter(|case| case.spells[0].direction == Direction::Left);
        assert_eq!(texts(leftwards), ["3; 212; 3,1", "3; 12; 3,1", "3; 1212; 3,1"]);
    }
}
