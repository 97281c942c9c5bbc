//! The seams of the simulator: each is a place where real solutions go wrong.

use blizzard_core::limits::EXPLODING_GROUP;
use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_reference::{Position, spiral};

use super::Outcome;
use super::simulator::{Group, Simulator};

/// How each step is carried out. A model replaces a field or two of [`Rules::RIGHT`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// The spiral that the program walks, if not the right one.
    pub(crate) spiral: Option<WrongSpiral>,
    /// Whether a spell is passed over altogether.
    pub(crate) skips: fn(&Simulator, Spell) -> bool,
    /// The directions for d = 1 to 4, as seen along the program's spiral.
    pub(crate) aim: [Direction; 4],
    pub(crate) ice: fn(&mut Simulator, Spell),
    /// The smallest group that explodes.
    pub(crate) threshold: usize,
    /// Whether a wave misses a group that is long enough. It meets the groups from the front.
    pub(crate) spares: fn(&Simulator, &Group) -> bool,
    pub(crate) blast: fn(&mut Simulator, Group),
    pub(crate) regroup: fn(&mut Simulator),
    /// For each [`Phase`](super::Phase), whether a field that it uses was replaced.
    pub(crate) changes: [bool; 5],
}

impl Rules {
    pub(crate) const RIGHT: Self = Self {
        spiral: None,
        skips: |_, _| false,
        aim: Direction::ALL,
        ice: Simulator::ice,
        threshold: EXPLODING_GROUP,
        spares: |_, _| false,
        blast: Simulator::blast,
        regroup: Simulator::regroup,
        changes: [false; 5],
    };

    /// The game on `board`, as the program reads it.
    pub(crate) fn start(&self, board: &Board) -> Simulator {
        let mut game = Simulator::new(board);
        if let Some(spiral) = self.spiral {
            let line = board.line();
            game.line = spiral.true_cells(board.size()).iter().map(|&cell| line[cell]).collect();
        }
        game
    }

    pub(crate) fn aimed(&self, spell: Spell) -> Spell {
        Spell { direction: self.aim[spell.direction.code() - 1], ..spell }
    }

    pub(crate) fn run(&self, case: &Case) -> Outcome {
        let mut game = self.start(case.board());
        case.spells().iter().for_each(|&spell| game.cast(self, spell));
        game.outcome()
    }

    pub(crate) fn is_caught_by(&self, case: &Case) -> bool {
        self.run(case) != Self::RIGHT.run(case)
    }
}

/// The right spiral, turned or mirrored: its first two legs run these ways, not left and down.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WrongSpiral(pub(crate) [Direction; 2]);

impl WrongSpiral {
    /// For each cell along it, the index of that cell on the right spiral.
    pub(crate) fn true_cells(self, size: usize) -> Vec<usize> {
        let (right, centre) = (spiral(size), (size / 2).cast_signed());
        let mut by_rows = vec![0; size * size];
        right.iter().enumerate().for_each(|(index, at)| by_rows[at.row * size + at.column] = index);
        let [first, second] = self.0.map(|way| match way {
            Direction::Up => -size.cast_signed(),
            Direction::Down => size.cast_signed(),
            Direction::Left => -1,
            Direction::Right => 1,
        });
        let moved = |&Position { row, column }: &Position| {
            let (left, down) = (centre - column.cast_signed(), row.cast_signed() - centre);
            by_rows[(size * size / 2).strict_add_signed(left * first + down * second)]
        };
        right.iter().map(moved).collect()
    }
}
