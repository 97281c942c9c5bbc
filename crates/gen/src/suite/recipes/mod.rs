//! The tests of the suite, in order. After a change, raise [`EDITION`](super::EDITION) and run
//! `cargo xtask testdata`.

mod games;
mod large;
mod small;

use std::sync::LazyLock;

use blizzard_core::Case;

use super::search::{Finish, Opening, TestRecipe};
use crate::Subtask;
use crate::fault::{Rules, Simulator};

/// The first so many recipes are the samples.
pub(super) const SAMPLES: usize = 3;

pub(crate) fn all() -> &'static [TestRecipe] {
    static ALL: LazyLock<Vec<TestRecipe>> =
        LazyLock::new(|| [small::RECIPES, games::RECIPES, large::RECIPES].concat());
    &ALL
}

const fn test(why: &'static str, opening: Opening) -> TestRecipe {
    let (within, finish) = (Subtask::WHOLE, Finish::AsItIs);
    TestRecipe { why, opening, within, accepts: |_| true, sets_up: "", later: "", finish }
}

/// The game after the first spell.
fn opened(case: &Case) -> Simulator {
    let mut game = Simulator::new(case.board());
    game.cast(&Rules::RIGHT, case.spells()[0]);
    game
}

impl TestRecipe {
    const fn within(self, within: Subtask) -> Self {
        Self { within, ..self }
    }

    const fn accepting(self, accepts: fn(&Case) -> bool) -> Self {
        Self { accepts, ..self }
    }

    const fn setting_up(self, sets_up: &'static str) -> Self {
        Self { sets_up, ..self }
    }

    const fn then(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    const fn meeting(self, later: &'static str) -> Self {
        Self { later, ..self }
    }
}
