//! A panic in the solver is a mismatch like any other.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// Turns a panic into its message. Shrinking repeats it hundreds of times, so it is not printed.
pub(super) fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    thread_local! {
        /// Where a panic's message goes, while this thread is catching them.
        static CAUGHT: RefCell<Option<String>> = const { RefCell::new(None) };
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            CAUGHT.with_borrow_mut(|caught| match caught {
                Some(message) => *message = panic.to_string().replace('\n', " "),
                None => usual(panic),
            });
        }));
    });

    CAUGHT.set(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    let message = CAUGHT.take();
    result.map_err(|_| message.unwrap_or_default())
}
