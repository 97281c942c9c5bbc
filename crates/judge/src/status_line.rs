//! The line of standard error on which a progress bar is drawn.

use std::io::{self, Write as _};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use blizzard_messages::say;
use blizzard_messages::text::clipped;
use blizzard_runner::{OnInterrupt, on_interrupt};
use indicatif::{
    ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressState, ProgressStyle, TermLike,
};

use crate::locale::lang;

/// Work that ends sooner gets no bar, which would only flicker.
const QUIET_START: Duration = Duration::from_millis(200);

/// A bar that shows only on a terminal, and clears itself when dropped or interrupted.
pub(crate) fn progress(length: u64) -> ProgressBar {
    static CLEARS: LazyLock<io::Result<OnInterrupt>> =
        LazyLock::new(|| on_interrupt(|| show("", Shown::NeverAgain)));
    let mut target = ProgressDrawTarget::hidden();
    if !ProgressDrawTarget::stderr().is_hidden() && CLEARS.is_ok() {
        let line = Line { text: Mutex::default(), created: Instant::now() };
        target = ProgressDrawTarget::term_like_with_hz(Box::new(line), 20);
    }
    let style = ProgressStyle::with_template("{bar:30} {percent:>3}% {left}{wide_msg}");
    ProgressBar::with_draw_target(Some(length), target)
        .with_style(style.expect("the template is valid").with_key("left", time_left))
        .with_finish(ProgressFinish::AndClear)
}

/// Makes way for other text. A bar comes back below it.
pub(crate) fn clear() {
    show("", Shown::Nothing);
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

#[derive(Clone, Copy, PartialEq)]
enum Shown {
    Nothing,
    Bar,
    NeverAgain,
}

/// Leaves the cursor at the start. At the end, the `^C` that a terminal echoes would push it to
/// the next line, and the bar could not be found again.
fn show(text: &str, next: Shown) {
    static SHOWN: Mutex<Shown> = Mutex::new(Shown::Nothing);
    let mut shown = lock(&SHOWN);
    if *shown == Shown::NeverAgain {
        return;
    }
    if [*shown, next].contains(&Shown::Bar) {
        _ = io::stderr().write_all(format!("\r{text}\x1b[K\r").as_bytes());
    }
    *shown = next;
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A terminal of one line, as indicatif sees it.
#[derive(Debug)]
struct Line {
    text: Mutex<String>,
    created: Instant,
}

#[rustfmt::skip]
impl TermLike for Line {
    fn width(&self) -> u16 {
        let size = terminal_size::terminal_size_of(io::stderr());
        size.map_or(80, |(width, _)| width.0).max(2) - 1
    }

    fn write_str(&self, text: &str) -> io::Result<()> {
        lock(&self.text).push_str(text);
        Ok(())
    }

    fn flush(&self) -> io::Result<()> {
        let text = std::mem::take(&mut *lock(&self.text));
        match &*clipped(text.trim_end(), self.width().into()) {
            "" => clear(),
            text if self.created.elapsed() > QUIET_START => show(text, Shown::Bar),
            _ => {}
        }
        Ok(())
    }

    fn write_line(&self, text: &str) -> io::Result<()> { self.write_str(text) }
    fn clear_line(&self) -> io::Result<()> { Ok(()) }
    fn move_cursor_up(&self, _: usize) -> io::Result<()> { Ok(()) }
    fn move_cursor_down(&self, _: usize) -> io::Result<()> { Ok(()) }
    fn move_cursor_right(&self, _: usize) -> io::Result<()> { Ok(()) }
    fn move_cursor_left(&self, _: usize) -> io::Result<()> { Ok(()) }
}
