//! One press of the button: the tests, and the search for the mistake.

use std::time::Duration;

use blizzard_check::grade::{self, Plan, Scoring};
use blizzard_check::{Budget, Host, Instrument, Progress, Trouble, excerpt};
use blizzard_diagnose::{Findings, Pipeline, Stage};
use blizzard_gen::suite;
use blizzard_messages::{Message, message};
use serde::Deserialize;

use crate::program::{Program, SOURCE_NAME};
use crate::report::in_each_language;
use crate::{Browser, Event, Report};

/// Someone is waiting, and a program that has passed every test is seldom wrong.
const GENERATED_CASES: u64 = 150;

/// A learner's program, which the page has built.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// What to call it.
    pub name: String,
    /// Its text.
    pub source: String,
    /// Why it does not compile.
    pub compiler_message: Option<String>,
    /// The time limit of its language.
    pub seconds: f64,
    /// The way in which the page can look inside its runs.
    pub instrument: Option<Instrument>,
    /// The seed of the generated cases.
    pub seed: u64,
}

impl Solution {
    /// The first failure is examined at once, and the other tests wait: they can take far longer.
    pub(crate) fn check(&self, browser: &dyn Browser) -> Result<(), Trouble> {
        if let Some(message) = &self.compiler_message {
            let stress =
                Findings::not_compiled(self.seed, Message::verbatim(excerpt::of_message(message)));
            browser.show(Event::Report(Report {
                line: refused_line(message),
                ..self.report(&stress)
            }));
            return Ok(());
        }
        let (program, host) = (Program { browser, solution: self }, Page(browser));
        let plan =
            Plan { budget: Budget::Cases(GENERATED_CASES), ..Plan::new(Scoring::Off, self.seed) };
        let names = suite::builtin().iter().map(|it| it.name().into()).collect();
        browser.show(Event::Tests { names });
        let mut pipeline = Pipeline::start(&program, &plan, &host)?;
        browser.show(Event::Report(self.report(pipeline.run_to(Stage::Place)?)));
        let grade =
            grade::run(pipeline.log(), &Plan { scoring: Scoring::Usual, ..plan.clone() }, &host)?;
        browser.show(Event::Graded(Report::new(|lang| vec![grade.verdict_note(lang)], None)));
        Ok(())
    }

    fn report(&self, findings: &Findings) -> Report {
        let game = findings.pictured_case().map(|case| (case, findings.beside()));
        Report {
            line: findings.line(),
            ..Report::new(|lang| findings.notes(&self.name, lang), game)
        }
    }
}

/// The first line that a compiler's `message` names, as `solution:7` or `"solution", line 7`.
fn refused_line(message: &str) -> Option<usize> {
    message.split(SOURCE_NAME).skip(1).find_map(|rest| {
        let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

struct Page<'a>(&'a dyn Browser);

impl Host for Page<'_> {
    fn now(&self) -> Duration {
        self.0.now()
    }

    fn report(&self, progress: Progress) {
        match progress {
            Progress::Doing(step) => {
                let doing = message!("site-searching", step = step);
                self.0.show(Event::Doing { text: in_each_language(|lang| doing.say(lang)) });
            }
            Progress::Tested(result) => {
                let index = suite::builtin().iter().position(|it| *it == result.test).unwrap_or(0);
                let (verdict, milliseconds) = (result.trial.verdict, result.trial.time_ms());
                let (verdict, tone) = (verdict.code(), verdict.tone());
                self.0.show(Event::Tested { index, verdict, tone, milliseconds });
            }
            Progress::Spent(_) | Progress::Step => {}
        }
    }
}
