//! One board just after one phase, and what that phase did to it.

use std::rc::Rc;

use blizzard_core::{Case, Spell};
use blizzard_gen::{OwnBoard, Phase};
use blizzard_messages::{Lang, say};
use blizzard_reference as reference;

/// Stands for a number in a program's board that is not one digit.
const NO_DIGIT: u8 = 10;
/// So many of a program's marbles are shown past the end of the board.
const OFF_THE_BOARD: usize = 4;

/// The marbles from cell 1 to the last of them, with 0 for a gap.
type Line = Rc<[u8]>;

/// A board after `step`, with the board that it came from.
#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) step: Step,
    pub(crate) before: Line,
    pub(crate) line: Line,
    pub(crate) score: u64,
    pub(crate) gained: u64,
}

/// What led to a [`Snapshot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Start,
    Ice(Spell),
    Slide,
    /// Counted from 1 in each spell.
    Wave(usize),
    Regroup,
    /// Nothing, while the board beside this one plays a wave more.
    Wait,
    /// Nothing, because the mistake has crashed.
    Crash,
    /// Whatever a program did in this stage.
    Seen(Phase),
    /// Something that a program did unobserved.
    Unseen,
}

/// How a cell is drawn. The numbers are colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Empty,
    Marble(u8),
    /// Emptied by the ice; 0 if the ice found it empty.
    Struck(u8),
    Exploded(u8),
}

impl Snapshot {
    pub(crate) fn of(step: Step, line: &[u8]) -> Self {
        let line = trimmed(line);
        Self { step, before: line.clone(), line, score: 0, gained: 0 }
    }

    pub(crate) fn start(case: &Case) -> Self {
        Self::of(Step::Start, &case.board().line())
    }

    pub(crate) fn seen(board: &OwnBoard, capacity: usize) -> Self {
        let cells = board.line.iter().take(capacity + OFF_THE_BOARD);
        let digit = |&cell| u8::try_from(cell).map_or(NO_DIGIT, |cell| cell.min(NO_DIGIT));
        Self::of(Step::Seen(board.after), &cells.map(digit).collect::<Vec<_>>())
    }

    /// A crash has no score, and a program's is not watched.
    pub(crate) fn known_score(&self) -> Option<u64> {
        (!matches!(self.step, Step::Crash | Step::Seen(_) | Step::Unseen)).then_some(self.score)
    }

    /// The snapshot in which `step` has turned this board into `line`.
    pub(crate) fn then(&self, step: Step, line: &[u8], score: u64) -> Self {
        let gained = score.saturating_sub(self.score);
        Self { step, before: self.line.clone(), line: trimmed(line), score, gained }
    }

    /// The same board, reached by a `step` that changes nothing.
    pub(crate) fn held(&self, step: Step) -> Self {
        Self { step, before: self.line.clone(), line: self.line.clone(), gained: 0, ..*self }
    }

    /// The colour in `cell` now, or 0.
    pub(crate) fn marble(&self, cell: usize) -> u8 {
        content(&self.line, cell)
    }

    pub(crate) fn look(&self, cell: usize) -> Look {
        match (self.step, content(&self.before, cell), self.marble(cell)) {
            (_, _, colour @ 1..) => Look::Marble(colour),
            (Step::Ice(spell), was, _) if spell.cells().any(|c| c == cell) => Look::Struck(was),
            (Step::Wave(_), was @ 1.., _) => Look::Exploded(was),
            _ => Look::Empty,
        }
    }

    pub(crate) fn marble_count(&self) -> usize {
        self.line.iter().filter(|&&cell| cell != 0).count()
    }

    /// The looks of the cells from 1 to the last that is not plainly empty.
    pub(crate) fn looks(&self) -> impl Iterator<Item = (usize, Look)> {
        let last = match self.step {
            Step::Ice(spell) => spell.cells().next_back().unwrap_or(0),
            Step::Wave(_) => self.before.len(),
            _ => 0,
        };
        (1..=last.max(self.line.len())).map(|cell| (cell, self.look(cell)))
    }

    /// For each cell of the line, the cell of the earlier board that its marble came from.
    pub(crate) fn origins(&self) -> Vec<usize> {
        let mut sources = Vec::new();
        let mut cell = 1;
        for run in self.before.chunk_by(|a, b| a == b) {
            match self.step {
                _ if run[0] == 0 => {}
                Step::Slide => sources.extend(cell..cell + run.len()),
                // A pair is shown coming out of the two ends of its group.
                Step::Regroup => sources.extend([cell, cell + run.len() - 1]),
                _ => {}
            }
            cell += run.len();
        }
        let mut sources = sources.into_iter();
        let origin = |(cell, &colour)| match colour {
            0 => cell,
            _ => sources.next().unwrap_or(cell),
        };
        (1..).zip(self.line.iter()).map(origin).collect()
    }
}

impl Step {
    /// The phase of the rules, if this is one.
    pub(crate) fn phase(self) -> Option<reference::Phase> {
        match self {
            Self::Ice(_) => Some(reference::Phase::Ice),
            Self::Slide => Some(reference::Phase::Slide),
            Self::Wave(_) => Some(reference::Phase::Wave),
            Self::Regroup => Some(reference::Phase::Regroup),
            _ => None,
        }
    }

    pub(crate) fn has_board(self) -> bool {
        !matches!(self, Self::Crash | Self::Unseen)
    }

    pub(crate) fn title(self, lang: Lang) -> String {
        match self {
            Self::Start => say!(lang, "picture-start"),
            Self::Ice(_) => say!(lang, "picture-ice"),
            Self::Slide => say!(lang, "picture-slide"),
            Self::Wave(number) => say!(lang, "picture-wave", number = number),
            Self::Regroup => say!(lang, "picture-regroup"),
            Self::Wait => say!(lang, "picture-waiting"),
            Self::Crash => say!(lang, "picture-crashed"),
            Self::Seen(Phase::Read) => say!(lang, "picture-after-reading"),
            Self::Seen(Phase::Ice) => say!(lang, "picture-after-ice"),
            Self::Seen(Phase::Explode) => say!(lang, "picture-after-explosions"),
            Self::Seen(Phase::Regroup | Phase::Score) => say!(lang, "picture-after-regrouping"),
            Self::Unseen => say!(lang, "picture-unseen"),
        }
    }
}

/// How a cell that holds `colour` is written.
pub(crate) fn symbol(colour: u8) -> char {
    char::from_digit(colour.into(), 10).unwrap_or('?')
}

fn content(line: &[u8], cell: usize) -> u8 {
    cell.checked_sub(1).and_then(|index| line.get(index)).copied().unwrap_or(0)
}

fn trimmed(line: &[u8]) -> Line {
    line[..line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1)].into()
}
