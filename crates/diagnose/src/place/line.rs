//! A board as a program has it, and what the rules would make of it.
//!
//! The reference plays only boards that can exist. A wrong one may hold a 5, or more marbles than
//! fit, and the matcher must still ask what a right step would have done with it.

use std::ops::Deref;

use blizzard_core::{Direction, Spell};

/// The cells from 1 on, up to the last marble, with 0 for a gap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Line(Vec<i64>);

impl Deref for Line {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        &self.0
    }
}

impl Line {
    /// Programs mark an empty cell with 0 or with a negative number.
    pub(super) fn new(cells: impl IntoIterator<Item = impl Into<i64>>) -> Self {
        let mut cells: Vec<_> = cells.into_iter().map(|cell| cell.into().max(0)).collect();
        cells.truncate(cells.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1));
        Self(cells)
    }

    pub(super) fn cut(&self, capacity: usize) -> Self {
        Self::new(self.iter().copied().take(capacity))
    }

    pub(super) fn has_gaps(&self) -> bool {
        self.contains(&0)
    }

    pub(super) fn slid(&self) -> Self {
        Self::new(self.iter().copied().filter(|&cell| cell != 0))
    }

    /// With gaps for the numbers that are no colour, as some programs mark what is to go.
    pub(super) fn unmarked(&self) -> Self {
        Self::new(self.iter().map(|&cell| if cell > 3 { 0 } else { cell }))
    }

    pub(super) fn count(&self, colour: i64) -> usize {
        self.iter().filter(|&&marble| marble == colour).count()
    }

    pub(super) fn groups(&self) -> impl Iterator<Item = &[i64]> {
        self.chunk_by(i64::eq).filter(|group| group[0] != 0)
    }

    pub(super) fn regrouped(&self, capacity: usize) -> Self {
        Self::new(self.groups().flat_map(|group| [group.len() as i64, group[0]]).take(capacity))
    }

    /// What the rest of a right spell makes of it, after the ice.
    pub(super) fn finished(&self, capacity: usize) -> Self {
        let waves = std::iter::successors(Some(self.slid()), Self::after_wave);
        waves.last().unwrap_or_default().regrouped(capacity)
    }

    /// Whether it is `start` and more, as a list is that has been filled further.
    pub(super) fn continues(&self, start: &Self) -> bool {
        self.len() > start.len() && self.starts_with(start)
    }

    /// Whether taking marbles out of `whole` can give these.
    pub(super) fn is_part_of(&self, whole: &Self) -> bool {
        let mut rest = whole.iter();
        self.slid().iter().all(|marble| rest.any(|other| other == marble))
    }

    /// How many marbles must be added, removed or changed to make `other`'s.
    pub(super) fn distance(&self, other: &Self) -> usize {
        let (ours, theirs) = (self.slid(), other.slid());
        let mut costs: Vec<_> = (0..=theirs.len()).collect();
        for marble in ours.iter() {
            let mut diagonal = costs[0];
            costs[0] += 1;
            for (index, other) in theirs.iter().enumerate() {
                let kept = diagonal + usize::from(marble != other);
                diagonal = costs[index + 1];
                costs[index + 1] = kept.min(diagonal + 1).min(costs[index] + 1);
            }
        }
        costs[theirs.len()]
    }

    fn iced(&self, spell: Spell) -> Self {
        let turn = match spell.direction {
            Direction::Left => 0,
            Direction::Down => 2,
            Direction::Right => 4,
            Direction::Up => 6,
        };
        let is_struck = |cell| (1..=spell.distance).any(|k| cell == 4 * k * k + turn * k - 3 * k);
        Self::new(self.iter().zip(1..).map(|(&marble, cell)| marble * i64::from(!is_struck(cell))))
    }

    fn after_wave(&self) -> Option<Self> {
        let rest = Self::new(self.groups().filter(|group| group.len() < 4).flatten().copied());
        (rest.len() < self.len()).then_some(rest)
    }
}

/// The boards, without gaps, through which a right spell takes a line.
pub(super) struct Course {
    /// The line itself, after the ice, and after each wave.
    pub(super) stages: Vec<Line>,
    pub(super) regrouped: Line,
}

impl Course {
    /// The stage after the ice.
    pub(super) const ICED: usize = 1;

    pub(super) fn new(start: &Line, spell: Spell, capacity: usize) -> Self {
        let later = std::iter::successors(Some(start.iced(spell).slid()), Line::after_wave);
        let stages: Vec<_> = [start.slid()].into_iter().chain(later).collect();
        Self {
            regrouped: stages[stages.len() - 1].regrouped(capacity),
            stages: stages.iter().map(|stage| stage.cut(capacity)).collect(),
        }
    }

    /// The stage after the last wave.
    pub(super) fn exploded(&self) -> usize {
        self.stages.len() - 1
    }

    pub(super) fn boards(&self) -> impl Iterator<Item = &Line> {
        self.stages.iter().chain([&self.regrouped])
    }

    /// The latest stage that `line` may be. The regrouped board counts as one past the last.
    pub(super) fn stage_of(&self, line: &Line) -> Option<usize> {
        let marbles = line.unmarked().slid();
        let stage = self.stages.iter().rposition(|stage| *stage == marbles);
        stage.or((*line == self.regrouped).then_some(self.stages.len()))
    }
}

#[cfg(test)]
mod tests {
    use blizzard_reference::{Game, Phase};

    use super::*;

    #[test]
    fn a_course_is_the_references() {
        for case in blizzard_gen::witnesses() {
            let mut game = Game::new(case.board());
            for &spell in case.spells() {
                let start = Line::new(game.line());
                let course = Course::new(&start, spell, case.board().capacity());
                let mut boards = vec![start];
                game.cast_watched(spell, |phase, game| {
                    if matches!(phase, Phase::Slide | Phase::Regroup) {
                        boards.push(Line::new(game.line()));
                    }
                });
                assert!(course.boards().eq(&boards), "{case}");
            }
        }
    }
}
