//! Choosing spells one at a time to drive a game to an extreme.

use blizzard_core::limits::OFFICIAL_MAX_SPELLS;
use blizzard_core::{Case, Direction, Spell};

use crate::fault::{Rules, Simulator};

#[derive(Clone, Copy)]
pub(crate) enum Aim {
    Score,
    /// Passes over the board, which is what a slow solution pays for.
    Waves,
}

/// How many games stay in the race after each spell.
const BEAM: usize = 6;

#[derive(Clone)]
struct Contender {
    game: Simulator,
    spells: Vec<Spell>,
    merit: u64,
}

/// The longest official game that starts like `case` and goes on for `aim`, and how well it does.
pub(super) fn driven(case: &Case, aim: Aim) -> Option<(Case, u64)> {
    let radius = case.board().radius();
    // Long ice makes the most cuts; a short one may spare a line that has yet to grow.
    let choices = [1, radius - 1, radius].map(|reach| Direction::ALL.map(|d| Spell::new(d, reach)));
    let start = Contender { game: Simulator::new(case.board()), spells: Vec::new(), merit: 0 };
    let mut beam =
        vec![case.spells().iter().fold(start, |contender, &spell| contender.after(spell, aim))];
    for _ in case.spells().len()..OFFICIAL_MAX_SPELLS {
        let moves = choices.as_flattened().iter();
        beam = moves.flat_map(|&spell| beam.iter().map(move |c| c.after(spell, aim))).collect();
        beam.sort_by_key(|contender| std::cmp::Reverse(contender.promise()));
        beam.dedup_by(|a, b| a.game.line == b.game.line);
        beam.truncate(BEAM);
    }
    let best = beam.into_iter().max_by_key(|contender| contender.merit)?;
    Some((Case::new(case.board().clone(), best.spells).ok()?, best.merit))
}

impl Contender {
    fn after(&self, spell: Spell, aim: Aim) -> Self {
        let mut next = self.clone();
        next.game.cast(&Rules::RIGHT, spell);
        next.spells.push(spell);
        next.merit = match aim {
            Aim::Score => next.game.score,
            Aim::Waves => self.merit + next.game.waves as u64,
        };
        next
    }

    /// A short line must grow before it can yield anything, so until then its length comes first.
    fn promise(&self) -> (usize, u64) {
        (self.game.line.len().min(self.game.capacity / 4), self.merit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Profile, Shape};

    #[test]
    fn driving_beats_random_spells_and_reports_its_true_merit() {
        let random = |spells| Shape::Uniform.generate(13, spells, 1).unwrap();
        for aim in [Aim::Score, Aim::Waves] {
            let measure = |case: &Case| match aim {
                Aim::Score => blizzard_reference::answer(case),
                Aim::Waves => Profile::of(case).waves,
            };
            let (extreme, merit) = driven(&random(1), aim).unwrap();
            assert_eq!((extreme.spells().len(), merit), (100, measure(&extreme)));
            assert!(merit > 2 * measure(&random(100)));
        }
    }
}
