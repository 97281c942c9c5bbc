//! A case, and what a program made of it.

use std::sync::Arc;

use blizzard_core::Case;
use blizzard_gen::Outcome;
use blizzard_messages::text::{clipped, harmless};
use blizzard_messages::{Lang, Part, Tone, say};
use blizzard_run::Run;
use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::{Verdict, excerpt};

/// A case, and what a program made of it. In JSON it is the run, without the case.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input.
    pub case: Case,
    /// The right answer.
    pub expected: u64,
    /// What the program did.
    pub run: Arc<Run>,
    /// What a judge would say.
    pub verdict: Verdict,
}

impl Trial {
    /// Judges a `run` on `case`.
    pub fn new(case: &Case, run: Arc<Run>) -> Self {
        let expected = blizzard_core::solve(case).score();
        Self { case: case.clone(), expected, verdict: Verdict::of(&run, expected), run }
    }

    /// Whether the verdict is anything but AC.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether two runs came to the same. What a run printed before it was stopped does not count.
    pub fn is_like(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|trial| trial.run.printed());
        self.verdict == other.verdict
            && (self.run.cause().is_some() || ours.split_whitespace().eq(theirs.split_whitespace()))
    }

    /// In the terms of the fault models.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => self.got().parse().ok().map(Outcome::Score),
            Verdict::RunTimeError => Some(Outcome::Crash),
            _ => None,
        }
    }

    /// The CPU time in milliseconds.
    pub fn time_ms(&self) -> u128 {
        self.run.cpu_time.as_millis()
    }

    /// The peak memory in KiB.
    pub fn memory_kib(&self) -> u64 {
        self.run.peak_memory >> 10
    }

    /// As much of standard output as a report can show.
    pub fn got(&self) -> String {
        excerpt::of_output(self.run.printed().trim_ascii())
    }

    /// What the program gave, on one short line: "12", "nothing", "exited with code 1".
    pub fn gist(&self, lang: Lang) -> String {
        match (self.run.cause(), self.got().as_str()) {
            (Some(cause), _) => cause.say(lang),
            (None, "") => say!(lang, "run-nothing"),
            // Escaped, so that an invisible character does not pass for the right answer.
            (None, got) => harmless(clipped(got, 40).replace('\u{FEFF}', "\\u{feff}")),
        }
    }

    /// Expected beside got.
    pub fn fields(&self, lang: Lang) -> Vec<(String, String, Tone)> {
        let got = match self.run.cause() {
            Some(cause) => say!(lang, "run-no-answer", cause = cause),
            None => self.gist(lang),
        };
        vec![
            (say!(lang, "run-expected"), self.expected.to_string(), Tone::Good),
            (say!(lang, "run-got"), got, Tone::Bad),
        ]
    }

    /// What else the program left to go by.
    pub fn quotes(&self, lang: Lang) -> Vec<Part> {
        let stdout = Some(self.got()).filter(|got| !got.is_empty() && *got != self.gist(lang));
        let quote = |id, text| [Part::Text(say!(lang, id)), Part::Quote(text)];
        let stdout = stdout.map(|text| quote("run-stdout", text));
        let stderr = self.complaint().map(|text| quote("run-stderr", text));
        stdout.into_iter().chain(stderr).flatten().collect()
    }

    fn complaint(&self) -> Option<String> {
        Some(excerpt::of_message(&self.run.stderr)).filter(|it| self.failed() && !it.is_empty())
    }
}

impl Serialize for Trial {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut run = to.serialize_map(None)?;
        run.serialize_entry("verdict", &self.verdict)?;
        run.serialize_entry("time_ms", &self.time_ms())?;
        run.serialize_entry("memory_kib", &self.memory_kib())?;
        run.serialize_entry("expected", &self.expected)?;
        run.serialize_entry("got", &self.got())?;
        run.serialize_entry("cause", &self.run.cause())?;
        run.serialize_entry("stderr", &self.complaint())?;
        run.end()
    }
}
