//! Finding compilers and interpreters.
//!
//! What PATH holds is often a version manager's shim, which needs the user's home and environment.
//! So the real program is asked where it lives before anything is confined.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::Error;
use crate::language::Spec;

/// A toolchain as it is installed here.
#[derive(Clone, Debug)]
pub(crate) struct Tools {
    /// `None` for a Java runtime without the JDK.
    pub(crate) compiler: Option<Tool>,
    pub(crate) links_statically: bool,
    pub(crate) interpreter: Tool,
}

/// Installed software.
#[derive(Clone, Debug)]
pub(crate) struct Tool {
    pub(crate) executable: PathBuf,
}

impl Spec {
    pub(crate) fn locate(&self) -> Result<Tools, Error> {
        let found = self.commands.iter().flat_map(which::which_all).flatten();
        let mut working = found.filter_map(|path| (self.resolve)(&std::path::absolute(path).ok()?));
        working.next().ok_or_else(|| self.missing())
    }

    pub(crate) fn missing(&self) -> Error {
        Error::MissingTool { tool: self.commands[0], install: self.install }
    }

    pub(crate) fn broken(&self, message: String) -> Error {
        Error::BrokenTool { tool: self.commands[0], install: self.install, message }
    }
}

impl Tools {
    pub(crate) fn single(executable: PathBuf) -> Option<Self> {
        let tool = Tool::at(executable)?;
        Some(Self { compiler: Some(tool.clone()), links_statically: false, interpreter: tool })
    }
}

impl Tool {
    pub(crate) fn at(executable: PathBuf) -> Option<Self> {
        executable.is_file().then_some(Self { executable })
    }

    /// The software at `executable`, unless that is the user's own: `project/bin/solve` gets no
    /// access to the project, nor `~/bin/solve` to `~/lib`.
    pub(crate) fn installed_at(executable: &Path) -> Option<Self> {
        let is_in_home = executable.ancestors().nth(2) == std::env::home_dir().as_deref();
        let mut on_path = which::which_all(executable.file_name()?).ok()?;
        let executable = on_path.find(|installed| installed == executable && !is_in_home)?;
        Some(Self { executable })
    }

    /// The software around `PREFIX/bin/TOOL`. Never all of PREFIX, which may be the user's home.
    pub(crate) fn installation(&self) -> impl Iterator<Item = PathBuf> {
        const PARTS: [&str; 8] =
            ["bin", "conf", "include", "jre", "lib", "lib64", "libexec", "pyvenv.cfg"];
        let paths = [Some(self.executable.clone()), self.executable.canonicalize().ok()];
        let prefixes = paths.into_iter().flatten().filter_map(|executable| {
            let folder = executable.parent().filter(|folder| folder.ends_with("bin"))?;
            Some(folder.parent()?.to_owned())
        });
        prefixes.flat_map(|prefix| PARTS.map(|part| prefix.join(part)))
    }
}

/// The last line that `command` prints, if it succeeds.
pub(crate) fn ask(command: &Path, arguments: &[&str]) -> Option<String> {
    let output = question(command, arguments).output().ok()?;
    let answer = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    Some(answer.lines().last()?.to_owned())
}

pub(crate) fn question(command: &Path, arguments: &[&str]) -> Command {
    let mut question = Command::new(command);
    // Shims obey files in the working folder, which may have come with a stranger's program.
    question.args(arguments).current_dir("/").stdin(Stdio::null());
    question
}
