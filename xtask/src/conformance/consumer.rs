//! Installing a consumer from PyPI, each in a virtual environment of its own.

use std::path::PathBuf;

use anyhow::Context;
use xshell::{Cmd, cmd};

use super::Exports;

pub(super) struct Consumer {
    pub(super) package: &'static str,
    pub(super) version: &'static str,
}

/// A consumer that is ready to run.
pub(super) struct Installed<'a> {
    exports: &'a Exports<'a>,
    programs: PathBuf,
}

impl Consumer {
    pub(super) fn install<'a>(&self, exports: &'a Exports) -> anyhow::Result<Installed<'a>> {
        let (Self { package, version }, sh) = (self, exports.sh);
        let venv = exports.tools.join(format!("{package}-{version}"));
        let programs = venv.join("bin");
        // Written last, so that an interrupted installation starts again.
        let receipt = venv.join("installed");
        if !receipt.exists() {
            // `oj` does not start on later versions.
            let created = cmd!(sh, "python3.11 -m venv --clear {venv}").run();
            created.context("the consumers need Python 3.11 with its venv module")?;
            cmd!(sh, "{programs}/pip install -q --disable-pip-version-check {package}=={version}")
                .run()
                .context("the Debian packages in .ci/packages/export.txt may be missing")?;
            sh.write_file(receipt, "")?;
        }
        sh.create_dir(exports.work.join("tmp"))?;
        Ok(Installed { exports, programs })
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
