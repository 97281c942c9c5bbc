//! Learning where a program holds the right board when all goes well.
//!
//! The program is watched on a few plain games, whose boards are too full to be matched by chance. A
//! *checkpoint* is a point in its code at which one variable held the same moment of the first spell
//! in all of them. Only right boards teach anything, so a board that is half rewritten never misleads.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::LazyLock;

use blizzard_core::Case;
use blizzard_gen::draft::CaseDraft;

use super::flow::{Kind, Loops, Node, Rest};
use super::line::{Line, RightBoards};
use super::trace::Trace;
use super::value::{Value, View};

/// One for each direction. The first spell sets off a chain in the middle of the line, which then
/// grows and does not overflow: no corner is touched.
pub static PLAIN_GAMES: LazyLock<[Case; 4]> = LazyLock::new(|| {
    [
        "7; 123121123232123221122322112212; 1,2 2,1 4,2",
        "7; 232231233311121321322122212123; 2,2 2,1 4,2",
        "7; 221233221311122331321312321313; 3,2 2,1 4,2",
        "7; 131121133312131312232331311323; 4,2 2,1 4,2",
    ]
    .map(|text| CaseDraft::parse(text).and_then(|draft| draft.case()).expect("these are cases"))
});

/// The loop over the spells is among the longest.
const MAX_LOOPS: usize = 12;
/// No solution changes more lists in one step, or has more numbers that could be a length.
const MAX_LISTS: usize = 16;
const MAX_NUMBERS: usize = 32;

/// What is known of how a program plays.
pub(super) struct Habits<'a> {
    /// The first line of its loop over the spells.
    pub(super) spell_loop: usize,
    /// What carries the game from one spell to the next.
    pub(super) boards: Vec<BoardVariable<'a>>,
    pub(super) checkpoints: Vec<Checkpoint<'a>>,
    /// The last moment that was seen right. If that is not the regrouping, the bug strikes in every game.
    pub(super) furthest: Moment,
}

#[derive(Clone, PartialEq)]
pub(super) struct Checkpoint<'a> {
    /// That of a [`Rest`].
    pub(super) path: Vec<usize>,
    pub(super) reading: BoardVariable<'a>,
    pub(super) moment: Moment,
    /// Whether the marbles have slid by then.
    pub(super) is_closed: bool,
}

/// A variable, and a way to read a board out of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct BoardVariable<'a> {
    pub(super) name: &'a str,
    view: View,
    /// The variable that says how many items are in use, and what to add to it.
    length: Option<(&'a str, i64)>,
}

/// How far a spell has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Moment {
    Start,
    Iced,
    FirstWave,
    /// In a loop over the waves: as many as its earlier rounds, and this many more.
    InRound(usize),
    Exploded,
    Regrouped,
}

/// The first spell of a plain game, as the program played it.
struct Played<'t, 'a> {
    trace: &'t Trace<'a>,
    size: usize,
    due: RightBoards,
    round: &'t Node<'a>,
    rests: Vec<Rest<'t, 'a>>,
}

impl<'a> Habits<'a> {
    /// From a trace of each of the [`PLAIN_GAMES`].
    pub(super) fn learn(traces: &[Trace<'a>], loops: &Loops) -> Option<Self> {
        let runs: Vec<_> = traces.iter().map(|trace| Node::of_run(&trace.steps, loops)).collect();
        let may_be_spells =
            |it: &&Node<'_>| it.kind == Kind::Loop && (1..=4).contains(&it.children.len());
        let mut candidates: Vec<_> = runs.first()?.all().filter(may_be_spells).collect();
        candidates.sort_by_key(|node| Reverse(node.steps.len()));
        candidates.iter().take(MAX_LOOPS).find_map(|candidate| {
            let games =
                traces.iter().zip(&runs).zip(&*PLAIN_GAMES).filter_map(|((trace, run), case)| {
                    let round = run.longest_loop_at(candidate.line)?.children.first()?;
                    let (size, due) = (case.board().size(), RightBoards::of(case).swap_remove(0));
                    Some(Played { trace, size, due, round, rests: round.rests() })
                });
            Self::of_games(candidate.line, games.collect())
        })
    }

    fn of_games(spell_loop: usize, games: Vec<Played<'_, 'a>>) -> Option<Self> {
        let mut games: Vec<_> = games.into_iter().map(|game| (game.checkpoints(), game)).collect();
        let reached = |found: &[Checkpoint<'_>]| {
            found.iter().map(|it| it.moment).max().unwrap_or(Moment::Start)
        };
        // A game that the bug has struck early has nothing to teach.
        let furthest = games.iter().map(|(found, _)| reached(found)).max()?;
        games.retain(|(found, _)| reached(found) == furthest);
        let (found, games): (Vec<_>, Vec<_>) = games.into_iter().unzip();

        let mut checkpoints = found.into_iter().next()?;
        checkpoints.retain(|checkpoint| games.iter().all(|game| game.keeps(checkpoint)));
        let steps = &games[0].round.steps;
        let mut boards = games[0].readings(steps, steps.start, &games[0].due.before[0]);
        boards.retain(|board| {
            games.iter().all(|game| {
                let holds = |time, right: &Line| {
                    board.at(game.trace, time, game.size).as_ref() == Some(right)
                };
                holds(game.round.steps.start, &game.due.before[0])
                    && (furthest < Moment::Regrouped
                        || holds(game.round.steps.end, &game.due.regrouped))
            })
        });
        // An index may happen to stop at the last marble. A board's length is one that lasts.
        checkpoints.retain(|Checkpoint { reading, .. }| {
            let mut same = boards.iter().filter(|board| board.name == reading.name).peekable();
            reading.length.is_none()
                || same.peek().is_none()
                || same.any(|it| it.length == reading.length)
        });
        (!boards.is_empty()).then_some(Self { spell_loop, boards, checkpoints, furthest })
    }
}

impl<'a> Played<'_, 'a> {
    /// Those that this game alone bears out.
    fn checkpoints(&self) -> Vec<Checkpoint<'a>> {
        let mut found = Vec::new();
        for rest in self.rests.iter().filter(|rest| rest.round.is_none_or(|round| round < 2)) {
            let (steps, path) = (&rest.node.steps, &rest.path);
            let moments = match rest.round {
                Some(_) => &[Moment::InRound(0), Moment::InRound(1)][..],
                None => &[
                    Moment::Start,
                    Moment::Iced,
                    Moment::FirstWave,
                    Moment::Exploded,
                    Moment::Regrouped,
                ],
            };
            for &moment in moments {
                for reading in self.readings(steps, steps.end, self.due.at(moment, rest.round)) {
                    let is_closed = self
                        .boards_at(path, reading)
                        .all(|(_, line)| line.is_some_and(|it| !it.has_gaps()));
                    let checkpoint = Checkpoint { path: path.clone(), reading, moment, is_closed };
                    if !found.contains(&checkpoint) && self.keeps(&checkpoint) {
                        found.push(checkpoint);
                    }
                }
            }
        }
        found
    }

    fn keeps(&self, checkpoint: &Checkpoint<'a>) -> bool {
        let mut boards = self.boards_at(&checkpoint.path, checkpoint.reading).peekable();
        boards.peek().is_some()
            && boards.all(|(round, line)| checkpoint.accepts(line.as_ref(), &self.due, round))
    }

    fn boards_at(
        &self,
        path: &[usize],
        reading: BoardVariable<'a>,
    ) -> impl Iterator<Item = (Option<usize>, Option<Line>)> {
        let rests = self.rests.iter().filter(move |rest| rest.path == path);
        rests.map(move |rest| (rest.round, reading.at(self.trace, rest.node.steps.end, self.size)))
    }

    /// The ways to read the `right` marbles, at `time`, out of the lists that the `steps` changed.
    fn readings(&self, steps: &Range<usize>, time: usize, right: &Line) -> Vec<BoardVariable<'a>> {
        let numbers = self.trace.alive_at(time).filter(|it| !it.is_list());
        let numbers = numbers.filter_map(|it| Some((it.name, it.at(time)?.number()?)));
        let numbers: Vec<_> = numbers.filter(|&(_, number)| number > 2).take(MAX_NUMBERS).collect();
        let lists = self.trace.alive_at(time).filter(|it| it.is_list() && it.is_changed_by(steps));
        let mut readings = Vec::new();
        for (name, value) in lists.take(MAX_LISTS).filter_map(|it| Some((it.name, it.at(time)?))) {
            let gaps = |view: View, length: i64| {
                let line =
                    read(view, &value, self.size, length).filter(|it| it.marbles() == *right)?;
                Some(line.len() - right.len())
            };
            // An unused first item is no gap, so the view with the fewest is the one that is meant.
            let best = |length, views: &mut dyn Iterator<Item = View>| {
                views
                    .filter_map(|view| Some((gaps(view, length)?, view)))
                    .min_by_key(|it| it.0)
                    .map(|it| it.1)
            };
            readings.extend(best(i64::MAX, &mut View::all()).map(|view| BoardVariable {
                name,
                view,
                length: None,
            }));
            for (&(number, length), more) in numbers.iter().flat_map(|it| [(it, 0), (it, 1)]) {
                // A mere counter seldom ends just at the last marble.
                let is_tight = |view: &View| {
                    view.may_have_length() && gaps(*view, length - 1 + more).is_none()
                };
                let view = best(length.saturating_add(more), &mut View::all().filter(is_tight));
                readings.extend(view.map(|view| BoardVariable {
                    name,
                    view,
                    length: Some((number, more)),
                }));
            }
        }
        readings
    }
}

impl Checkpoint<'_> {
    /// Whether `line` is what should be here, in this `round` of a loop over the waves.
    pub(super) fn accepts(
        &self,
        line: Option<&Line>,
        due: &RightBoards,
        round: Option<usize>,
    ) -> bool {
        line.is_some_and(|line| {
            line.marbles() == *due.at(self.moment, round) && !(self.is_closed && line.has_gaps())
        })
    }
}

impl BoardVariable<'_> {
    /// The board of this `size` at `time`, if the variable then exists and has that form.
    pub(super) fn at(self, trace: &Trace<'_>, time: usize, size: usize) -> Option<Line> {
        let length = match self.length {
            Some((number, more)) => trace.value(number, time)?.number()?.saturating_add(more),
            None => i64::MAX,
        };
        read(self.view, &trace.value(self.name, time)?, size, length)
    }
}

fn read(view: View, value: &Value, size: usize, length: i64) -> Option<Line> {
    let length = usize::try_from(length.max(0)).unwrap_or(usize::MAX);
    Some(view.read(value, size, length)?.cut(size * size - 1))
}

#[test]
fn the_plain_games_are_plain() {
    for case in &*PLAIN_GAMES {
        let RightBoards { before, regrouped, overflows } = &RightBoards::of(case)[0];
        assert!(case.check_official().is_ok() && before.len() >= 4, "{case}");
        assert!(regrouped.len() > before[0].len() && !overflows, "{case}");
    }
}
