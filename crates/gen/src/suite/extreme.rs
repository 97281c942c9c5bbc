//! Choosing spells for the most waves: passes over the board are what a slow solution pays for.

use blizzard_core::limits::OFFICIAL_MAX_SPELLS;
use blizzard_core::{Case, Direction, Spell};

use crate::fault::{Rules, Simulator};

/// How many games stay in the race after each spell.
const BEAM: usize = 6;

#[derive(Clone)]
struct Contender {
    game: Simulator,
    spells: Vec<Spell>,
    waves: u64,
}

/// The longest official game that starts like `case` and goes on for waves, and how many it has.
pub(super) fn driven(case: &Case) -> Option<(Case, u64)> {
    let radius = case.board().radius();
    // Long ice makes the most cuts; a short one may spare a line that has yet to grow.
    let choices = [1, radius - 1, radius].map(|reach| Direction::ALL.map(|d| Spell::new(d, reach)));
    let start = Contender { game: Simulator::new(case.board()), spells: Vec::new(), waves: 0 };
    let mut beam =
        vec![case.spells().iter().fold(start, |contender, &spell| contender.after(spell))];
    for _ in case.spells().len()..OFFICIAL_MAX_SPELLS {
        let moves = choices.as_flattened().iter();
        beam = moves.flat_map(|&spell| beam.iter().map(move |c| c.after(spell))).collect();
        beam.sort_by_key(|contender| std::cmp::Reverse(contender.promise()));
        beam.dedup_by(|a, b| a.game.line == b.game.line);
        beam.truncate(BEAM);
    }
    let best = beam.into_iter().max_by_key(|contender| contender.waves)?;
    Some((Case::new(case.board().clone(), best.spells).ok()?, best.waves))
}

impl Contender {
    fn after(&self, spell: Spell) -> Self {
        let mut next = self.clone();
        next.game.cast(&Rules::RIGHT, spell);
        next.spells.push(spell);
        next.waves += next.game.waves as u64;
        next
    }

    /// A short line must grow before it can yield anything, so until then its length comes first.
    fn promise(&self) -> (usize, u64) {
        (self.game.line.len().min(self.game.capacity / 4), self.waves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Profile, Shape};

    #[test]
    fn driving_beats_random_spells_and_reports_its_true_waves() {
        let random = |spells| Shape::Uniform.generate(13, spells, 1).unwrap();
        let (extreme, waves) = driven(&random(1)).unwrap();
        assert_eq!((extreme.spells().len(), waves), (100, Profile::of(&extreme).waves));
        assert!(waves > 2 * Profile::of(&random(100)).waves);
    }
}
