//! A consumer of exports, installed and kept apart.

use std::path::PathBuf;

use xshell::Cmd;

use super::Exports;
use crate::pypi::Package;

/// A consumer that is ready to run.
pub(super) struct Installed<'a> {
    exports: &'a Exports<'a>,
    programs: PathBuf,
}

impl Exports<'_> {
    pub(super) fn install(&self, consumer: &Package) -> anyhow::Result<Installed<'_>> {
        // `oj` does not start on later versions.
        let programs = consumer.install(self.sh, "python3.11")?;
        self.sh.create_dir(self.work.join("tmp"))?;
        Ok(Installed { exports: self, programs })
    }
}

impl Installed<'_> {
    /// One of its programs, kept apart from the user's own settings and caches.
    pub(super) fn program(&self, name: &str) -> Cmd<'_> {
        let work = &self.exports.work;
        (self.exports.sh.cmd(self.programs.join(name)))
            .env("XDG_CONFIG_HOME", work.join("config"))
            .env("XDG_CACHE_HOME", work.join("cache"))
            .env("TMPDIR", work.join("tmp"))
    }
}
