//! Tools from PyPI, each in a virtual environment of its own.

use std::path::PathBuf;

use anyhow::Context;
use xshell::{Shell, cmd};

pub(crate) struct Package {
    pub(crate) name: &'static str,
    pub(crate) version: &'static str,
}

impl Package {
    /// Installs it for `python` under target/, once, and returns the folder of its programs.
    pub(crate) fn install(&self, sh: &Shell, python: &str) -> anyhow::Result<PathBuf> {
        let Self { name, version } = self;
        let venv = crate::workspace_root().join(format!("target/tools/{name}-{version}"));
        let programs = venv.join("bin");
        // Written last, so that an interrupted installation starts again.
        let receipt = venv.join("installed");
        if !receipt.exists() {
            let created = cmd!(sh, "{python} -m venv --clear {venv}").run();
            created.with_context(|| format!("{name} needs {python} with its venv module"))?;
            cmd!(sh, "{programs}/pip install -q --disable-pip-version-check {name}=={version}")
                .run()
                .context("the Debian packages in .ci/packages/ may be missing")?;
            sh.write_file(receipt, "")?;
        }
        Ok(programs)
    }
}
