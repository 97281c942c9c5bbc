//! One press of the button: the pipeline, with a report after each stage.

use std::time::Duration;

use blizzard_check::grade::{self, Plan, Scoring};
use blizzard_check::{Host, Instrument, Log, Progress, Trial, Trouble, excerpt};
use blizzard_diagnose::{Findings, Pipeline, Stage};
use blizzard_gen::suite::{self, Test};
use blizzard_messages::{Lang, Message, Note, Part, message, say};
use serde::Deserialize;

use crate::program::{Program, SOURCE_NAME};
use crate::report::{in_each_language, score_notes};
use crate::{Browser, Event, Report};

/// A learner's program.
#[derive(Debug, Deserialize)]
pub struct Solution {
    /// What to call it.
    pub name: String,
    /// Its text.
    pub source: String,
    /// As people write it: `C++`, `Python`.
    pub language: String,
    /// The time limit of its language.
    pub seconds: u64,
    /// The ways in which the page can look inside its runs.
    pub instruments: Vec<Instrument>,
    /// The seed of the generated cases.
    pub seed: u64,
}

impl Solution {
    /// The first failure is examined at once, and the score waits: the large tests take far longer.
    pub(crate) fn check(&self, browser: &dyn Browser) -> Result<(), Trouble> {
        let page = Page { browser, tests: suite::builtin() };
        let show =
            |findings: &Findings| browser.show(Event::Report(Report::of(findings, &self.name)));
        let program = match Program::build(browser, self, &self.source) {
            Ok(program) => program,
            Err(message) => {
                let quoted = Message::verbatim(excerpt::of_message(&message));
                let report = Report::of(&Findings::not_compiled(self.seed, quoted), &self.name);
                browser.show(Event::Report(Report { line: refused_line(&message), ..report }));
                return Ok(());
            }
        };
        browser
            .show(Event::Tests { names: page.tests.iter().map(|it| it.name().into()).collect() });

        page.announce(message!("site-testing"));
        let plan = Plan::new(Scoring::Only(page.tests[..1].into()), self.seed);
        let log = Log::new(&program);
        let mut pipeline = Pipeline::start(log.clone(), &plan, &page)?;
        if let Some(failure) = pipeline.findings().grade.any_failure() {
            let report = Report::new(|lang| vec![self.failure_note(failure, lang)], None);
            browser.show(Event::Report(Report { has_failed: true, ..report }));
            for stage in [Stage::Shrink, Stage::Name] {
                show(pipeline.run_to(stage)?);
            }
        }
        show(pipeline.run_to(Stage::Place)?);

        page.announce(message!("site-scoring"));
        let scored = Plan { scoring: Scoring::Usual, ..plan.clone() };
        let grade = grade::run(&log, &scored, &page)?;
        browser.show(Event::Graded(Report::new(|lang| score_notes(&grade, lang), None)));

        let findings = pipeline.run_to(Stage::Mend)?;
        if let Some(fix) = &findings.fix {
            let report = Report::new(|lang| findings.fix_note(lang).into_iter().collect(), None);
            browser.show(Event::Fix { source: fix.source.clone(), report });
        }
        Ok(())
    }

    fn failure_note(&self, failure: &Trial, lang: Lang) -> Note {
        let Trial { case, verdict, .. } = failure;
        let headline = say!(
            lang,
            "site-fails",
            verdict = verdict.spelt_out(),
            program = &*self.name,
            size = case.board().size(),
            spells = case.spells().len()
        );
        let note = Note::new(verdict.tone(), headline).stressing(verdict.code());
        note.with([Part::Fields(failure.fields(lang))]).with(failure.quotes(lang))
    }
}

/// The first line that a compiler's `message` names, as `solution:7` or `"solution", line 7`.
fn refused_line(message: &str) -> Option<usize> {
    message.split(SOURCE_NAME).skip(1).find_map(|rest| {
        let rest = rest.strip_prefix(':').or_else(|| rest.strip_prefix("\", line "))?;
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    })
}

struct Page<'a> {
    browser: &'a dyn Browser,
    tests: Vec<Test>,
}

impl Host for Page<'_> {
    fn now(&self) -> Duration {
        self.browser.now()
    }

    fn report(&self, progress: Progress) {
        self.browser.show(match progress {
            Progress::Doing(step) => Event::Doing { text: in_each_language(|lang| step.say(lang)) },
            Progress::Spent(share) => Event::Spent { share },
            Progress::Tested(result) => {
                let Some(index) = self.tests.iter().position(|it| *it == result.test) else {
                    return;
                };
                let (verdict, milliseconds) = (result.trial.verdict, result.trial.time_ms());
                Event::Tested { index, verdict: verdict.code(), tone: verdict.tone(), milliseconds }
            }
            Progress::Step => return,
        });
    }
}
