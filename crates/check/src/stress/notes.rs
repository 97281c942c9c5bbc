//! A stress test as people read it: the input, and then the cause.

use blizzard_gen::{Diagnosis, Finding};
use blizzard_messages::{Lang, Note, Part, Tone, say};

use super::{Counterexample, Stress};
use crate::{Attempt, Verdict, wording};

impl Stress {
    /// What to tell the author of `program`. The first note holds the verdict.
    pub fn notes(&self, program: &str, lang: Lang) -> Vec<Note> {
        let verdict = self.verdict.spelt_out();
        let headline = |text| Note::new(self.verdict.tone(), text).stressing(self.verdict.code());
        if let Some(message) = &self.compiler_message {
            let text = say!(lang, "stress-not-compiled", verdict = verdict, program = program);
            return vec![headline(text).with([Part::Quote(message.say(lang))])];
        }
        let Some(found) = &self.counterexample else {
            return [vec![self.no_failure(program, lang)], self.located.notes(false, lang)]
                .concat();
        };
        let id = match found {
            Counterexample { hidden_by_slips: true, .. } => "stress-fails-once-mended",
            Counterexample { minimal: true, .. } => "stress-fails-minimal",
            _ => "stress-fails",
        };
        let failure = headline(say!(lang, id, verdict = verdict, program = program))
            .with([Part::Input(found.case.to_string())])
            .with(found.attempt.parts(lang));
        let mut notes = vec![failure];
        if !found.official {
            notes.push(Note::new(Tone::Caution, say!(lang, "stress-unofficial")));
        }
        notes.extend(unsteadiness(found, lang));
        notes.extend(self.slips.iter().map(|slip| slip.note(lang)));
        if let Some(count) = self.passed_past_slips {
            notes.push(Note::new(Tone::Good, say!(lang, "stress-right-past-slips", count = count)));
        }
        if let Some(attempt) = found.past_slips.as_ref().filter(|_| !found.hidden_by_slips) {
            let note = Note::new(Tone::Bad, say!(lang, "stress-wrong-past-slips"));
            // The output has been quoted above.
            notes.push(note.with(attempt.parts(lang).into_iter().take(1)));
        }
        if let Some(found) = self.diagnosis.as_ref().filter(|_| self.pictured_case().is_some()) {
            notes.extend(diagnosis(found, lang));
        }
        if self.pictured_case().is_some() || self.nondeterministic {
            notes.extend(self.located.notes(!self.mistakes.is_empty(), lang));
        }
        notes
    }

    fn no_failure(&self, program: &str, lang: Lang) -> Note {
        let outcome = say!(lang, "stress-no-failure");
        let passed = say!(
            lang,
            "stress-passed",
            outcome = &outcome,
            program = program,
            stored = self.runs - self.generated,
            generated = self.generated,
            seed = self.seed.to_string()
        );
        Note::new(Tone::Good, passed).stressing(outcome)
    }
}

fn plain(text: String) -> Note {
    Note::new(Tone::Plain, text)
}

fn unsteadiness(found: &Counterexample, lang: Lang) -> Option<Note> {
    let (one, other) = (&found.attempt, found.other_run.as_ref()?);
    let field = |id, run: &Attempt| {
        (say!(lang, id), format!("{} {}", run.verdict.code(), run.gist(lang)), run.verdict.tone())
    };
    let is_timeout = [one.verdict, other.verdict].contains(&Verdict::TimeLimit);
    let advice = if is_timeout { "unsteady-near-limit" } else { "unsteady-advice" };
    let runs = Part::Fields(vec![field("unsteady-one", one), field("unsteady-other", other)]);
    Some(
        Note::new(Tone::Caution, say!(lang, "unsteady"))
            .with([runs, Part::Text(say!(lang, advice))]),
    )
}

fn diagnosis(diagnosis: &Diagnosis, lang: Lang) -> Vec<Note> {
    let Diagnosis { findings, misread, tried, unexplained, .. } = diagnosis;
    let mut notes: Vec<_> = findings.iter().map(|found| finding(found, lang)).collect();
    if !misread.is_empty() {
        let id =
            if findings.is_empty() { "diagnosis-misreading" } else { "diagnosis-misreading-too" };
        let sentences = misread.iter().map(|it| Part::Text(wording::misreading(it, lang)));
        notes.push(Note::new(Tone::Bad, say!(lang, id)).with(sentences));
    }
    if notes.is_empty() {
        notes.push(plain(say!(lang, "diagnosis-none")));
    } else if *unexplained > 0 {
        notes.push(plain(say!(
            lang,
            "diagnosis-unexplained",
            count = *unexplained,
            tried = *tried
        )));
    }
    notes
}

fn finding(found: &Finding, lang: Lang) -> Note {
    let &Finding { mistake, predicted, confirmed, .. } = found;
    let (headline, evidence) = match found.is_only_close {
        false => ("diagnosis-exact", "diagnosis-exact-evidence"),
        true => ("diagnosis-close", "diagnosis-close-evidence"),
    };
    let note = Note::new(Tone::Bad, say!(lang, headline, mistake = mistake.name()));
    note.stressing(mistake.name()).with([
        Part::Text(wording::explanation(mistake, lang)),
        Part::Text(wording::hint(mistake, lang)),
        Part::Aside(say!(lang, evidence, confirmed = confirmed, predicted = predicted)),
    ])
}
