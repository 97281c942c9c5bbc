//! Placing a bug: the spell, the phase and the line at which a program first goes wrong.
//!
//! The evidence is a watcher's trace, the boards that a program prints, or a traceback. Each field of
//! a [`Place`] stays empty unless the evidence bears it out, since a false place costs a learner more
//! than none. `docs/placing.md` has the method and the trace's format.
//!
//! A `trace` becomes a `flow` of calls and loops. `game` finds the spells and the board in it, on a
//! `track` of one variable's `value`s. In the first wrong spell, `blame` weighs the `sighting`s.
//! The places of several failures then `vote`.

mod blame;
mod flow;
mod game;
mod inquiry;
mod line;
mod notes;
mod printed;
mod sighting;
mod stage;
mod trace;
mod traceback;
mod track;
mod value;

use blizzard_core::Case;
use blizzard_gen::{OwnBoard, Phase};
use serde::Serialize;

use flow::Node;
use game::{Followed, Game};
use inquiry::Inquiry;
pub(crate) use stage::{locate, overrun};
use trace::Trace;

/// On a board up to this size, any program that ends does so within a trace.
const SMALL: usize = 11;

/// Where a program first goes wrong on one input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    /// Counted from 1.
    pub spell: Option<usize>,
    /// The part of that spell.
    pub phase: Option<Phase>,
    /// The code that ran then.
    #[serde(flatten)]
    pub code: Code,
    /// What goes wrong there.
    #[serde(skip)]
    pub symptom: Symptom,
}

/// A place in the source.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Code {
    /// Without its class.
    pub function: Option<String>,
    /// Counted from 1.
    pub line: Option<usize>,
    /// Where the loop that starts at `line` ends.
    #[serde(skip)]
    last_line: usize,
}

/// What goes wrong at a [`Place`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// The board is wrong.
    Board {
        /// The variable that holds it, or `None` if it was printed.
        variable: Option<String>,
        /// Its cells from 1 on, after the phase or else after the spell, if they were seen.
        cells: Option<Vec<i64>>,
    },
    /// The board is wrong on so many other inputs, which agree on where.
    Elsewhere(usize),
    /// Only the sum is wrong.
    Sum,
    /// The program crashes, perhaps for a reason that a sanitizer gave.
    Crash(Option<String>),
    /// The program stays in a loop.
    Hang,
}

/// Why no place is claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Unplaced {
    /// There is no watcher for the program, and it prints no boards.
    NoWatcher,
    /// The watched run came to something else.
    AnsweredDifferently,
    /// The watched run was too long to record.
    TooLong,
    /// No variable was seen to hold the board.
    NoBoard,
    /// The board was found, but the evidence does not single out a spell.
    Unclear,
    /// What was found is not the mistake that was named.
    AnotherBug,
}

/// An index outside its array, in C or C++.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Overrun {
    /// Where it is used.
    #[serde(flatten)]
    pub code: Code,
    /// What the sanitizer said.
    pub finding: Option<String>,
    /// The input on which it happens.
    pub input: String,
}

impl Place {
    /// Where the board goes wrong in the `trace` of a run that gave a wrong answer to `case`.
    pub fn of_answer(case: &Case, trace: &str) -> Result<Self, Unplaced> {
        let trace = Trace::parse(trace);
        let missing = if trace.is_cut { Unplaced::TooLong } else { Unplaced::NoBoard };
        let (game, followed) = Game::find(&trace, case, !trace.is_cut).ok_or(missing)?;
        let spells = case.spells().len();
        let Followed { board, wrong_after, is_read } = followed;
        let at = |spell, phase, code, cells: Option<line::Line>| Self {
            spell,
            phase,
            code,
            symptom: Symptom::Board {
                variable: Some(board.variable.name.to_owned()),
                cells: cells.map(|line| line.to_vec()),
            },
        };
        let spell = match wrong_after {
            Some(0) => {
                return Ok(at(
                    None,
                    Some(Phase::Read),
                    Code::default(),
                    board.uncut(game.after(0)),
                ));
            }
            Some(spell) => spell,
            None if trace.is_cut => return Err(Unplaced::TooLong),
            None if game.is_complete() => return Ok(Self::sum()),
            None => return Err(Unplaced::Unclear),
        };
        let inquiry = Inquiry::new(&game, board, spell - 1);
        let blame = inquiry.blame();
        match blame.phase {
            // The last regrouping cannot change the answer, and some programs leave it out.
            Some(Phase::Regroup) if spell == spells => {
                inquiry.ends_exploded().then(Self::sum).ok_or(Unplaced::Unclear)
            }
            // A list that only the ice strikes may be a leftover, and not the board.
            None if !(is_read || spell > 1 || inquiry.shows_progress()) => Err(Unplaced::Unclear),
            phase => {
                let cells = phase.and(blame.board).or_else(|| board.uncut(game.after(spell)));
                Ok(at(Some(spell), phase, Code::shared_by(&blame.suspects), cells))
            }
        }
    }

    /// Where the boards go wrong that a program printed among its `output` for `case`.
    pub fn of_printed(case: &Case, output: &str) -> Option<Self> {
        printed::place(case, output)
    }

    /// Where the `report` of a runtime or a sanitizer says that the file of this `name` crashed.
    pub fn of_crash(report: &str, name: &str) -> Option<Self> {
        let symptom = Symptom::Crash(traceback::finding(report).map(str::to_owned));
        Some(Self { spell: None, phase: None, code: traceback::innermost(report, name)?, symptom })
    }

    /// The loop in which the watcher found a program stuck when it cut the `trace` short.
    pub fn of_hang(case: &Case, trace: &str) -> Option<Self> {
        let trace = Trace::parse(trace);
        // On a large board, a loop that ends may be as long. So may a game of many spells.
        let is_endless = |node: &&Node| {
            trace.is_cut && case.board().size() <= SMALL && node.repeats() > 8 + case.spells().len()
        };
        let code = Code::shared_by(&[trace.root.endless_loop().filter(is_endless)?]);
        Some(Self { spell: None, phase: None, code, symptom: Symptom::Hang })
    }

    /// With the spell and the phase in which the `trace` of the same crash or hang ends.
    #[must_use]
    pub fn during(self, case: &Case, trace: &str) -> Self {
        let trace = Trace::parse(trace);
        let Some((game, followed)) = Game::find(&trace, case, false) else { return self };
        let spell = game.rounds.len();
        let is_exploding = followed.wrong_after.is_none()
            && Inquiry::new(&game, followed.board, spell - 1).is_exploding();
        Self { spell: Some(spell), phase: is_exploding.then_some(Phase::Explode), ..self }
    }

    pub(crate) fn own_board(&self) -> Option<OwnBoard> {
        let Symptom::Board { cells: Some(cells), .. } = &self.symptom else { return None };
        let after = self.phase.unwrap_or(Phase::Regroup);
        Some(OwnBoard { spell: self.spell.unwrap_or(1), after, line: cells.clone() })
    }

    fn sum() -> Self {
        Self {
            spell: None,
            phase: Some(Phase::Score),
            code: Code::default(),
            symptom: Symptom::Sum,
        }
    }
}

impl Code {
    /// The function if all `suspects` are in one, and the line if they are one.
    fn shared_by(suspects: &[&Node<'_>]) -> Self {
        let Some(first) = suspects.first() else { return Self::default() };
        let is_one_function = suspects.iter().all(|node| node.function == first.function);
        let is_one_line = suspects.iter().all(|node| node.line == first.line);
        Self {
            function: (is_one_function && !first.function.is_empty())
                .then(|| first.function.to_owned()),
            line: Some(first.line).filter(|&line| is_one_line && line > 0),
            last_line: first.last_line,
        }
    }
}

impl Overrun {
    /// The one in the sanitizers' `report` on the file of this `name`, if that is what they found.
    pub fn find(report: &str, name: &str, input: &str) -> Option<Self> {
        let code =
            traceback::innermost(report, name).filter(|_| traceback::is_out_of_bounds(report))?;
        Some(Self {
            code,
            finding: traceback::finding(report).map(str::to_owned),
            input: input.to_owned(),
        })
    }
}
