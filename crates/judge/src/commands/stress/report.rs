//! What `stress` prints: the diagnosis, and later the fix.

use std::fmt::{self, Formatter};
use std::path::Path;

use blizzard_check::Verdict;
use blizzard_diagnose::Findings;
use blizzard_messages::text::harmless;
use blizzard_messages::{Message, Note, Tone, message, say};
use serde::Serialize;

use super::Args;
use crate::report::{Report, Status};
use crate::terminal::{lang, shell_word};
use crate::{picture, terminal};

#[derive(Serialize)]
pub(super) struct Stressed<'a> {
    path: String,
    #[serde(flatten)]
    findings: &'a Findings,
    #[serde(skip)]
    picture: Option<String>,
    #[serde(skip)]
    saved_as: Option<&'a Path>,
}

impl<'a> Stressed<'a> {
    pub(super) fn new(args: &'a Args, findings: &'a Findings) -> Self {
        let advice = match &args.html {
            Some(path) => say!(lang(), "place-picture-on-page", path = harmless(path.display())),
            None => say!(lang(), "place-picture-advice"),
        };
        let (path, saved_as) = (args.program.display().to_string(), args.out.as_deref());
        Self { path, findings, picture: picture::terminal(findings, &advice), saved_as }
    }

    /// The flags that would tell more.
    fn advice(&self) -> Option<Message> {
        let found = self.findings.counterexample.as_ref()?;
        if !found.minimal && found.other_run.is_none() && !found.is_slow() {
            return Some(message!("stress-advice-shrink"));
        }
        let is_on_their_own = self.picture.is_some()
            && self.findings.names().is_empty()
            && self.findings.best_place().is_none();
        is_on_their_own.then(|| match self.saved_as {
            Some(path) => {
                message!("stress-advice-bare", path = shell_word(&path.to_string_lossy()))
            }
            None => message!("stress-advice-save"),
        })
    }
}

impl Report for Stressed<'_> {
    fn status(&self) -> Status {
        Status::finding_if(self.findings.verdict() != Verdict::Accepted)
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, note) in self.findings.notes(&self.path, lang()).iter().enumerate() {
            f.write_str(&note.for_terminal(terminal::wrap_width()))?;
            if index == 0 && self.findings.counterexample.is_some() {
                writeln!(f)?;
            }
        }
        self.picture.iter().try_for_each(|picture| write!(f, "\n{picture}"))?;
        let advice = self.advice().map(|advice| Note::new(Tone::Plain, advice.say(lang())));
        advice.iter().try_for_each(|note| f.write_str(&note.for_terminal(terminal::wrap_width())))
    }
}

/// What follows the diagnosis.
#[derive(Serialize)]
pub(super) struct Mended<'a> {
    pub(super) findings: &'a Findings,
    pub(super) is_asked_for: bool,
}

impl Report for Mended<'_> {
    fn status(&self) -> Status {
        Status::finding_if(self.findings.verdict() != Verdict::Accepted)
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let note = self.findings.fix_note(lang()).filter(|_| self.is_asked_for);
        note.iter()
            .try_for_each(|note| write!(f, "\n{}", note.for_terminal(terminal::wrap_width())))
    }
}
