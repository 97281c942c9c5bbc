//! Which situations some cases bring to their answers.

use std::iter::Sum;

use blizzard_core::{Case, Spell};

use super::{Harm, Harms, Position, Situation, Trace};
use crate::fault::{Rules, Simulator};

/// The [`Situation`]s that a case covers or, summed, that a set of cases does.
///
/// The only output is one sum, so it is not enough that a situation comes up. It is covered when each
/// small harm to the line that such a spell leaves changes some case's answer: a marble added, lost or
/// recoloured, at the head, in the middle or at the very end.
///
/// ```
/// use blizzard_gen::{Coverage, Shape};
///
/// // Nothing that happens to the board in the last spell can be seen.
/// let one_spell = Shape::DeepChain.generate(7, 1, 0)?;
/// assert_eq!(Coverage::of(&one_spell).covered().count(), 0);
/// # Ok::<(), blizzard_core::CaseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coverage {
    /// For each of [`Situation::all`], the harms that change an answer.
    seen: Vec<Harms>,
}

impl Coverage {
    /// What `case` covers by itself. It should be official.
    pub fn of(case: &Case) -> Self {
        Self { seen: harms_seen(case, &Vec::from_iter(Situation::all())) }
    }

    /// The situations that are covered.
    pub fn covered(&self) -> impl Iterator<Item = &'static Situation> {
        self.situations().filter(|&(_, unseen)| unseen == 0).map(|(situation, _)| situation)
    }

    /// The situations that are not.
    pub fn uncovered(&self) -> impl Iterator<Item = &'static Situation> {
        self.situations().filter(|&(_, unseen)| unseen != 0).map(|(situation, _)| situation)
    }

    fn situations(&self) -> impl Iterator<Item = (&'static Situation, Harms)> {
        Situation::all().iter().zip(&self.seen).map(|(it, seen)| (it, it.harms() & !seen))
    }
}

impl Default for Coverage {
    fn default() -> Self {
        Self { seen: vec![0; Situation::all().len()] }
    }
}

impl<'a> Sum<&'a Self> for Coverage {
    fn sum<I: Iterator<Item = &'a Self>>(parts: I) -> Self {
        let mut sum = Self::default();
        for part in parts {
            sum.seen.iter_mut().zip(&part.seen).for_each(|(all, some)| *all |= some);
        }
        sum
    }
}

/// For each of `situations`, the harms that change the answer to `case` when done at such a spell.
pub(crate) fn harms_seen(case: &Case, situations: &[&Situation]) -> Vec<Harms> {
    let mut trace = Trace::new(case.board().size());
    let mut positions = vec![Position::opening(case.board().marbles())];
    let mut arising: Vec<Vec<usize>> = Vec::new();
    for (index, &spell) in case.spells().iter().enumerate() {
        trace.cast(&positions[index], spell);
        positions.push(trace.end());
        arising.push((0..situations.len()).filter(|&i| situations[i].holds(&trace)).collect());
    }

    let mut seen = vec![0; situations.len()];
    // From the end, where a harmed game has the fewest spells left to play.
    for (index, arising) in arising.iter().enumerate().rev() {
        let unseen = arising.iter().fold(0, |all, &i| all | situations[i].harms() & !seen[i]);
        let (positions, spells) = (&positions[index + 1..], &case.spells()[index + 1..]);
        for harm in Harm::among(unseen) {
            if scores_differ(harm, positions, spells, &mut trace.game).last() == Some(true) {
                arising.iter().for_each(|&i| seen[i] |= harm.bit());
            }
        }
    }
    seen
}

/// After `harm` to the first of the `right` positions: for each of `spells`, which lead to the others,
/// whether the score is then wrong. It ends once the line is right again.
pub(super) fn scores_differ(
    harm: Harm,
    right: &[Position],
    spells: &[Spell],
    game: &mut Simulator,
) -> impl Iterator<Item = bool> {
    let line = harm.done_to(&right[0].line, game.capacity);
    game.resume(line.as_ref().unwrap_or(&right[0].line), right[0].past.score);
    spells.iter().zip(right.array_windows()).map_while(|(&spell, [before, after])| {
        (game.line != before.line).then(|| {
            game.cast(&Rules::RIGHT, spell);
            game.score != after.past.score
        })
    })
}
