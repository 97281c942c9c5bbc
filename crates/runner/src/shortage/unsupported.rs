//! Stands in where nothing runs, so that nothing can run short.

use blizzard_messages::Message;

use crate::{Error, Limits, Run};

pub(crate) fn note_start() {}

pub(crate) fn rule_out(_run: &Run, _limits: &Limits) -> Result<(), Error> {
    Ok(())
}

pub(crate) fn in_words(_words: &str, _limits: &Limits) -> Option<Message> {
    None
}

pub(crate) fn low_ceiling() -> Option<Message> {
    None
}
