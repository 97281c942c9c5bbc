//! Choosing spells so that situations come up and reach the answer.
//!
//! Random spells do neither. The line soon fills the board, and from then on a wrong marble at its end
//! is pushed off before it can explode. So a beam of [`Attempt`]s plays on, each beside copies of
//! itself that were harmed when a situation came up, and the attempts that part from their copies win.

mod attempt;
mod goals;
mod sample;
#[cfg(test)]
mod tests;
mod variety;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use blizzard_core::{Direction, Spell};

use crate::Subtask;
use crate::draft::CaseDraft;
use crate::rng::SeededRng;
use crate::situation::{Trace, Wants};
pub(crate) use attempt::Attempt;
pub(crate) use goals::Goals;
pub(crate) use sample::sample;

/// An empty board stays empty, so a game may be emptied only this near its end. That leaves time for
/// a marble that should not be there to grow and explode.
const ENDGAME: usize = 24;

/// Beyond this length a line cannot be steered, and a spell is dear.
pub(crate) const UNWIELDY: usize = 200;

/// How a game is to go on.
pub(crate) struct Guide<'a> {
    pub(crate) goals: &'a Goals,
    /// The combinations to go after with the spells that the goals leave free.
    pub(crate) wants: Option<&'a Wants>,
    /// The subtask whose guarantees each spell keeps. The game ends early if none can.
    pub(crate) within: Subtask,
    /// M.
    pub(crate) spells: usize,
    /// Where the line's length should stay. Past 40 or so it outgrows what ice and waves can take.
    pub(crate) length: RangeInclusive<usize>,
    /// How many attempts stay in the race after each spell.
    pub(crate) width: usize,
}

impl Guide<'_> {
    /// `opening` with the best spells found after its own. It need not meet the goals.
    pub(crate) fn play(&self, mut opening: CaseDraft, rng: &mut SeededRng) -> CaseDraft {
        let trace = &mut Trace::new(opening.size);
        let start = Attempt::of(&opening, self.goals);
        let precious = start.situations_under_way();

        // A search for combinations plays a game in parts, and cannot tell its end.
        let endgame = if self.wants.is_some() { 0 } else { ENDGAME };

        let mut beam = vec![start];
        // For each spell and each attempt in the beam: the attempt that it came from, and how.
        let mut steps: Vec<Vec<(usize, Spell)>> = Vec::new();
        for left in (0..self.spells - opening.spells.len()).rev() {
            let (mut attempts, mut ranks) = (Vec::new(), Vec::new());
            for (parent, attempt) in beam.iter().enumerate() {
                for spell in choices(attempt.position.line.len(), opening.size / 2, rng) {
                    trace.cast(&attempt.position, spell);
                    if !self.within.allows(trace) {
                        continue;
                    }
                    // The root keeps one rich spell from outweighing the line's length.
                    let novelty = self.wants.map_or(0, |wants| wants.value_of(trace).isqrt() / 4);
                    let mut next = attempt.after(trace, self.goals);
                    next.novelty += novelty as i64;
                    let length = next.position.line.len();
                    let merit = next.merit(precious) - self.straying(length);
                    let rank = (length > 0 || left < endgame, merit + rng.within(0..=2) as i64);
                    ranks.push((Reverse(rank), attempts.len(), parent, spell));
                    attempts.push(next);
                }
            }
            ranks.sort_by_key(|&(rank, ..)| rank);
            let Some(&(_, best, ..)) = ranks.first() else { break };
            let width = self.width_behind(&attempts[best]);
            let mut step = Vec::new();
            beam.clear();
            for (_, index, parent, spell) in ranks {
                let line = &attempts[index].position.line;
                // Attempts on one line have one future, and the beam needs several.
                let twins = beam.iter().filter(|kept| kept.position.line == *line).count();
                if beam.len() < width && twins <= usize::from(line.is_empty()) * width / 2 {
                    beam.push(attempts[index].clone());
                    step.push((parent, spell));
                }
            }
            steps.push(step);
        }

        let (first_new, mut index) = (opening.spells.len(), 0);
        for step in steps.iter().rev() {
            opening.spells.insert(first_new, step[index].1);
            index = step[index].0;
        }
        opening
    }

    /// What it costs to leave the wanted length. A short line soon grows, but a long one never shrinks.
    fn straying(&self, length: usize) -> i64 {
        let shortfall = self.length.start().saturating_sub(length);
        (8 * length.saturating_sub(*self.length.end()) + (16 * shortfall).isqrt()) as i64
    }

    /// Once the goals are met, only variety is left to search for.
    fn width_behind(&self, best: &Attempt) -> usize {
        match best.has_met(self.goals) {
            false => self.width,
            true if best.position.line.len() > UNWIELDY => 1,
            true => self.width.div_ceil(2),
        }
    }
}

/// The spells worth trying on a line: each way, one that passes its end and up to three that do not.
fn choices(length: usize, radius: usize, rng: &mut SeededRng) -> Vec<Spell> {
    let mut spells = Vec::new();
    for direction in Direction::ALL {
        let hits = (1..=radius).take_while(|&reach| direction.cell_at(reach) <= length).count();
        let shortest = hits.max(1);
        let any = rng.within(shortest..=radius);
        spells.push(Spell::new(direction, rng.pick(&[shortest, any, any, radius])));
        spells.extend((1..hits.min(4)).map(|reach| match hits {
            ..=4 => Spell::new(direction, reach),
            _ => Spell::new(direction, rng.within(1..=hits - 1)),
        }));
    }
    spells
}
