//! The findings as people read them: the input, and then the cause.

use blizzard_check::{Trial, Verdict};
use blizzard_messages::{Lang, Note, Part, Tone, say};

use super::Findings;
use crate::Counterexample;
use crate::place::{Code, Place, Symptom};

impl Findings {
    /// What to tell the author of `program`. The first note holds the verdict, and none holds anything
    /// from a run on a secret test.
    pub fn notes(&self, program: &str, lang: Lang) -> Vec<Note> {
        let mut notes = vec![self.opening(program, lang)];
        if let Some(found) = &self.counterexample {
            if found.trial.case.check_official().is_err() {
                notes.push(Note::new(Tone::Caution, say!(lang, "stress-unofficial")));
            }
            notes.extend(unsteadiness(found, lang));
        }
        notes.extend(self.slip_notes(lang));
        notes.extend(self.cause_notes(lang));
        notes.extend(self.overrun_note(lang));
        notes
    }

    /// The fix, or that one was sought in vain.
    pub fn fix_note(&self, lang: Lang) -> Option<Note> {
        let none = || self.no_edit_helps.then(|| Note::new(Tone::Plain, say!(lang, "fix-none")));
        self.fix.as_ref().map(|fix| fix.note(lang)).or_else(none)
    }

    /// The warning of an index outside its array, if there is one.
    pub fn overrun_note(&self, lang: Lang) -> Option<Note> {
        let overrun = self.out_of_bounds.as_ref()?;
        let is_input_shown =
            self.counterexample.as_ref().is_some_and(|it| it.trial.case == overrun.case);
        Some(overrun.note(self.source.as_deref(), is_input_shown, lang))
    }

    fn opening(&self, program: &str, lang: Lang) -> Note {
        let verdict = self.verdict();
        let headline = |id| {
            let text = say!(lang, id, verdict = verdict.spelt_out(), program = program);
            Note::new(verdict.tone(), text).stressing(verdict.code())
        };
        match (&self.compiler_message, &self.counterexample) {
            (Some(message), _) => {
                headline("stress-not-compiled").with([Part::Quote(message.say(lang))])
            }
            (_, Some(found)) if found.is_slow() => {
                let case = &found.trial.case;
                let (size, spells) = (case.board().size(), case.spells().len());
                let input = say!(lang, "stress-large-input", size = size, spells = spells);
                headline("stress-too-slow")
                    .with([Part::Text(input), Part::Fields(found.trial.fields(lang))])
            }
            (_, Some(found)) => {
                let id = match &found.with_slips {
                    Some(trial) if !trial.failed() => "stress-fails-once-mended",
                    _ if found.minimal => "stress-fails-minimal",
                    _ => "stress-fails",
                };
                let trial = found.as_judged();
                headline(id)
                    .with([Part::Input(trial.case.to_string()), Part::Fields(trial.fields(lang))])
                    .with(trial.quotes(lang))
            }
            _ if verdict != Verdict::Accepted => headline("stress-no-example"),
            _ => {
                let outcome = say!(lang, "stress-no-failure");
                let passed = say!(
                    lang,
                    "stress-passed",
                    outcome = &outcome,
                    program = program,
                    stored = self.grade.stored,
                    generated = self.grade.generated,
                    seed = self.seed.to_string()
                );
                Note::new(Tone::Good, passed).stressing(outcome)
            }
        }
    }

    fn slip_notes(&self, lang: Lang) -> Vec<Note> {
        let mut notes: Vec<_> = self.slips.found.iter().map(|slip| slip.note(lang)).collect();
        if self.slips.passed_behind().is_some() {
            notes.push(Note::new(Tone::Good, say!(lang, "stress-right-past-slips")));
        }
        let found = self.counterexample.as_ref();
        if let Some(Counterexample { trial, with_slips: Some(shown), .. }) = found
            && shown.failed()
        {
            // A crash that the slip had hidden has not been quoted yet.
            let is_new = trial.run.crashed() && trial.run.stderr != shown.run.stderr;
            let note = Note::new(Tone::Bad, say!(lang, "stress-wrong-past-slips"));
            let quotes = trial.quotes(lang).into_iter().filter(|_| is_new);
            notes.push(note.with([Part::Fields(trial.fields(lang))]).with(quotes));
        }
        notes
    }

    fn cause_notes(&self, lang: Lang) -> Vec<Note> {
        let mut notes = self.diagnosis.as_ref().map_or_else(Vec::new, |it| it.notes(lang));
        let is_named = self.diagnosis.as_ref().is_some_and(|it| !it.theory.is_empty());
        let source = self.source.as_deref();
        // A mistake that has an input of its own comes after all that is said of this one.
        let elsewhere = self.mistakes().iter().filter(|it| it.own_example.is_some()).count();
        let is_mended_elsewhere = |place: &Place| {
            self.proven_edits().next().is_some()
                && self.proven_edits().all(|it| it.function != place.code.function)
        };
        let place = self.place.as_ref().and_then(|place| match place {
            Ok(place @ Place { symptom: Symptom::Board { .. }, .. })
                if is_mended_elsewhere(place) =>
            {
                Some(Place { code: Code::default(), ..place.clone() }.note(source, lang))
            }
            Ok(place) => Some(place.note(source, lang)),
            Err(why) => why.note(is_named, lang),
        });
        let at = notes.len() - elsewhere;
        notes.splice(at..at, place);
        notes
    }
}

fn unsteadiness(found: &Counterexample, lang: Lang) -> Option<Note> {
    let (one, other) = (&found.trial, found.other_run.as_ref()?);
    let field = |id, run: &Trial| {
        (say!(lang, id), format!("{} {}", run.verdict.code(), run.gist(lang)), run.verdict.tone())
    };
    let is_timeout = other.verdict == Verdict::TimeLimit;
    let advice = if is_timeout { "unsteady-near-limit" } else { "unsteady-advice" };
    let runs = Part::Fields(vec![field("unsteady-one", one), field("unsteady-other", other)]);
    let note = Note::new(Tone::Caution, say!(lang, "unsteady"));
    Some(note.with([runs, Part::Text(say!(lang, advice))]))
}
