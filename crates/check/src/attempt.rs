//! One run of a program, judged.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use blizzard_gen::Outcome;
use blizzard_messages::text::{clipped, harmless};
use blizzard_messages::{Lang, Message, Part, Tone, say};
use serde::Serialize;

use crate::slip::Clues;
use crate::{Run, Verdict, excerpt};

/// One run, with no more of its output than a report can show.
#[derive(Clone, Debug, Serialize)]
pub struct Attempt {
    /// What a judge would say.
    pub verdict: Verdict,
    /// CPU time.
    pub time_ms: u128,
    /// Peak memory.
    pub memory_kib: u64,
    /// The right answer.
    pub expected: u64,
    /// Standard output, trimmed.
    pub got: String,
    /// What the program did, unless it ended normally.
    pub cause: Option<Message>,
    /// Kept only for a failure.
    pub stderr: Option<String>,
    #[serde(skip)]
    pub(crate) clues: Clues,
    /// Stands for all the tokens of the output.
    #[serde(skip)]
    fingerprint: u64,
}

impl Attempt {
    /// Judges `run` by the `expected` answer.
    pub fn new(run: &Run, expected: u64) -> Self {
        let answer = if run.stop.is_none() { &*run.stdout } else { "" };
        let tokens = || answer.split(|c| matches!(c, '\t'..='\r' | ' ')).filter(|t| !t.is_empty());
        let verdict = match &run.stop {
            Some(stop) => stop.verdict,
            None if tokens().eq([expected.to_string()]) => Verdict::Accepted,
            None => Verdict::WrongAnswer,
        };
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        Self {
            verdict,
            time_ms: run.time.as_millis(),
            memory_kib: run.memory >> 10,
            expected,
            got: excerpt::of_output(run.stdout.trim_ascii()),
            cause: run.stop.as_ref().map(|stop| stop.cause.clone()),
            stderr: (verdict != Verdict::Accepted)
                .then(|| excerpt::of_message(&run.stderr))
                .filter(|message| !message.is_empty()),
            clues: Clues::of(run, expected),
            fingerprint: tokens().fold(0, |hash, token| hasher.hash_one((hash, token))),
        }
    }

    /// Whether the verdict is anything but AC.
    pub fn failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether two runs on one input came to the same.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.prints_like(other)
    }

    /// Whether two runs gave the same answer, or both none.
    pub(crate) fn prints_like(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }

    /// In the terms of the fault models.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.verdict {
            Verdict::Accepted | Verdict::WrongAnswer => self.got.parse().ok().map(Outcome::Score),
            Verdict::RunTimeError => Some(Outcome::Crash),
            _ => None,
        }
    }

    /// What the program gave, on one short line: "12", "nothing", "exited with code 1".
    pub fn gist(&self, lang: Lang) -> String {
        match (&self.cause, self.got.as_str()) {
            (Some(cause), _) => cause.say(lang),
            (None, "") => say!(lang, "run-nothing"),
            // Escaped, so that an invisible character does not pass for the right answer.
            (None, got) => harmless(clipped(got, 40).replace('\u{FEFF}', "\\u{feff}")),
        }
    }

    /// Expected beside got, and what else the program left to go by.
    pub fn parts(&self, lang: Lang) -> Vec<Part> {
        let got = match &self.cause {
            Some(cause) => say!(lang, "run-no-answer", cause = cause.clone()),
            None => self.gist(lang),
        };
        let mut parts = vec![Part::Fields(vec![
            (say!(lang, "run-expected"), self.expected.to_string(), Tone::Good),
            (say!(lang, "run-got"), got, Tone::Bad),
        ])];
        if !self.got.is_empty() && self.gist(lang) != self.got {
            parts.extend([Part::Text(say!(lang, "run-stdout")), Part::Quote(self.got.clone())]);
        }
        if let Some(stderr) = &self.stderr {
            parts.extend([Part::Text(say!(lang, "run-stderr")), Part::Quote(stderr.clone())]);
        }
        parts
    }
}
