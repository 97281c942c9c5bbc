//! Making a mismatch small, in the time that there is.
//!
//! The general shrinker tries a candidate for every marble, and plays each wave over the whole line.
//! So a large case is first cut down by halving, and handed to it only if that makes it small enough.

use std::iter;

use blizzard_core::limits::MIN_SIZE;
use blizzard_core::{Board, Case, Spell};

use super::list::ListGame;

/// The largest N and M that the general shrinker is given.
const MANAGEABLE: (usize, usize) = (99, 1_000);

/// The smallest case found that `fails`, for as long as the search `goes_on`.
pub(super) fn shrink(
    case: &Case,
    goes_on: &dyn Fn() -> bool,
    mut fails: impl FnMut(&Case) -> bool,
) -> Case {
    let is_large =
        |case: &Case| case.board().size() > MANAGEABLE.0 || case.spells().len() > MANAGEABLE.1;
    let mut best = case.clone();
    let mut improved = true;
    while std::mem::take(&mut improved) {
        for cut in [Cut::LastSpells, Cut::Rings, Cut::FirstSpells] {
            let halves = iter::successors(Some(cut.most(&best).div_ceil(2)), |&step| {
                (step > 1).then(|| step.div_ceil(2))
            });
            for step in halves {
                while is_large(&best)
                    && (1..=cut.most(&best)).contains(&step)
                    && let Some(smaller) = cut.apply(&best, step, goes_on)
                    && fails(&smaller)
                {
                    (best, improved) = (smaller, true);
                }
            }
        }
    }
    if is_large(&best) || !goes_on() {
        return best;
    }
    blizzard_gen::shrink(&best, |smaller| goes_on() && fails(smaller))
}

/// What to take from a case.
#[derive(Clone, Copy)]
enum Cut {
    LastSpells,
    /// The game then starts from the board that they leave.
    FirstSpells,
    Rings,
}

impl Cut {
    fn most(self, case: &Case) -> usize {
        match self {
            Self::LastSpells | Self::FirstSpells => case.spells().len(),
            Self::Rings => case.board().radius() - MIN_SIZE / 2,
        }
    }

    fn apply(self, case: &Case, count: usize, goes_on: &dyn Fn() -> bool) -> Option<Case> {
        let mut game = goes_on().then(|| ListGame::new(case.board()))?;
        let (mut size, mut spells) = (case.board().size(), case.spells());
        match self {
            Self::LastSpells => spells = &spells[..spells.len() - count],
            Self::FirstSpells => {
                for &spell in spells.split_off(..count)? {
                    goes_on().then(|| game.cast(spell))?;
                }
            }
            Self::Rings => size -= 2 * count,
        }
        game.line.truncate(size * size - 1);
        let fitted = |spell: &Spell| Spell::new(spell.direction, spell.distance.min(size / 2));
        Case::new(Board::from_line(size, &game.line).ok()?, spells.iter().map(fitted).collect())
            .ok()
    }
}
