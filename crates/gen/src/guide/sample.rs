//! The cases of [`Mix::Steered`](crate::Mix::Steered): a rare opening, and a short guided game.

use blizzard_core::{Case, Direction, Spell};

use super::{Goals, Guide};
use crate::draft::CaseDraft;
use crate::rng::SeededRng;
use crate::situation::Situation;
use crate::{Subtask, opening};

/// So many cases come first that a person can follow. A slow program may get no further.
const BY_HAND: u64 = 24;

/// How many situations the later spells are after.
const AIMS: usize = 4;

/// Case number `index` of a run. The kinds take turns, so that any few hundred cases have their share.
pub(crate) fn sample(index: u64, rng: &mut SeededRng) -> Case {
    let (size, mut spells) = (rng.pick(&[5, 5, 7, 9]), rng.within(12..=20));
    let past_hand = index.saturating_sub(BY_HAND);
    let (round, turn) = ((past_hand / 20) as usize, (past_hand % 20) as usize);
    let mut within = Subtask::WHOLE;
    let opening = match turn {
        _ if index < BY_HAND => {
            spells = 12;
            opening::drawn(5, rng)
        }
        0..12 => {
            // Some slips show only in the last spell.
            spells = if rng.one_in(12) { 1 } else { spells };
            let stored = opening::stored();
            let opening = &stored[(12 * round + turn) % stored.len()];
            within = Subtask::first_for(&opening.case().expect("a stored opening is valid"));
            opening::recoloured(opening.clone(), rng)
        }
        12..15 => few_marbles(size, rng),
        15 if round.is_multiple_of(2) => return opening::unguided(3, rng.within(1..=4), rng),
        15 => {
            spells = rng.pick(&[50, 100]);
            opening::drawn(5, rng)
        }
        19 => return opening::unguided(2 * rng.within(5..=24) + 1, rng.within(1..=20), rng),
        _ => opening::drawn(size, rng),
    };
    let mut goals = Goals::named(["spell:1"].into_iter());
    let all = Situation::all();
    goals.situations.extend((0..AIMS).map(|_| &all[rng.within(0..=all.len() - 1)]));
    let guide = Guide { goals: &goals, wants: None, within, spells, length: 0..=24, width: 2 };
    guide.play(opening, rng).case().expect("an official line stays so")
}

/// Up to four marbles, and a few spells that often keep them few. Solutions have special cases for
/// such lines, and there are so few of them that chance tries each with every spell.
fn few_marbles(size: usize, rng: &mut SeededRng) -> CaseDraft {
    let length = rng.pick(&[0, 1, 2, 2, 2, 2, 3, 3, 4]);
    let mut line: Vec<_> = (0..length.min(3)).map(|_| rng.pick(&[1, 2, 3])).collect();
    line.extend(line.last().filter(|_| length > 3).map(|last| last % 3 + 1));
    let spells = (0..rng.within(1..=4)).map(|_| match rng.spell(size / 2) {
        spell if rng.one_in(2) => Spell { direction: Direction::Left, ..spell },
        spell => spell,
    });
    CaseDraft { size, line, spells: spells.collect() }
}
