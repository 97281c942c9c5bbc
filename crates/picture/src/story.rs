//! What is to be pictured: some spells of a case, perhaps beside a mistake.

use std::iter::{self, Peekable};
use std::ops::RangeInclusive;

use blizzard_core::{Case, Spell};
use blizzard_gen::{Mistake, Outcome};
use blizzard_messages::text::counted;

use super::frame::Frame;
use super::page::MAX_MEGABYTES;
use super::snapshot::{Snapshot, Step};
use super::trace;

/// One spell's frames are held at once, and a chain can have N²/2 of them with N² cells each.
const MAX_SIZE: usize = 101;
/// Cells times spells: a few seconds of the reference.
const MAX_WORK: usize = 100_000_000;

/// Why there is no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    /// The board, whose N this is.
    #[error(
        "the case is too large to draw: N is {0}, and pictures go up to {MAX_SIZE}; `judge solve` gives its answer"
    )]
    Board(usize),
    /// The number of spells, on a board with this N.
    #[error("the case is too large to draw: at N = {0}, pictures go up to spell {reach}; pick earlier spells with --spell", reach = MAX_WORK / (.0 * .0))]
    Game(usize),
    /// The page, from this spell on.
    #[error(
        "the case is too large to draw: its page passes {MAX_MEGABYTES} MB in spell {0}; pick fewer spells with --spell"
    )]
    Page(usize),
}

/// A case that is small enough to draw, and the part of it to show.
pub struct Story {
    /// Cut after the last spell shown.
    pub(crate) case: Case,
    /// The first spell shown, counted from 1.
    pub(crate) first_spell: usize,
    /// The M of the case as it was given.
    pub(crate) spell_count: usize,
    pub(crate) mistake: Option<&'static Mistake>,
}

impl Story {
    /// The story of every spell.
    pub fn whole(case: &Case, mistake: Option<&'static Mistake>) -> Result<Self, TooLarge> {
        Self::new(case, 1..=case.spells().len(), mistake)
    }

    /// The story of `spells`, which are counted from 1 and must be among the case's.
    pub fn new(
        case: &Case,
        spells: RangeInclusive<usize>,
        mistake: Option<&'static Mistake>,
    ) -> Result<Self, TooLarge> {
        let size = case.board().size();
        if size > MAX_SIZE {
            return Err(TooLarge::Board(size));
        } else if *spells.end() > MAX_WORK / (size * size) {
            return Err(TooLarge::Game(size));
        }
        Ok(Self {
            case: Case::new(case.board().clone(), case.spells()[..*spells.end()].to_vec())
                .expect("the spells fit this board"),
            first_spell: *spells.start(),
            spell_count: case.spells().len(),
            mistake,
        })
    }

    /// The board before the first spell shown, then each phase. They are played as they are read.
    pub(crate) fn frames(&self) -> impl Iterator<Item = Frame> {
        let start = Snapshot::start(&self.case.board().line(), 0);
        let mut last = Frame { spell: 0, wrong: self.mistake.map(|_| start.clone()), right: start };
        let mut right = trace::right(&self.case).peekable();
        let mut wrong = self.mistake.map(|mistake| trace::wrong(&self.case, mistake).peekable());

        let is_before_first = |frame: &Frame| match frame.step() {
            Step::Start | Step::Regroup => frame.spell + 1 < self.first_spell,
            _ => true,
        };
        while is_before_first(&last)
            && let Some(frame) = next_frame(&last, &mut right, &mut wrong)
        {
            last = frame;
        }
        let restart = |snapshot: &Snapshot| match snapshot.step {
            Step::Crash => snapshot.clone(),
            _ => snapshot.held(Step::Start),
        };
        let opening = Frame {
            spell: self.first_spell,
            right: restart(&last.right),
            wrong: last.wrong.as_ref().map(restart),
        };
        iter::once(opening).chain(iter::from_fn(move || {
            last = next_frame(&last, &mut right, &mut wrong)?;
            Some(last.clone())
        }))
    }

    /// "Spell 2 of 7: down 3 (d = 2, s = 3)".
    pub(crate) fn heading(&self, number: usize) -> String {
        match self.case.spells().get(number - 1) {
            Some(&Spell { direction, distance }) => format!(
                "Spell {number} of {}: {} {distance} (d = {}, s = {distance})",
                self.spell_count,
                direction.name(),
                direction.code(),
            ),
            None => "No spells".into(),
        }
    }

    /// "7×7 board, 4 spells".
    pub(crate) fn title(&self) -> String {
        format!("{0}×{0} board, {1}", self.case.board().size(), counted(self.spell_count, "spell"))
    }

    /// The right score after the last spell shown, and what the mistake makes of it.
    pub(crate) fn ending(&self) -> String {
        let score = blizzard_reference::answer(&self.case);
        let right = match self.case.spells().len() {
            last if last == self.spell_count => format!("The answer is {score}"),
            last => format!("The score after spell {last} is {score}"),
        };
        let Some(mistake) = self.mistake else { return format!("{right}.") };
        let name = mistake.name();
        match mistake.run(&self.case) {
            Outcome::Score(wrong) if wrong == score => format!("{right}, with {name} too."),
            Outcome::Score(wrong) => format!("{right}, but {name} gives {wrong}."),
            Outcome::Crash => format!("{right}, but {name} crashes."),
        }
    }
}

/// Keeps the two traces in step: the one with fewer waves waits, and they regroup together.
fn next_frame(
    last: &Frame,
    right: &mut Peekable<impl Iterator<Item = Snapshot>>,
    wrong: &mut Option<Peekable<impl Iterator<Item = Snapshot>>>,
) -> Option<Frame> {
    let right_step = right.peek()?.step;
    let wrong_step = wrong.as_mut().and_then(Peekable::peek).map(|snapshot| snapshot.step);
    let waits = |own, other: Option<Step>| own == Step::Regroup && other.is_some_and(|s| s != own);
    Some(Frame {
        spell: last.spell + usize::from(matches!(right_step, Step::Ice(_))),
        right: if waits(right_step, wrong_step) {
            last.right.held(Step::Wait)
        } else {
            right.next()?
        },
        wrong: last.wrong.as_ref().zip(wrong.as_mut()).map(|(last, trace)| {
            let idle = if wrong_step.is_some() { Step::Wait } else { Step::Crash };
            trace
                .next_if(|snapshot| !waits(snapshot.step, Some(right_step)))
                .unwrap_or_else(|| last.held(idle))
        }),
    })
}

#[cfg(test)]
mod tests {
    use blizzard_gen::Mix;

    use super::*;

    #[test]
    fn frames_end_as_the_reference_and_the_mistake_do() {
        for (index, mistake) in (0..200).zip(Mistake::all().iter().cycle()) {
            let case = Mix::Engines.case(5, index);
            let spells = case.spells().len().min(6);
            let story = Story::new(&case, spells.div_ceil(2).max(1)..=spells, Some(mistake));
            let Ok(story) = story else { continue };
            let last = story.frames().last().unwrap();
            let wrong = last.wrong.as_ref().unwrap();
            let outcome =
                if last.has_crashed() { Outcome::Crash } else { Outcome::Score(wrong.score) };
            assert_eq!(last.right.score, blizzard_reference::answer(&story.case), "{case}");
            assert_eq!(outcome, mistake.run(&story.case), "{} on {case}", mistake.name());
            assert_eq!(last.spell, spells.max(1));
        }
    }
}
