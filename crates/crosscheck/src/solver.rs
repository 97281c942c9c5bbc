//! What is under test: the back ends, or a faulty one that a test plants.

use blizzard_core::inspect::{self, Plan, Snapshot, Solved};
use blizzard_core::{Backend, Board, Case, Game};

/// How many marbles of each colour have exploded.
pub type Counts = [u64; 3];

/// Every way in which a back end gives a result. A planted fault overrides one of them.
pub trait Solver: Sync {
    /// The back end.
    fn backend(&self) -> Backend;

    /// The counts and the answer, by the path that gives nothing else.
    fn answer(&self, case: &Case) -> (Counts, u64) {
        let tally = self.backend().solve(case);
        (tally.exploded(), tally.score())
    }

    /// That path under any plan, as [`inspect::solve`] shows it.
    fn inspect(
        &self,
        case: &Case,
        plan: Plan,
        head_start: u64,
        watch: &mut dyn FnMut(Snapshot<'_>),
    ) -> Solved {
        inspect::solve(self.backend(), case, plan, head_start, watch)
    }

    /// The counts of a game that it plays in full.
    fn counts(&self, game: &Game<'_>) -> Counts {
        game.tally().exploded()
    }

    /// The marbles of that game.
    fn marbles(&self, game: &Game<'_>) -> Vec<u8> {
        game.marbles()
    }

    /// The board of that game.
    fn board(&self, game: &Game<'_>) -> Board {
        game.board()
    }

    /// What the quick reader makes of `text`.
    fn read_quickly(&self, text: &str) -> Option<Case> {
        inspect::read_quickly(text)
    }
}

impl Solver for Backend {
    fn backend(&self) -> Backend {
        *self
    }
}
