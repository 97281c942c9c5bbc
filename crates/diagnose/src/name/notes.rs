//! A diagnosis as people read it.

use blizzard_messages::{Lang, Note, Part, Tone, say};

use super::{Diagnosis, NamedMistake};

/// A model never fits to the last input, so a few stray failures are no sign of another bug.
const STRAYS: usize = 4;

impl Diagnosis {
    /// What to tell the author. Nothing, if nothing was recognised.
    pub fn notes(&self, lang: Lang) -> Vec<Note> {
        let (shown, others): (Vec<_>, Vec<_>) =
            self.mistakes.iter().partition(|named| named.own_example.is_none());
        let mut notes: Vec<_> = shown.iter().map(|named| named.note(lang)).collect();
        if !self.misreadings.is_empty() {
            let sentences = self.misreadings.iter().map(|it| it.description().say(lang));
            let headline = say!(lang, "diagnosis-misreading");
            notes.push(Note::new(Tone::Bad, headline).with(sentences.map(Part::Text)));
        }
        if !notes.is_empty() && self.unexplained > STRAYS {
            notes.push(Note::new(Tone::Plain, say!(lang, "diagnosis-unexplained")));
        }
        notes.extend(others.iter().map(|named| named.note(lang)));
        notes
    }
}

impl NamedMistake {
    fn note(&self, lang: Lang) -> Note {
        let id = match &self.own_example {
            Some(_) => "diagnosis-second-bug",
            None if self.is_only_close() => "diagnosis-close",
            None => "diagnosis-exact",
        };
        let example = self.own_example.iter().flat_map(|trial| {
            [Part::Input(trial.case.to_string()), Part::Fields(trial.fields(lang))]
        });
        Note::new(Tone::Bad, say!(lang, id, mistake = self.mistake.title()))
            .stressing(self.mistake.title().say(lang))
            .with(
                [self.description()]
                    .into_iter()
                    .chain(self.hint())
                    .map(|it| Part::Text(it.say(lang))),
            )
            .with(example)
    }
}
