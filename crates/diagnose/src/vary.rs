//! Cases near a known failure, where a rare bug is likeliest to show again.

use blizzard_core::Case;
use blizzard_gen::SeededRng;
use blizzard_gen::draft::CaseDraft;

/// `case` after a few random edits, if it is still official.
pub(crate) fn varied(case: &Case, rng: &mut SeededRng) -> Option<Case> {
    let mut case = CaseDraft::of(case);
    // Larger edits would undo most of what makes a rare fault show.
    for _ in 0..rng.within(1..=4) {
        let (place, colour) = (rng.within(0..=case.line.len()), rng.pick(&[1, 2, 3]));
        match rng.within(1..=5) {
            1 => case.line.insert(place, colour),
            2 => *case.line.get_mut(place)? = colour,
            3 => case.line.iter_mut().for_each(|marble| *marble = (*marble + colour) % 3 + 1),
            4 => case.spells.push(rng.spell(case.size / 2)),
            _ => {
                let index = rng.within(0..=case.spells.len().checked_sub(1)?);
                case.spells[index] = rng.spell(case.size / 2);
            }
        }
    }
    case.official_case()
}
