//! Holding a failing run against the program's own habits, to find the first wrong board.

use blizzard_core::Case;
use blizzard_gen::Phase;

use super::checkpoint::{BoardVariable, Checkpoint, Habits, Moment};
use super::flow::{Kind, Node, Rest};
use super::line::{Line, RightBoards};
use super::trace::Trace;
use super::{Code, Place, Symptom, Unplaced};

/// One spell of the failing run.
struct Cast<'t, 'a> {
    habits: &'t Habits<'a>,
    trace: &'t Trace<'a>,
    size: usize,
    /// Counted from 1.
    number: usize,
    due: &'t RightBoards,
    round: &'t Node<'a>,
    rests: Vec<Rest<'t, 'a>>,
}

/// What a variable held at one of its checkpoints.
struct Check<'a> {
    /// An index into the rests.
    rest: usize,
    /// An index into the right boards of the spell.
    moment: usize,
    phase: Phase,
    reading: BoardVariable<'a>,
    line: Option<Line>,
    is_right: bool,
}

pub(super) fn first_wrong_board(
    case: &Case,
    trace: &Trace<'_>,
    run: &Node<'_>,
    habits: &Habits<'_>,
) -> Result<Place, Unplaced> {
    let (due, size) = (RightBoards::of(case), case.board().size());
    let rounds = &run.longest_loop_at(habits.spell_loop).ok_or(Unplaced::Unclear)?.children;
    let casts = (1..).zip(due.iter().zip(rounds)).map(|(number, (due, round))| Cast {
        habits,
        trace,
        size,
        number,
        due,
        round,
        rests: round.rests(),
    });
    let casts: Vec<_> = casts.collect();
    let first_fault = |doubt| {
        casts.iter().enumerate().find_map(|(index, cast)| {
            // The last regrouping cannot change the answer, and some programs leave it out.
            let matters = |it: &Place| cast.number < due.len() || it.phase != Some(Phase::Regroup);
            let place = cast.first_fault(doubt).filter(matters)?;
            let previous = index.checked_sub(1).map(|index| &casts[index]);
            Some(previous.and_then(|it| it.overflow(cast, &place)).unwrap_or(place))
        })
    };
    let (first, last) = casts.first().zip(casts.last()).ok_or(Unplaced::Unclear)?;
    if let Some((variable, line)) = first.wrong_board(first.round.steps.start, &due[0].before[0]) {
        let place = Place::in_code(Code::default(), Symptom::board(variable, Some(line)));
        return Ok(Place { phase: Some(Phase::Read), ..place });
    }
    let stops_early = due[last.number..].iter().any(|it| it.exploded() > RightBoards::ICED);
    // A marble that was kept beyond the last cell can explode without ever being seen.
    let is_all_seen =
        habits.furthest >= Moment::Exploded && !due.iter().rev().skip(1).any(|it| it.overflows);
    first_fault(Doubt::Lasting)
        .or_else(|| stops_early.then(|| last.place(None, last.last_line(), Symptom::StopsEarly)))
        .or_else(|| first_fault(Doubt::Any))
        .or_else(|| is_all_seen.then(Place::sum))
        .ok_or(Unplaced::Unclear)
}

/// Which wrong boards count.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    /// A list may be out of step and do no harm, so only those after which no later moment is right.
    Lasting,
    /// A marble too many may explode and leave the board right, and the score wrong.
    Any,
}

impl<'a> Cast<'_, 'a> {
    /// A board that is not `right` at `time`, however it is read.
    fn wrong_board(&self, time: usize, right: &Line) -> Option<(&'a str, Line)> {
        let boards = self.habits.boards.iter();
        let read = boards.filter_map(|it| Some((it.name, it.at(self.trace, time, self.size)?)));
        let read: Vec<_> = read.collect();
        let is_right =
            |name: &str| read.iter().any(|(other, line)| *other == name && line == right);
        read.iter().find(|(name, _)| !is_right(name)).cloned()
    }

    fn checks(&self) -> Vec<Check<'a>> {
        let mut checks: Vec<Check<'a>> = Vec::new();
        for (index, rest) in self.rests.iter().enumerate() {
            for checkpoint in self.habits.checkpoints.iter().filter(|it| it.path == rest.path) {
                let Checkpoint { reading, moment, .. } = *checkpoint;
                let line = reading.at(self.trace, rest.node.steps.end, self.size);
                let is_right = checkpoint.accepts(line.as_ref(), self.due, rest.round);
                let phase = match (moment, rest.round) {
                    (Moment::Start | Moment::Iced, _) | (Moment::InRound(0), Some(0)) => Phase::Ice,
                    (Moment::Regrouped, _) => Phase::Regroup,
                    _ => Phase::Explode,
                };
                let moment = self.due.index(moment, rest.round);
                // One right reading of a variable is enough.
                match checks
                    .iter_mut()
                    .rfind(|it| (it.rest, it.reading.name) == (index, reading.name))
                {
                    Some(known) => known.is_right |= is_right,
                    None => {
                        checks.push(Check { rest: index, moment, phase, reading, line, is_right });
                    }
                }
            }
        }
        checks.retain(|check| check.line.is_some());
        checks
    }

    fn first_fault(&self, doubt: Doubt) -> Option<Place> {
        let (checks, end) =
            (self.checks(), self.wrong_board(self.round.steps.end, &self.due.regrouped));
        let counts = |(index, check): &(usize, &Check<'_>)| {
            let recovers = |it: &Check<'_>| {
                it.is_right
                    && it.moment > check.moment
                    && it.line.as_ref().is_some_and(|it| !it.is_empty())
            };
            !check.is_right
                && (end.is_some() || check.phase != Phase::Regroup)
                && (doubt == Doubt::Any || !checks[*index..].iter().any(recovers))
        };
        if let Some((index, check)) = checks.iter().enumerate().find(counts) {
            let last_right = checks[..index].iter().rfind(|it| it.is_right && it.rest < check.rest);
            let follows = |it: Phase| it as usize + 1 >= check.phase as usize;
            let phase = Some(check.phase)
                .filter(|_| follows(last_right.map_or(Phase::Read, |it| it.phase)));
            let first = last_right.map_or(0, |it| it.rest + 1);
            // The list that was last right may have been spoilt on the way, and only handed on.
            let is_spoilt = |&rest: &usize| {
                let line = last_right.and_then(|it| {
                    it.reading.at(self.trace, self.rests[rest].node.steps.end, self.size)
                });
                line.is_some() && line == check.line && last_right.is_some_and(|it| it.line != line)
            };
            let code = self.code(
                first,
                (first..check.rest).find(is_spoilt).unwrap_or(check.rest),
                phase.is_some(),
            );
            return Some(self.place(
                phase,
                code,
                Symptom::board(check.reading.name, check.line.clone()),
            ));
        }
        let (variable, line) = end?;
        Some(match self.habits.furthest {
            Moment::Regrouped => self.regrouping(variable, Some(line)),
            _ => self.never_right(&checks, variable, line),
        })
    }

    /// The code that writes the regrouped board to `variable`, or the test that kept it from running.
    fn regrouping(&self, variable: &str, line: Option<Line>) -> Place {
        let writes =
            |it: &&Checkpoint<'_>| it.moment == Moment::Regrouped && it.reading.name == variable;
        let path = self.habits.checkpoints.iter().find(writes).map_or(&[][..], |it| &it.path);
        let shared =
            |rest: &Rest<'_, '_>| rest.path.iter().zip(path).take_while(|(a, b)| a == b).count();
        let is_before =
            |rest: &&Rest<'_, '_>| rest.path.len() == shared(rest) + 1 && *rest.path < *path;
        let (code, is_skipped) = match self.rests.iter().position(|rest| rest.path == path) {
            Some(index) => (self.code(index, index, true), false),
            None => {
                let test = self.rests.iter().filter(is_before).max_by_key(|rest| shared(rest));
                (test.map_or_else(Code::default, |rest| Code::of(rest.node)), test.is_some())
            }
        };
        let symptom = Symptom::Board {
            variable: Some(variable.to_owned()),
            cells: line.map(|it| it.to_vec()),
            is_skipped,
        };
        self.place(Some(Phase::Regroup), code, symptom)
    }

    /// For a bug that strikes in every game: the step after the last that is ever right.
    fn never_right(&self, checks: &[Check<'_>], variable: &str, line: Line) -> Place {
        let from = checks.iter().rfind(|it| it.is_right).map_or(0, |it| it.rest + 1);
        let changes_a_board = |rest: &Rest<'_, '_>| {
            let steps = &rest.node.steps;
            let least = self.due.before[self.due.exploded()].len().min(self.due.regrouped.len());
            let mut changed = self.trace.alive_at(steps.end).filter(|it| it.is_changed_by(steps));
            changed.any(|it| {
                it.at(steps.end).is_some_and(|value| {
                    value.items().is_some_and(|it| it.len() >= least.min(self.size))
                })
            })
        };
        let next = (from..self.rests.len()).find(|&index| changes_a_board(&self.rests[index]));
        let has_slid =
            self.habits.checkpoints.iter().any(|it| it.moment >= Moment::Iced && it.is_closed);
        let (phase, next) = match self.habits.furthest {
            Moment::Start => (Some(Phase::Ice), next),
            Moment::Iced if !has_slid && next.is_some() => (None, next),
            Moment::Iced => (Some(Phase::Explode), next),
            // Some waves are right, so what is missing is no code that ran.
            Moment::FirstWave | Moment::InRound(_) => (Some(Phase::Explode), None),
            Moment::Exploded | Moment::Regrouped => (Some(Phase::Regroup), next),
        };
        let code = next.map_or_else(Code::default, |index| self.code(index, index, true));
        let is_idle =
            phase == Some(Phase::Explode) && line.marbles() == self.due.before[RightBoards::ICED];
        let cells = Some(line).filter(|_| is_idle || matches!(phase, None | Some(Phase::Regroup)));
        let symptom = match Symptom::board(variable, cells) {
            Symptom::Board { cells, .. } if is_idle && self.due.exploded() > RightBoards::ICED => {
                Symptom::NothingExplodes { cells }
            }
            symptom => symptom,
        };
        self.place(phase, code, symptom)
    }

    /// A marble that this spell kept beyond the board's last cell shows only when the next slides it in.
    fn overflow(&self, next: &Self, seen: &Place) -> Option<Place> {
        let Symptom::Board { cells: Some(cells), .. } = &seen.symptom else { return None };
        let (marbles, right) = (Line::new(cells.clone()).marbles(), &next.due.before);
        // Regrouping never makes four in a row, so those are a group that failed to explode.
        let is_regrouped = |more: &[i64]| more.chunk_by(i64::eq).all(|group| group.len() < 4);
        let has_more = |right: &Line| {
            marbles.strip_prefix(&right[..]).is_some_and(|it| !it.is_empty() && is_regrouped(it))
        };
        let is_overflow = self.due.overflows
            && seen.phase != Some(Phase::Regroup)
            && right[RightBoards::ICED..].iter().any(has_more);
        is_overflow.then(|| self.regrouping(self.habits.boards[0].name, None))
    }

    /// The code of the rests `first..=last`, of which the last left a wrong board. If they lie in
    /// several functions, the last is named only when it `is_one_phase` that they do.
    fn code(&self, first: usize, last: usize, is_one_phase: bool) -> Code {
        let nodes = Vec::from_iter(self.rests[first..=last].iter().map(|rest| rest.node));
        // A line that only stores a function's result is not where that result went wrong.
        let node = match nodes[..] {
            [.., call, line]
                if line.kind == Kind::Line && call.kind == Kind::Call && call.has_loop() =>
            {
                call
            }
            _ => self.rests[last].node,
        };
        let (here, elsewhere): (Vec<&Node<'_>>, Vec<_>) = nodes
            .iter()
            .filter(|it| it.kind == Kind::Loop)
            .partition(|it| it.function == node.function);
        if !is_one_phase && !elsewhere.is_empty() {
            return Code::default();
        }
        let first_line = here.iter().map(|it| it.line).fold(node.line, usize::min);
        Code { span: [first_line, node.last_line], ..Code::of(node) }
    }

    /// The line on which the program left its loop.
    fn last_line(&self) -> Code {
        self.round.children.last().map_or_else(Code::default, Code::of)
    }

    fn place(&self, phase: Option<Phase>, code: Code, symptom: Symptom) -> Place {
        Place { spell: Some(self.number), phase, code, symptom }
    }
}
