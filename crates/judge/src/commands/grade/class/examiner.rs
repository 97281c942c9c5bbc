//! Marking one student. Whatever goes wrong after the grade, the score stands.

use std::panic::{self, AssertUnwindSafe};

use blizzard_check::grade::{Plan, Scoring};
use blizzard_check::{Budget, Host, Log, Trouble, Verdict};
use blizzard_core::Case;
use blizzard_diagnose::{Findings, Pipeline, Stage};
use blizzard_gen::Subtask;
use blizzard_messages::{Message, message};
use blizzard_runner::Runner;
use serde::{Deserialize, Serialize};

use super::super::Args;
use super::page;
use super::row::{Mark, Outcome, Row};
use crate::handed_in::SourceFiles;

pub(super) struct Examiner<'a> {
    pub(super) args: &'a Args,
    pub(super) runner: &'a Runner,
    pub(super) plan: &'a Plan,
    pub(super) host: &'a dyn Host,
}

#[derive(Serialize, Deserialize)]
pub(super) struct MarkWithPage {
    pub(super) mark: Mark,
    /// If pages are wanted.
    pub(super) page: Option<String>,
}

impl Examiner<'_> {
    /// Grades `program` and looks for its mistake. `blank` is what was known before.
    ///
    /// If `new` inputs are given, that is worth doing only if it fails one. Otherwise this gives `None`.
    pub(super) fn mark(
        &self,
        blank: &Mark,
        program: &SourceFiles,
        new: &[&Case],
    ) -> Result<Option<MarkWithPage>, Message> {
        guarded(|| {
            let built = self.args.running.build_handed_in(self.runner, program)?;
            let mut mark = blank.clone();
            mark.row.language = built.language.map(|language| language.name().to_owned());
            let (findings, trouble) = match built.program {
                Ok(process) => {
                    let process = process.with_runs_limited_to(self.args.class.student_time);
                    let log = Log::new(&process);
                    if new.is_empty() {
                        self.args.warn_of_leaks(&process, &mark.row.student);
                    } else if !fails_any(&log, new)? {
                        return Ok(None);
                    }
                    self.examine(&log)?
                }
                Err(refusal) => (Findings::not_compiled(self.plan.seed(), refusal), None),
            };
            let mark = mark.graded(&findings.grade);
            let with_trouble =
                |mark: Mark, cause| mark.noting(&message!("class-undiagnosed", cause = cause));
            let mark = trouble.into_iter().fold(mark, with_trouble);
            let in_full =
                guarded(|| Ok(self.with_page(mark.clone().diagnosed(&findings), Some(&findings))));
            Ok(Some(
                in_full.unwrap_or_else(|cause| self.with_page(with_trouble(mark, cause), None)),
            ))
        })
    }

    /// Whether failing `case` would change `row`.
    pub(super) fn is_at_stake(&self, row: &Row, case: &Case) -> bool {
        let mut subtasks = Subtask::ALL.iter().zip(&row.subtasks);
        match self.plan.scoring {
            Scoring::Usual => subtasks.any(|(subtask, &earned)| earned > 0 && subtask.admits(case)),
            _ => row.verdict == Outcome::Graded(Verdict::Accepted) && row.not_counted.is_none(),
        }
    }

    /// The findings, and the trouble that cut them short after the score was known.
    fn examine(&self, log: &Log<'_>) -> Result<(Findings, Option<Message>), Message> {
        let trouble = match Pipeline::start(log.clone(), self.plan, self.host) {
            Ok(mut pipeline) => {
                let last = if self.args.class.show_fix { Stage::Mend } else { Stage::Place };
                let trouble = guarded(|| pipeline.run_to(last).map(drop).map_err(cause)).err();
                return Ok((pipeline.into_findings(), trouble));
            }
            Err(Trouble(trouble)) if matches!(self.plan.scoring, Scoring::Usual) => {
                return Err(trouble);
            }
            Err(Trouble(trouble)) => trouble,
        };
        // The teacher's tests alone decide the score, and the log has them if the trouble came later.
        let tests_alone = Plan { budget: Budget::Cases(0), ..self.plan.clone() };
        let pipeline = Pipeline::start(log.clone(), &tests_alone, self.host).map_err(cause)?;
        Ok((pipeline.into_findings(), Some(trouble)))
    }

    pub(super) fn with_page(&self, mark: Mark, findings: Option<&Findings>) -> MarkWithPage {
        let flags = &self.args.class;
        let page = flags.feedback.as_ref().map(|_| page::page(&mark, findings, flags.show_fix));
        MarkWithPage { mark, page }
    }
}

fn fails_any(log: &Log<'_>, cases: &[&Case]) -> Result<bool, Message> {
    for case in cases {
        if log.confirmed(case).map_err(cause)?.failed() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn cause(Trouble(cause): Trouble) -> Message {
    cause
}

/// Keeps a fault of ours to one student's row.
fn guarded<T>(work: impl FnOnce() -> Result<T, Message>) -> Result<T, Message> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(message!("class-our-fault")))
}
