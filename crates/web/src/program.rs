//! A program in the page's sandbox, in the terms of the checks.

use std::time::Duration;

use blizzard_check::{Instrument, Limits, Rebuilt, Run, RunOptions, Source, Subject, Trouble};
use serde::Serialize;

use crate::{Browser, Solution};

/// As in site/sandbox/service.ts.
pub(crate) const SOURCE_NAME: &str = "solution";
/// How much longer a run may take here than on the command line.
const SLOWNESS: u32 = 3;
/// On an input of so few bytes only a flood prints a mebibyte, and a browser needs seconds for more.
const TINY_INPUT: usize = 256;
const MIB: u64 = 1 << 20;

/// One run for the page to make.
#[derive(Debug, Serialize)]
pub struct Order<'a> {
    /// The number that the page gave the program when it built it.
    pub program: u32,
    /// The text for standard input.
    pub input: &'a str,
    /// When to stop it.
    pub limits: Limits,
    /// Files for its folder, each a path and a text.
    pub files: &'a [(&'a str, &'a str)],
    /// How to look inside it.
    pub instrument: Option<Instrument>,
}

pub(crate) struct Program<'a> {
    browser: &'a dyn Browser,
    solution: &'a Solution,
    text: String,
    number: u32,
}

impl<'a> Program<'a> {
    /// Builds `text` in the language of `solution`, or gives the compiler's message.
    pub(crate) fn build(
        browser: &'a dyn Browser,
        solution: &'a Solution,
        text: &str,
    ) -> Result<Self, String> {
        Ok(Self { browser, solution, text: text.to_owned(), number: browser.build(text)? })
    }
}

impl Subject for Program<'_> {
    fn run(&self, input: &str, options: &RunOptions<'_>) -> Result<Run, Trouble> {
        let RunOptions { patience, files, instrument, .. } = *options;
        let limit = Duration::from_secs(self.solution.seconds);
        let cpu_time = patience.map_or(limit, |patience| limit.min(SLOWNESS * patience));
        let usual = Limits::default();
        let output = if input.len() <= TINY_INPUT { MIB } else { usual.output };
        let limits = Limits { cpu_time, output, ..usual };
        Ok(self.browser.run(&Order { program: self.number, input, limits, files, instrument }))
    }

    fn source(&self) -> Option<Source<'_>> {
        Some(Source { name: SOURCE_NAME, text: &self.text, language: &self.solution.language })
    }

    fn offers(&self, instrument: Instrument) -> bool {
        self.solution.instruments.contains(&instrument)
    }

    fn with_source(&self, text: &str) -> Result<Rebuilt<'_>, Trouble> {
        Ok(Self::build(self.browser, self.solution, text).map(|built| Box::new(built) as _))
    }
}
