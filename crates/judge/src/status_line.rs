//! The line of standard error on which a progress bar is drawn.

use std::io::{self, Write as _};
use std::time::Duration;

use blizzard_messages::say;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState, ProgressStyle};

use crate::locale::lang;

/// A bar that shows only on a terminal, and clears itself when dropped.
pub(crate) fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {left}{wide_msg}");
    ProgressBar::new(length)
        .with_style(style.expect("the template is valid").with_key("left", time_left))
        .with_finish(ProgressFinish::AndClear)
}

/// Makes way for other text. A bar comes back below it.
pub(crate) fn clear() {
    if !ProgressDrawTarget::stderr().is_hidden() {
        _ = io::stderr().write_all(b"\r\x1b[K");
    }
}

fn time_left(state: &ProgressState, to: &mut dyn std::fmt::Write) {
    if state.pos() == 0 || state.fraction() >= 1.0 || state.elapsed() < Duration::from_secs(1) {
        return;
    }
    let lang = lang();
    let left = match state.eta().as_secs().saturating_add(1) {
        seconds @ ..120 => say!(lang, "time-left-seconds", count = seconds),
        seconds @ ..7200 => say!(lang, "time-left-minutes", count = seconds / 60),
        seconds => say!(lang, "time-left-hours", count = seconds / 3600),
    };
    _ = write!(to, "{left}  ");
}
