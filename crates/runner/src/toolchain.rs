//! Finding compilers and interpreters, and what they need to read.
//!
//! What PATH holds is often a version manager's shim, which needs the user's home and environment.
//! So the real program is asked where it lives before anything is confined.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// A toolchain as it is installed here.
#[derive(Clone, Debug)]
pub(crate) struct Tools {
    /// `None` for a Java runtime without the JDK.
    pub(crate) compiler: Option<Tool>,
    pub(crate) links_statically: bool,
    /// For a language without one, the compiler again: its output may need its libraries.
    pub(crate) interpreter: Tool,
}

/// Installed software.
#[derive(Clone, Debug)]
pub(crate) struct Tool {
    pub(crate) executable: PathBuf,
    /// The files that it has said it uses.
    pub(crate) needs: Vec<PathBuf>,
}

/// What a command that succeeded has printed.
pub(crate) struct Answer {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Tools {
    pub(crate) fn single(executable: impl Into<PathBuf>) -> Result<Self, String> {
        Tool::at(executable.into()).map(Self::of)
    }

    pub(crate) fn of(tool: Tool) -> Self {
        Self { compiler: Some(tool.clone()), links_statically: false, interpreter: tool }
    }
}

impl Tool {
    pub(crate) fn at(executable: PathBuf) -> Result<Self, String> {
        match executable.metadata() {
            Ok(_) => Ok(Self { executable, needs: Vec::new() }),
            Err(error) => Err(format!("{}: {error}", executable.display())),
        }
    }

    /// Adds `paths`, but for any that holds the user's home or working folder.
    pub(crate) fn needing(mut self, paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        let users = [env::home_dir(), env::current_dir().ok()].into_iter().flatten();
        let users: Vec<_> = users.flat_map(fs::canonicalize).collect();
        let absolute = paths.into_iter().filter(|path| path.as_ref().is_absolute());
        let real = absolute.flat_map(fs::canonicalize);
        self.needs.extend(real.filter(|path| !users.iter().any(|own| own.starts_with(path))));
        self
    }

    /// The software at `executable`, unless that is the user's own: `project/bin/solve` gets no
    /// access to the project, nor `~/bin/solve` to `~/lib`.
    pub(crate) fn installed_at(executable: &Path) -> Option<Self> {
        let is_in_home = executable.ancestors().nth(2) == env::home_dir().as_deref();
        let mut on_path = which::which_all(executable.file_name()?).ok()?;
        Self::at(on_path.find(|installed| installed == executable && !is_in_home)?).ok()
    }

    /// The software at `executable`, if that lies in an environment of Conda's.
    pub(crate) fn in_environment(executable: &Path) -> Option<Self> {
        executable.ancestors().nth(2).filter(|prefix| prefix.join("conda-meta").is_dir())?;
        Self::at(executable.to_owned()).ok()
    }

    /// What it needs, and the software around `PREFIX/bin/TOOL`. Never all of PREFIX, which may be
    /// the user's home.
    pub(crate) fn installation(&self) -> Vec<PathBuf> {
        const PARTS: [&str; 8] =
            ["bin", "conf", "include", "jre", "lib", "lib64", "libexec", "pyvenv.cfg"];
        let paths = [Some(self.executable.clone()), self.executable.canonicalize().ok()];
        let prefixes = paths.into_iter().flatten().filter_map(|executable| {
            let folder = executable.parent().filter(|folder| folder.ends_with("bin"))?;
            Some(folder.parent()?.to_owned())
        });
        let parts = |prefix: PathBuf| {
            settings_in(&prefix.join("etc")).into_iter().chain(PARTS.map(|part| prefix.join(part)))
        };
        prefixes.flat_map(parts).chain(self.needs.clone()).collect()
    }
}

/// The folders in `etc` to which packagers move parts of a runtime. The others may hold secrets.
pub(crate) fn settings_in(etc: &Path) -> Vec<PathBuf> {
    const RUNTIMES: [&str; 4] = ["java", "mono", "python", "pypy"];
    let entries = fs::read_dir(etc).into_iter().flatten().flatten().filter(|entry| {
        RUNTIMES.iter().any(|name| entry.file_name().to_string_lossy().starts_with(name))
    });
    entries.map(|entry| entry.path()).collect()
}

/// The last line that `command` prints, or else its complaint.
pub(crate) fn ask(command: &Path, arguments: &[&str]) -> Result<String, String> {
    let printed = answer(&mut question(command, arguments))?.stdout;
    Ok(printed.lines().last().unwrap_or_default().to_owned())
}

pub(crate) fn question(command: &Path, arguments: &[&str]) -> Command {
    let mut question = Command::new(command);
    // Shims obey files in the working folder, which may have come with a stranger's program.
    question.args(arguments).current_dir("/").stdin(Stdio::null()).env("LC_MESSAGES", "C");
    question
}

pub(crate) fn answer(question: &mut Command) -> Result<Answer, String> {
    let output = question.output().map_err(|error| error.to_string())?;
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    match output.status {
        status if status.success() => Ok(Answer { stdout, stderr }),
        status => Err(format!("{stdout}{stderr}({status})")),
    }
}
