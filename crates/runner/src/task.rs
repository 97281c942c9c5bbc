//! A command as a launcher takes it.

use std::ffi::OsString;
use std::path::Path;

use blizzard_run::Limits;
use serde::{Deserialize, Serialize};

use crate::toolchain::Tool;

/// A command, and all that it may use. Paths are `OsString`s, which serialise even if not UTF-8.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Task {
    pub(crate) executable: OsString,
    pub(crate) arguments: Vec<OsString>,
    /// What it may read and execute, beyond the system's software.
    pub(crate) readable: Vec<OsString>,
    /// The folders that come first on its PATH.
    pub(crate) path: Vec<OsString>,
    /// Whether it may read its own memory map and the like, as runtimes and sanitizers do.
    pub(crate) may_inspect_itself: bool,
    pub(crate) limits: Limits,
    /// A compiler's files outlast its run, and more of its standard error is kept.
    pub(crate) is_compiler: bool,
    /// Whether it gets a file for its trace, whose path is in the variable `BLIZZARD_TRACE`.
    pub(crate) writes_trace: bool,
}

/// What a launcher's folder holds for the runs of a task.
#[cfg(unix)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "nothing is confined there"))]
pub(crate) struct OwnFiles<'a> {
    pub(crate) input: &'a Path,
    pub(crate) scratch: &'a Path,
    pub(crate) trace: Option<&'a Path>,
}

impl Task {
    /// Runs a file that needs nothing beside it.
    pub(crate) fn of_file(executable: &Path, limits: Limits) -> Self {
        Self {
            executable: executable.into(),
            arguments: Vec::new(),
            readable: vec![executable.into()],
            path: executable.parent().into_iter().map(OsString::from).collect(),
            may_inspect_itself: true,
            limits,
            is_compiler: false,
            writes_trace: false,
        }
    }

    /// Runs installed software.
    pub(crate) fn of_tool(tool: &Tool, limits: Limits) -> Self {
        Self::of_file(&tool.executable, limits).reading(tool.installation())
    }

    /// Lets it run `tool` too.
    pub(crate) fn using(mut self, tool: &Tool) -> Self {
        self.path.extend(tool.executable.parent().map(OsString::from));
        self.reading(tool.installation())
    }

    pub(crate) fn reading(mut self, paths: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.readable.extend(paths.into_iter().map(Into::into));
        self
    }

    pub(crate) fn with(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }
}
