//! What is to be pictured: some spells of a case, perhaps beside a wrong game.

use std::iter;
use std::ops::RangeInclusive;

use blizzard_core::{Case, Spell};
use blizzard_gen::WrongGame;
use blizzard_messages::{Lang, Message, message, say};

use crate::frame::Frame;
use crate::snapshot::{Snapshot, Step};
use crate::trace;

/// One spell's frames are held at once, and a chain can have N²/2 of them with N² cells each.
const MAX_SIZE: usize = 101;
/// Cells times spells: a few seconds of the reference.
const MAX_WORK: usize = 100_000_000;
/// Several times the page of any official case, beside a mistake too.
pub(crate) const MAX_MEGABYTES: usize = 20;

/// A case that is small enough to draw, and the part of it to show.
pub struct Story {
    /// As it was given.
    pub(crate) whole: Case,
    /// Cut after the last spell shown.
    pub(crate) case: Case,
    /// The first spell shown, counted from 1.
    pub(crate) first_spell: usize,
    pub(crate) beside: WrongGame,
    pub(crate) lang: Lang,
}

/// Why there is no picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum TooLarge {
    /// The board, whose N this is.
    Board(usize),
    /// The number of spells, on a board with this N.
    Game(usize),
    /// The page, from this spell on.
    Page(usize),
}

impl TooLarge {
    /// The reason, for any language.
    pub fn message(self) -> Message {
        match self {
            Self::Board(size) => message!("picture-board-too-large", size = size, most = MAX_SIZE),
            Self::Game(size) => {
                message!("picture-game-too-long", size = size, most = MAX_WORK / (size * size))
            }
            Self::Page(spell) => {
                message!("picture-page-too-large", megabytes = MAX_MEGABYTES, spell = spell)
            }
        }
    }
}

impl Story {
    /// The story of every spell.
    pub fn whole(case: &Case, beside: WrongGame, lang: Lang) -> Result<Self, TooLarge> {
        Self::new(case, 1..=case.spells().len(), beside, lang)
    }

    /// The story of `spells`, which are counted from 1 and must be among the case's.
    pub fn new(
        case: &Case,
        spells: RangeInclusive<usize>,
        beside: WrongGame,
        lang: Lang,
    ) -> Result<Self, TooLarge> {
        let size = case.board().size();
        if size > MAX_SIZE {
            return Err(TooLarge::Board(size));
        } else if *spells.end() > MAX_WORK / (size * size) {
            return Err(TooLarge::Game(size));
        }
        let cut = Case::new(case.board().clone(), case.spells()[..*spells.end()].to_vec());
        let cut = cut.expect("the spells fit their own board");
        Ok(Self { whole: case.clone(), case: cut, first_spell: *spells.start(), beside, lang })
    }

    /// The board before the first spell shown, then each phase. They are played as they are read.
    pub(crate) fn frames(&self) -> impl Iterator<Item = Frame> {
        let model = |game| Box::new(trace::beside_model(&self.case, game));
        let frames: Box<dyn Iterator<Item = Frame>> = match &self.beside {
            WrongGame::Program(board) => Box::new(trace::beside_program(&self.case, board)),
            WrongGame::Mistake(mistake) => model(Some(mistake.play(self.case.board()))),
            WrongGame::Model(game) => model(Some(game.clone())),
            WrongGame::None => model(None),
        };
        let mut frames = frames.peekable();
        let is_past = |frame: &Frame| frame.spell < self.first_spell || frame.step() == Step::Start;
        let restart = |snapshot: Snapshot| match snapshot.step {
            Step::Crash | Step::Seen(_) | Step::Unseen => snapshot,
            _ => snapshot.held(Step::Start),
        };
        let opening = iter::from_fn(|| frames.next_if(is_past)).last().map(|last| Frame {
            spell: self.first_spell,
            right: restart(last.right),
            wrong: last.wrong.map(restart),
        });
        opening.into_iter().chain(frames)
    }

    /// What stands above the wrong board.
    pub(crate) fn wrong_label(&self) -> Option<String> {
        match self.beside {
            WrongGame::None => None,
            WrongGame::Mistake(mistake) => Some(mistake.name().into()),
            WrongGame::Model(_) => Some(say!(self.lang, "picture-side-model")),
            WrongGame::Program(_) => Some(say!(self.lang, "picture-side-yours")),
        }
    }

    /// What a sentence calls a model. Whoever watched a program has its own sentences about it.
    pub(crate) fn wrong_name(&self) -> Option<String> {
        match self.beside {
            WrongGame::Mistake(mistake) => Some(mistake.name().into()),
            WrongGame::Model(_) => Some(say!(self.lang, "picture-the-model")),
            WrongGame::None | WrongGame::Program(_) => None,
        }
    }

    /// "Spell 2 of 7: down 3 (d = 2, s = 3)".
    pub(crate) fn heading(&self, number: usize) -> String {
        let Some(&spell) = self.case.spells().get(number - 1) else {
            return say!(self.lang, "picture-no-spells");
        };
        let (count, cast) = (self.whole.spells().len(), self.cast(spell));
        let (d, s) = (spell.direction.code(), spell.distance);
        say!(self.lang, "picture-spell", number = number, count = count, cast = cast, d = d, s = s)
    }

    /// "down 3".
    pub(crate) fn cast(&self, spell: Spell) -> String {
        say!(self.lang, "picture-cast", d = spell.direction.code(), s = spell.distance)
    }

    /// "7×7 board, 4 spells".
    pub(crate) fn title(&self) -> String {
        let (size, spells) = (self.whole.board().size(), self.whole.spells().len());
        say!(self.lang, "picture-title", size = size, spells = spells)
    }

    /// The right score after the last spell shown, and what a model makes of it.
    pub(crate) fn ending(&self) -> String {
        let last = self.frames().last().expect("a story has its opening");
        let wrong = last.wrong.as_ref().and_then(Snapshot::known_score);
        let outcome = match wrong {
            _ if last.has_crashed() => "crash",
            Some(score) if score == last.right.score => "same",
            Some(_) => "differs",
            None => "none",
        };
        say!(
            self.lang,
            "picture-ending",
            spell = if self.case == self.whole { 0 } else { last.spell },
            score = last.right.score,
            outcome = outcome,
            name = self.wrong_name().unwrap_or_default(),
            wrong = wrong.unwrap_or(0),
        )
    }
}

#[cfg(test)]
mod tests {
    use blizzard_gen::{Mistake, Mix, Outcome};

    use super::*;

    #[test]
    fn frames_end_as_the_reference_and_the_mistake_do() {
        for (index, mistake) in (0..200).zip(Mistake::all().iter().cycle()) {
            let case = Mix::Engines.case(5, index);
            let spells = case.spells().len().min(6);
            let shown = spells.div_ceil(2).max(1)..=spells;
            let Ok(story) = Story::new(&case, shown, WrongGame::Mistake(mistake), Lang::En) else {
                continue;
            };
            let last = story.frames().last().unwrap();
            let outcome = last.wrong.unwrap().known_score().map_or(Outcome::Crash, Outcome::Score);
            assert_eq!(last.right.score, blizzard_reference::answer(&story.case), "{case}");
            assert_eq!(outcome, mistake.run(&story.case), "{} on {case}", mistake.name());
            assert_eq!(last.spell, spells.max(1));
        }
    }
}
