//! A board as a program has it, and the boards that it should have.

use std::ops::Deref;

use blizzard_core::Case;
use blizzard_reference::{Game, Phase};

use super::checkpoint::Moment;

/// The cells from 1 on, up to the last marble, with 0 for a gap. A wrong board may hold any number.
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

    /// Without its gaps.
    pub(super) fn marbles(&self) -> Self {
        Self::new(self.iter().copied().filter(|&cell| cell != 0))
    }
}

/// The boards, without gaps, through which a spell goes.
pub(super) struct RightBoards {
    /// Before its regrouping: at its start, after the ice, and after each wave.
    pub(super) before: Vec<Line>,
    pub(super) regrouped: Line,
    /// Whether the regrouping loses marbles past the last cell.
    pub(super) overflows: bool,
}

impl RightBoards {
    /// The index of the board after the ice.
    pub(super) const ICED: usize = 1;

    /// Those of each spell of `case`.
    pub(super) fn of(case: &Case) -> Vec<Self> {
        let mut game = Game::new(case.board());
        let cast = |&spell| {
            let mut before = vec![Line::new(game.line()).marbles()];
            game.cast_watched(spell, |phase, game| {
                before.extend((phase == Phase::Slide).then(|| Line::new(game.line())));
            });
            let groups = before[before.len() - 1].chunk_by(i64::eq).count();
            let overflows = 2 * groups > case.board().capacity();
            Self { before, regrouped: Line::new(game.line()), overflows }
        };
        case.spells().iter().map(cast).collect()
    }

    /// The index of the board after the last wave.
    pub(super) fn exploded(&self) -> usize {
        self.before.len() - 1
    }

    /// The index of the board at `moment`. The regrouped one is one past the last.
    pub(super) fn index(&self, moment: Moment, round: Option<usize>) -> usize {
        let after = |waves: usize| self.exploded().min(Self::ICED + waves);
        match moment {
            Moment::Start => 0,
            Moment::Iced => after(0),
            Moment::FirstWave => after(1),
            Moment::InRound(more) => after(round.unwrap_or(0) + more),
            Moment::Exploded => self.exploded(),
            Moment::Regrouped => self.before.len(),
        }
    }

    pub(super) fn at(&self, moment: Moment, round: Option<usize>) -> &Line {
        self.before.get(self.index(moment, round)).unwrap_or(&self.regrouped)
    }
}
