//! The phases of a game as snapshots, and two games in step as frames.

use std::iter;

use blizzard_core::{Case, Spell};
use blizzard_gen::{MistakenGame, OwnBoard, Phase};
use blizzard_reference::{self as reference, Game};

use crate::frame::Frame;
use crate::snapshot::{Snapshot, Step};

/// A game that shows each phase of a spell: its kind, the line and the score.
type Watcher<'a> = &'a mut dyn FnMut(reference::Phase, &[u8], u64);

/// The phases of each spell of `case`. It is played a spell at a time, as far as it is read.
fn spells(
    case: &Case,
    mut cast: impl FnMut(Spell, Watcher<'_>),
) -> impl Iterator<Item = Vec<Snapshot>> {
    let mut last = Snapshot::start(case);
    case.spells().iter().map(move |&spell| {
        let (mut snapshots, mut waves) = (Vec::new(), 0);
        cast(spell, &mut |phase, line, score| {
            waves += usize::from(phase == reference::Phase::Wave);
            let step = match phase {
                reference::Phase::Ice => Step::Ice(spell),
                reference::Phase::Slide => Step::Slide,
                reference::Phase::Wave => Step::Wave(waves),
                reference::Phase::Regroup => Step::Regroup,
            };
            last = last.then(step, line, score);
            snapshots.push(last.clone());
        });
        snapshots
    })
}

/// What the reference does in each spell.
pub(crate) fn right(case: &Case) -> impl Iterator<Item = Vec<Snapshot>> {
    let mut game = Game::new(case.board());
    spells(case, move |spell, watch| {
        game.cast_watched(spell, |phase, game| watch(phase, &game.line(), game.score()));
    })
}

/// The right game, and `model` in step with it: the one with fewer waves waits, and they regroup
/// together.
pub(crate) fn beside_model(
    case: &Case,
    model: Option<MistakenGame>,
) -> impl Iterator<Item = Frame> {
    let start = Snapshot::start(case);
    let first = Frame { spell: 1, wrong: model.is_some().then(|| start.clone()), right: start };
    let mut right = right(case).flatten().peekable();
    let mut wrong = model.map(|mut game| {
        spells(case, move |spell, watch| game.cast_watched(spell, watch)).flatten().peekable()
    });
    let waits = |own, other: Option<Step>| own == Step::Regroup && other.is_some_and(|s| s != own);
    iter::successors(Some(first), move |last| {
        let right_step = right.peek()?.step;
        let wrong_step = wrong.as_mut().and_then(|trace| Some(trace.peek()?.step));
        Some(Frame {
            spell: last.spell + usize::from(last.right.step == Step::Regroup),
            right: match waits(right_step, wrong_step) {
                true => last.right.held(Step::Wait),
                false => right.next()?,
            },
            wrong: last.wrong.as_ref().zip(wrong.as_mut()).map(|(last, trace)| {
                let idle = if wrong_step.is_some() { Step::Wait } else { Step::Crash };
                let next = trace.next_if(|snapshot| !waits(snapshot.step, Some(right_step)));
                next.unwrap_or_else(|| last.held(idle))
            }),
        })
    })
}

/// The right game, and a program's `board` beside the phase that it should equal.
pub(crate) fn beside_program(case: &Case, board: &OwnBoard) -> impl Iterator<Item = Frame> {
    let start = iter::once((1, vec![Snapshot::start(case)]));
    start.chain((1..).zip(right(case))).flat_map(move |(spell, phases)| {
        let unseen = |right| Frame { spell, right, wrong: Some(Snapshot::of(Step::Unseen, &[])) };
        let mut frames: Vec<_> = phases.into_iter().map(unseen).collect();
        if board.spell == spell {
            let own = Snapshot::seen(board, case.board().capacity());
            if let Some(frame) = counterpart(&mut frames, board.after, &own) {
                frame.wrong = Some(own);
            }
        }
        frames
    })
}

/// The one of `frames`, which are the start or one spell, in which `phase` ends.
fn counterpart<'a>(frames: &'a mut [Frame], phase: Phase, own: &Snapshot) -> Option<&'a mut Frame> {
    let distance =
        |frame: &Frame| Frame { wrong: Some(own.clone()), ..frame.clone() }.differences().count();
    match (phase, frames) {
        (Phase::Read, [start]) => Some(start),
        // Programs close the ice's holes at once or later, so the likelier of the two is taken.
        (Phase::Ice, [ice, slide, ..]) => {
            Some(if (1..distance(slide)).contains(&distance(ice)) { ice } else { slide })
        }
        (Phase::Explode, [.., settled, _]) => Some(settled),
        (Phase::Regroup, [_, .., regrouped]) => Some(regrouped),
        _ => None,
    }
}
