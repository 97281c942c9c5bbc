//! Confinement on Linux, without root or namespaces.
//!
//! The costly half, the seccomp filter, is installed once in the launcher and inherited. The cheap
//! half, a Landlock domain, is entered anew by each run. Since the launcher stays outside it, no
//! run can signal, trace or inspect the launcher or another run.

mod allowed;
mod files;
mod filter;
#[expect(unsafe_code, reason = "these system calls have no safe wrappers")]
mod sys;

use std::hash::{BuildHasher, RandomState};
use std::io;

use blizzard_messages::{Message, message};
use files::Rules;
pub(crate) use files::readable;

use crate::task::{OwnFiles, Task};

/// The first Landlock version that keeps signals inside a domain (Linux 6.12).
const SCOPED_SIGNALS: i64 = 6;

/// What this system cannot protect, if anything.
pub(crate) fn missing() -> Option<Message> {
    match (sys::landlock_version() > 0, sys::has_seccomp()) {
        (true, true) => None,
        (false, true) => Some(message!("unconfined-files")),
        (true, false) => Some(message!("unconfined-calls")),
        (false, false) => Some(message!("unconfined-all")),
    }
}

/// Proof that the launcher is under the filter.
pub(crate) struct Confiner {
    /// The filter lets only a caller who knows this change process group. `exec` wipes it, so a
    /// run is put in a group that it cannot leave, and one signal kills all of it.
    group_key: u64,
}

/// What a child needs to confine itself.
pub(crate) struct Sandbox {
    group_key: u64,
    rules: Rules,
    filters_signals: bool,
}

impl Confiner {
    /// Restricts this process and all its descendants for good.
    pub(crate) fn install() -> io::Result<Option<Self>> {
        let group_key = RandomState::new().hash_one(());
        sys::drop_privileges()?;
        if sys::has_seccomp() {
            filter::install(group_key)?;
        }
        Ok(Some(Self { group_key }))
    }

    pub(crate) fn sandbox(&self, task: &Task, own: &OwnFiles<'_>) -> Sandbox {
        Sandbox {
            group_key: self.group_key,
            rules: Rules::new(task, own),
            filters_signals: sys::landlock_version() < SCOPED_SIGNALS && sys::has_seccomp(),
        }
    }
}

impl Sandbox {
    /// Confines the calling process, as the leader of a new group.
    pub(crate) fn enter(&self) -> io::Result<()> {
        sys::lead_new_group(self.group_key)?;
        if self.filters_signals {
            filter::keep_signals_within(std::process::id())?;
        }
        self.rules.enforce().map_err(io::Error::other)
    }
}
