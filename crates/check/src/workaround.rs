//! Running a program on its own terms, so that a slip does not hide the bug behind it.

use std::sync::Arc;

use blizzard_core::Case;
use blizzard_run::{Ending, Run};

use crate::AnswerAt;

/// The terms on which a program works. The default is a judge's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Workaround {
    /// The input is in this file too.
    pub file: Option<String>,
    /// The input starts with a count of test cases.
    pub case_count: bool,
    /// Where in the output the answer stands.
    pub answer_at: AnswerAt,
    /// An answer counts although a crash follows it.
    pub forgives_crash: bool,
}

impl Workaround {
    pub(crate) fn input(&self, case: &Case) -> String {
        format!("{}{case}", if self.case_count { "1\n" } else { "" })
    }

    /// `run` as it would be without the slips: other output has gone to standard error.
    pub(crate) fn apply(&self, run: Arc<Run>) -> Arc<Run> {
        let (printed, is_forgiven) = (run.printed(), self.forgives_crash && run.crashed());
        let has_more = self.answer_at != AnswerAt::Whole;
        let counts = is_forgiven || has_more && run.cause().is_none();
        let Some(answer) = self.answer_at.find(&printed).filter(|_| counts) else { return run };
        Arc::new(Run {
            ending: Ending::Exited(0),
            stdout: answer.into(),
            stderr: if has_more {
                format!("{printed}\n{}", run.stderr)
            } else {
                run.stderr.clone()
            },
            ..Run::clone(&run)
        })
    }
}
