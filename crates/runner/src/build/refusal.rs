//! Why a source does not compile.

use blizzard_messages::{Message, message};
use blizzard_run::Run;

use crate::language::Spec;

/// Why a source does not compile.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// In our words, where the compiler's are missing or would leave a learner lost.
    pub cause: Option<Message>,
    /// In the compiler's. Beyond 4 MiB, it loses its middle.
    pub complaint: String,
}

impl Refusal {
    /// The cause, and below it the complaint.
    pub fn message(self) -> Message {
        match (self.cause, self.complaint) {
            (None, complaint) => Message::verbatim(complaint),
            (Some(cause), complaint) if complaint.is_empty() => cause,
            (Some(cause), words) => message!("build-explained", cause = cause, words = words),
        }
    }

    /// From what the compiler said to each dialect.
    pub(super) fn of_complaints(complaints: Vec<String>, spec: &Spec) -> Self {
        // The dialect that was meant finds the least to complain of.
        let fewest = complaints.into_iter().min_by_key(|text| text.matches("error").count());
        let complaint = fewest.unwrap_or_default();
        Self { cause: (spec.explain)(&complaint), complaint }
    }

    /// From the run of a compiler that crashed or passed a limit.
    pub(super) fn of_stopped(run: &Run) -> Self {
        let cause = run.cause().map(|ending| message!("build-compiler-stopped", ending = ending));
        Self { cause, complaint: String::new() }
    }
}
