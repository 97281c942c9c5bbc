//! Stands in for confinement on other systems.

use std::path::PathBuf;

use blizzard_messages::{Message, message};
#[cfg(unix)]
pub(crate) use launcher_side::{Confiner, Sandbox};

use crate::task::Task;

pub(crate) fn missing() -> Option<Message> {
    Some(message!("unconfined-system"))
}

pub(crate) fn readable(_task: &Task) -> Vec<PathBuf> {
    Vec::new()
}

#[cfg(unix)]
mod launcher_side {
    use std::io;

    use crate::task::{OwnFiles, Task};

    pub(crate) enum Confiner {}

    pub(crate) enum Sandbox {}

    impl Confiner {
        pub(crate) fn install() -> io::Result<Option<Self>> {
            Ok(None)
        }

        pub(crate) fn sandbox(&self, _: &Task, _: &OwnFiles<'_>) -> Sandbox {
            match *self {}
        }
    }

    impl Sandbox {
        pub(crate) fn enter(&self) -> io::Result<()> {
            match *self {}
        }
    }
}
