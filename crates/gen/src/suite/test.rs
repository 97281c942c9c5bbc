//! A test, whether it comes from a suite or from somebody's files.

use blizzard_core::Case;
use blizzard_messages::Message;

/// One input with its answer. Those of a suite are official, and answered by the reference.
#[derive(Clone, Debug, PartialEq)]
pub struct Test {
    pub(super) name: String,
    pub(super) why: Option<Message>,
    pub(super) case: Case,
    pub(super) answer: u64,
    pub(super) is_sample: bool,
}

impl Test {
    /// A test that is no sample. `why` is in somebody's own words, and may be empty.
    pub fn new(name: impl Into<String>, why: &str, case: Case, answer: u64) -> Self {
        let why = (!why.is_empty()).then(|| Message::verbatim(why));
        Self { name: name.into(), why, case, answer, is_sample: false }
    }

    /// One with no reason, and the fast solver's answer.
    pub fn solved(name: impl Into<String>, case: Case) -> Self {
        let answer = blizzard_core::solve(&case).score();
        Self::new(name, "", case, answer)
    }

    /// The same test, with a reason that can be said in any language.
    #[must_use]
    pub fn because(self, why: Message) -> Self {
        Self { why: Some(why), ..self }
    }

    /// A file name without its extension. A suite's names sort in its order.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The name without the number that orders it, if it has one.
    pub fn bare_name(&self) -> &str {
        let numbered =
            self.name.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
        numbered.map_or(&self.name, |(_, name)| name)
    }

    /// One line on why the test is there, if that is known.
    pub fn why(&self) -> Option<&Message> {
        self.why.as_ref()
    }

    /// The input.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// What a program must print.
    pub fn answer(&self) -> u64 {
        self.answer
    }

    /// Whether the test is meant to be shown with the statement.
    pub fn is_sample(&self) -> bool {
        self.is_sample
    }
}
