//! Stands in where nothing runs, so that nothing can run short.

use blizzard_messages::Message;
use blizzard_run::{Limits, Run};

pub(crate) fn note_start() {}

pub(crate) fn in_run(_run: &Run, _limits: &Limits) -> Option<Message> {
    None
}

pub(crate) fn in_words(_words: &str, _limits: &Limits) -> Option<Message> {
    None
}

pub(crate) fn low_ceiling() -> Option<Message> {
    None
}
