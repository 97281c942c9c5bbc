//! The edges of the problem, each with a way to mishandle it and nothing else.

use blizzard_core::limits::OFFICIAL_MAX_SPELLS;
use blizzard_core::{Case, Direction, Spell};

use super::{Rules, Simulator};

/// An edge that tests must not only touch, but bring to the answer.
#[derive(Debug)]
pub struct Boundary {
    name: &'static str,
    pub(crate) mishandled: Rules,
}

impl Boundary {
    /// Every boundary.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// A stable name in kebab case.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether the answer to `case` changes when this boundary is mishandled.
    pub fn reaches_answer_of(&self, case: &Case) -> bool {
        self.mishandled.is_caught_by(case)
    }
}

static ALL: &[Boundary] = &[
    // A group that starts in cell 1 never explodes.
    Boundary {
        name: "first-cell",
        mishandled: Rules { spares: |_, group| group.start == 0, ..Rules::RIGHT },
    },
    // The input's top-left corner is not read.
    Boundary {
        name: "last-cell",
        mishandled: Rules {
            ice: |game, spell| {
                if game.spell == 0 {
                    game.take(game.capacity);
                }
                game.ice(spell);
            },
            ..Rules::RIGHT
        },
    },
    // Regrouping stops one pair early.
    Boundary {
        name: "last-pair",
        mishandled: Rules { regroup: |game| game.regroup_into(game.capacity - 2), ..Rules::RIGHT },
    },
    // The ice misses the last marble of the line.
    Boundary {
        name: "ice-on-last-marble",
        mishandled: Rules {
            ice: |game, spell| {
                let last = game.line.pop();
                game.ice(spell);
                game.line.extend(last);
            },
            ..Rules::RIGHT
        },
    },
    // A spell whose ice hits no marble does not regroup.
    Boundary {
        name: "ice-on-nothing",
        mishandled: Rules {
            skips: |game, spell| spell.direction.cell_at(1) > game.line.len(),
            ..Rules::RIGHT
        },
    },
    Boundary {
        name: "farthest-up",
        mishandled: Rules { ice: |game, s| stop_short(game, s, Direction::Up), ..Rules::RIGHT },
    },
    Boundary {
        name: "farthest-down",
        mishandled: Rules { ice: |game, s| stop_short(game, s, Direction::Down), ..Rules::RIGHT },
    },
    Boundary {
        name: "farthest-left",
        mishandled: Rules { ice: |game, s| stop_short(game, s, Direction::Left), ..Rules::RIGHT },
    },
    Boundary {
        name: "farthest-right",
        mishandled: Rules { ice: |game, s| stop_short(game, s, Direction::Right), ..Rules::RIGHT },
    },
    Boundary {
        name: "first-spell",
        mishandled: Rules { skips: |game, _| game.spell == 0, ..Rules::RIGHT },
    },
    Boundary {
        name: "hundredth-spell",
        mishandled: Rules {
            skips: |game, _| game.spell == OFFICIAL_MAX_SPELLS - 1,
            ..Rules::RIGHT
        },
    },
];

/// Ice that never reaches the edge of the board on one `side`.
fn stop_short(game: &mut Simulator, mut spell: Spell, side: Direction) {
    if spell == Spell::new(side, game.radius) {
        spell.distance -= 1;
    }
    game.ice(spell);
}
