//! All that the stages have found: as data here, in words in `notes`, and as JSON in `json`.

mod json;
mod notes;

use blizzard_check::Verdict;
use blizzard_check::grade::Grade;
use blizzard_core::Case;
use blizzard_gen::WrongGame;
use blizzard_messages::{Lang, Message};

use crate::name::{Diagnosis, NamedMistake};
use crate::place::{Overrun, Place, Symptom, Unplaced};
use crate::{Counterexample, Fix, LineEdit, Slip, Slips};

/// What is known of a program. Each stage fills in its own fields.
#[derive(Debug, Default)]
pub struct Findings {
    /// The seed of the generated cases.
    pub seed: u64,
    /// The program's text, if it has one.
    pub source: Option<String>,
    /// Why it does not compile.
    pub compiler_message: Option<Message>,
    /// The verdicts and the score.
    pub grade: Grade,
    /// Failures that have nothing to do with marbles.
    pub slips: Slips,
    /// The smallest failing input found.
    pub counterexample: Option<Counterexample>,
    /// Which known faults its answers fit.
    pub diagnosis: Option<Diagnosis>,
    /// Where it is first seen to go wrong on the counterexample, or why that is not known.
    pub place: Option<Result<Place, Unplaced>>,
    /// An index outside its array that does not crash it.
    pub out_of_bounds: Option<Overrun>,
    /// A change that mends it.
    pub fix: Option<Fix>,
    /// Whether edits were tried, and no fix came of them.
    pub no_edit_helps: bool,
}

impl Findings {
    /// Those for a program that its compiler refused with `message`.
    pub fn not_compiled(seed: u64, message: Message) -> Self {
        Self {
            seed,
            compiler_message: Some(message),
            grade: Grade::not_compiled(),
            ..Self::default()
        }
    }

    /// That of the counterexample, or else of any failure, whether it counts or not.
    pub fn verdict(&self) -> Verdict {
        let failure = self.counterexample.as_ref().map(Counterexample::as_judged);
        failure.or(self.grade.any_failure()).map_or(self.grade.verdict(), |trial| trial.verdict)
    }

    /// The counterexample, unless it shows only a slip or the program is unsteady.
    pub fn bug(&self) -> Option<&Counterexample> {
        let is_only_a_slip = !self.slips.found.is_empty() && self.slips.failure_behind().is_none();
        self.counterexample.as_ref().filter(|found| !is_only_a_slip && found.other_run.is_none())
    }

    /// The mistakes that were named.
    pub fn mistakes(&self) -> &[NamedMistake] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.mistakes)
    }

    /// Where the program goes wrong. A proven edit settles the code; otherwise it is what was seen.
    pub fn best_place(&self) -> Option<Place> {
        let seen = self.place.clone().and_then(Result::ok);
        let seen_line = seen.as_ref().and_then(|place| place.code.line).unwrap_or(0);
        let nearest = self.proven_edits().min_by_key(|edit| edit.line.abs_diff(seen_line));
        match (nearest.map(LineEdit::code), seen) {
            (Some(code), Some(seen)) => Some(Place { code, ..seen }),
            (Some(code), None) => Some(Place::in_code(code, Symptom::Mended)),
            (None, seen) => seen,
        }
    }

    fn proven_edits(&self) -> impl Iterator<Item = &LineEdit> {
        let complete = self.fix.iter().filter(|fix| fix.complete);
        complete.flat_map(|fix| &fix.edits).filter(|edit| !edit.is_for_slip)
    }

    /// The stable names of all that was recognised: mistakes, misreadings, slips and `out-of-bounds`.
    pub fn names(&self) -> Vec<&'static str> {
        self.recognised(Lang::En).into_iter().map(|(name, _)| name).collect()
    }

    /// Each of those [`names`](Self::names), with what it means in a sentence.
    pub fn recognised(&self, lang: Lang) -> Vec<(&'static str, String)> {
        let mistakes = self.mistakes().iter().map(|it| it.mistake);
        let misreadings = self.diagnosis.iter().flat_map(|it| &it.misreadings);
        (mistakes.map(|it| (it.name(), it.description().say(lang))))
            .chain(misreadings.map(|it| (it.id, it.description().say(lang))))
            .chain(self.slips.found.iter().map(|it| (it.name(), it.note(lang).headline)))
            .chain(self.out_of_bounds.iter().map(|_| ("out-of-bounds", Overrun::meaning(lang))))
            .collect()
    }

    /// The case on which the game goes wrong, if a picture of it would help.
    pub fn pictured_case(&self) -> Option<&Case> {
        self.bug().filter(|bug| !bug.is_slow()).map(|bug| &bug.trial.case)
    }

    /// What to draw beside the right game: the program's own board, or else a model that does on the
    /// counterexample just what the program did.
    pub fn wrong_game(&self) -> WrongGame {
        let model = || {
            let (trial, diagnosis) = (&self.bug()?.trial, self.diagnosis.as_ref()?);
            let (case, outcome) = (&trial.case, trial.outcome()?);
            let mut named = diagnosis.mistakes.iter().map(|named| named.mistake);
            named.find(|mistake| mistake.run(case) == outcome).map(WrongGame::Mistake).or_else(
                || {
                    let fits = diagnosis.theory.run(case) == Some(outcome);
                    fits.then(|| WrongGame::Model(diagnosis.theory.play(case.board())))
                },
            )
        };
        let seen = self.place.iter().flatten().find_map(|place| match place.symptom {
            // A model may crash in another phase than the program was seen to.
            Symptom::Crash(_) => Some(WrongGame::None),
            _ => place.own_board().map(WrongGame::Program),
        });
        seen.or_else(model).unwrap_or(WrongGame::None)
    }

    /// The line of the source that most deserves a look.
    pub fn line(&self) -> Option<usize> {
        let opening = self.slips.found.iter().find_map(|slip| match slip {
            Slip::ReadsLocalFile { opened_at } => Some(opened_at.as_ref()?.line),
            _ => None,
        });
        (self.best_place().and_then(|place| place.code.line))
            .or(opening)
            .or_else(|| self.out_of_bounds.as_ref()?.code.line)
    }
}
