//! The known mistakes. To add one, add an entry to `ALL` and run `cargo xtask testdata`.

use blizzard_core::{Board, Case};

use super::{MistakenGame, Outcome, Rules, Simulator};

/// A way in which real solutions go wrong.
#[derive(Debug)]
pub struct Mistake {
    name: &'static str,
    explanation: &'static str,
    hint: &'static str,
    pub(crate) rules: Rules,
}

impl Mistake {
    /// Every known mistake, the commonest first.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// The mistake with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|mistake| mistake.name == name)
    }

    /// A stable name in kebab case.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What goes wrong, in a sentence.
    pub fn explanation(&self) -> &'static str {
        self.explanation
    }

    /// How to put it right, in a sentence.
    pub fn hint(&self) -> &'static str {
        self.hint
    }

    /// What a program with this mistake, and no other, makes of `case`.
    pub fn run(&self, case: &Case) -> Outcome {
        self.rules.run(case)
    }

    /// The game on `board` before its first spell, to be watched phase by phase.
    pub fn play(&self, board: &Board) -> MistakenGame {
        MistakenGame { rules: self.rules, game: Simulator::new(board) }
    }

    /// Whether the mistake changes the answer to `case`.
    pub fn is_caught_by(&self, case: &Case) -> bool {
        self.rules.is_caught_by(case)
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Mistake {}

static ALL: &[Mistake] = &[
    Mistake {
        name: "stale-tail",
        explanation: "When regrouping makes the line shorter, old marbles stay on past its new end.",
        hint: "Regroup into a fresh array, or clear every cell after the last new marble.",
        rules: Rules {
            regroup: |game| {
                let old = game.line.clone();
                game.regroup();
                game.line.extend(old.iter().skip(game.line.len()));
            },
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "adjacent-blast",
        explanation: "A wave misses a group of exactly four that directly follows an exploding group.",
        hint: "After an explosion, start the next count at 1: the marble that ended one group begins the next.",
        rules: Rules {
            spares: |game, group| group.len() == 4 && game.line[..group.start].ends_with(&[0]),
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "last-cell-ignored",
        explanation: "The marble in the last cell, the top-left corner, is lost at every spell.",
        hint: "Check that the spiral, and every loop along it, includes cell N²−1.",
        rules: Rules {
            ice: |game, spell| {
                game.take(game.capacity);
                game.ice(spell);
            },
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "tail-run-missed",
        explanation: "The last group of the line never explodes.",
        hint: "A loop that acts when the colour changes must act once more when the line ends.",
        rules: Rules { spares: |game, group| game.is_last(group), ..Rules::RIGHT },
    },
    Mistake {
        name: "tail-run-not-cleared",
        explanation: "When the last group explodes it scores in full, but one of its marbles stays.",
        hint: "Check the bounds where the final group is cleared: they are off by one.",
        rules: Rules {
            blast: |game, group| {
                let colour = game.line[group.start];
                game.blast(group.clone());
                if game.is_last(&group) {
                    game.line[group.end - 1] = colour;
                }
            },
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "eager-collapse",
        explanation: "Groups explode one at a time from the front, and the line closes up after each.",
        hint: "Remove every group of four or more first, and only then slide; a stack gets the timing wrong.",
        rules: Rules { spares: |game, _| game.blasts > 0, ..Rules::RIGHT },
    },
    Mistake {
        name: "emptied-board-kept",
        explanation: "When every marble explodes, the board keeps the marbles that it had before the waves.",
        hint: "Write the line back to the board even when it is empty.",
        rules: Rules {
            regroup: |game| match game.line[..] {
                [] => game.line.clone_from(&game.before_waves),
                _ => game.regroup(),
            },
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "empty-phantom",
        explanation: "An empty line regroups into a marble of colour 1, which then multiplies.",
        hint: "Write the final group only if there is one: a count that starts at 1 invents a marble.",
        rules: Rules {
            regroup: |game| match game.line[..] {
                [] => game.line.push(1),
                _ => game.regroup(),
            },
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "tail-blast-postponed",
        explanation: "The last group waits, and explodes only in a wave in which no other group does.",
        hint: "Test the final group in the same pass as the others, before anything slides.",
        rules: Rules {
            spares: |game, group| game.is_last(group) && game.blasts > 0,
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "empty-crash",
        explanation: "The program crashes when the line is empty, or becomes so.",
        hint: "Check that a marble is left before reading the first or the last one.",
        rules: Rules {
            regroup: |game| match game.line[..] {
                [] => game.crashed = true,
                _ => game.regroup(),
            },
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "single-marble",
        explanation: "A line of exactly one marble regroups into nothing.",
        hint: "One marble is a group too: it becomes a 1 and its colour.",
        rules: Rules {
            regroup: |game| match game.line[..] {
                [_] => game.line.clear(),
                _ => game.regroup(),
            },
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "capacity-over",
        explanation: "Regrouping keeps N² marbles, one more than the board holds.",
        hint: "The shark takes a cell: cut the new line to N²−1 marbles.",
        rules: Rules { regroup: |game| game.regroup_into(game.capacity + 1), ..Rules::RIGHT },
    },
    Mistake {
        name: "last-group-dropped",
        explanation: "Regrouping forgets the last group.",
        hint: "After the loop, write the size and colour of the group that was still being counted.",
        rules: Rules {
            regroup: |game| {
                game.pop_group();
                game.regroup();
            },
            ..Rules::RIGHT
        },
    },
    Mistake {
        name: "exactly-four",
        explanation: "Only groups of exactly four explode, and longer ones stay.",
        hint: "Count to the end of the group, then test its size with >= 4.",
        rules: Rules { spares: |_, group| group.len() > 4, ..Rules::RIGHT },
    },
    Mistake {
        name: "threshold-three",
        explanation: "Groups of three explode too.",
        hint: "A group needs four marbles: check where the count starts and what it is compared with.",
        rules: Rules { threshold: 3, ..Rules::RIGHT },
    },
    Mistake {
        name: "single-wave",
        explanation: "A spell has one wave at most, so groups that form after it stay.",
        hint: "Explode and slide again and again, until a pass finds no group of four.",
        rules: Rules { spares: |game, _| game.waves > 0, ..Rules::RIGHT },
    },
    Mistake {
        name: "ice-scored",
        explanation: "Marbles that the ice destroys are added to the score.",
        hint: "Only exploded marbles score here, unlike in CodeTree's version of the problem.",
        rules: Rules {
            ice: |game, spell| {
                game.score += spell.cells().map(|cell| u64::from(game.take(cell))).sum::<u64>();
            },
            ..Rules::RIGHT
        },
    },
];
