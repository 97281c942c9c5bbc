//! One press of the button: the tests, and the search for the mistake.

use std::time::Duration;

use blizzard_check::grade::{Grade, TestResult};
use blizzard_check::stress::{self, Plan, Stress};
use blizzard_check::{Attempt, Budget, Host, Instrument, Progress, Trouble, Verdict, excerpt};
use blizzard_gen::suite;
use blizzard_messages::{Lang, Message, Note, Part, message, say};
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
                Stress::not_compiled(self.seed, Message::verbatim(excerpt::of_message(message)));
            browser.show(Event::Report(Report {
                line: refused_line(message),
                ..self.report(&stress)
            }));
            return Ok(());
        }
        let (program, host, tests) = (Program::new(browser, self), Page(browser), suite::builtin());
        let examine = || {
            let plan = Plan { budget: Budget::Cases(GENERATED_CASES), ..Plan::new(self.seed) };
            let stress = stress::run(&program, &plan, &host)?;
            browser.show(Event::Report(self.report(&stress)));
            Ok(())
        };
        browser.show(Event::Tests { names: tests.iter().map(|it| it.name().into()).collect() });
        let mut grade = Grade::default();
        for (index, test) in tests.iter().enumerate() {
            host.announce(&message!("site-testing", number = index + 1, count = tests.len()));
            let result = TestResult::of(&|input: &str| program.run_and_keep(input.into()), test)?;
            let Attempt { verdict, time_ms: milliseconds, .. } = result.attempt;
            let (code, tone) = (verdict.code(), verdict.tone());
            browser.show(Event::Tested { index, verdict: code, tone, milliseconds });
            if result.attempt.failed() && grade.first_failure().is_none() {
                examine()?;
            }
            grade.tests.push(result);
            // More of these would only take long, or strain the browser.
            if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit) {
                break;
            }
        }
        browser
            .show(Event::Graded(Report::new(|lang| vec![graded(&grade, tests.len(), lang)], None)));
        if grade.first_failure().is_some() { Ok(()) } else { examine() }
    }

    fn report(&self, stress: &Stress) -> Report {
        let game = stress.pictured_case().map(|case| (case, stress.beside()));
        Report { line: stress.line(), ..Report::new(|lang| stress.notes(&self.name, lang), game) }
    }
}

/// The first line that a compiler's `message` names, as `solution:7` or `"solution", line 7`.
fn refused_line(message: &str) -> Option<usize> {
    message.split(SOURCE_NAME).skip(1).find_map(|rest| {
        let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

fn graded(grade: &Grade<'_>, count: usize, lang: Lang) -> Note {
    let (verdict, passed, left) = (grade.verdict(), grade.passed(), count - grade.tests.len());
    let headline =
        say!(lang, "site-graded", verdict = verdict.spelt_out(), passed = passed, count = count);
    let skipped = (left > 0).then(|| Part::Aside(say!(lang, "site-skipped", count = left)));
    Note::new(verdict.tone(), headline).stressing(verdict.code()).with(skipped)
}

struct Page<'a>(&'a dyn Browser);

impl Page<'_> {
    fn announce(&self, doing: &Message) {
        self.0.show(Event::Doing { text: in_each_language(|lang| doing.say(lang)) });
    }
}

impl Host for Page<'_> {
    fn now(&self) -> Duration {
        self.0.now()
    }

    fn report(&self, progress: Progress) {
        if let Progress::Doing(step) = progress {
            self.announce(&message!("site-searching", step = step));
        }
    }
}
