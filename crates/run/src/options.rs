//! How one run differs from a judge's.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How one run differs from a judge's, which is the default.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunOptions<'a> {
    /// The CPU time, beyond the runtime's start, after which to stop it if its limit is longer.
    pub patience: Option<Duration>,
    /// Files for its folder, each a path and a text. A path that leads out is ignored.
    pub files: &'a [(&'a str, &'a str)],
    /// Whether a runtime that has served other runs may serve this one. Nothing of the program is
    /// kept in it, but its time and memory are only rough.
    pub may_be_warm: bool,
    /// How to look inside it.
    pub instrument: Option<Instrument>,
}

/// A way to look inside a run.
///
/// A [trace](crate::Run::trace) is plain text, with a record on each line:
///
/// | Record | Meaning |
/// |---|---|
/// | `57` | Line 57 begins, or its loop comes round again. |
/// | `> change` | A function is called. |
/// | `<` | It returns. |
/// | `= 2 next [3 1 0*6]` | A variable has changed. Depth 0 is global, and 1 the outermost call. Lists nest, and `*6` repeats. |
/// | `!` | The instrument stopped the program here. |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Instrument {
    /// It traces every line, call and return, and the integers that each line changes.
    Watcher,
    /// At even steps of CPU time it traces the innermost line of the program's own, as a call, a
    /// line and a return. It stops the program when its patience is over.
    Profiler,
    /// They stop the run at a bad index or pointer, with a stack on standard error.
    Sanitizers,
}
