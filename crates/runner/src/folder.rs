//! The folder in which a program is compiled, and from which it runs.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use blizzard_run::Run;

use crate::language::{MAIN_STEM, Prepared};
use crate::launcher::Launcher;
use crate::source::SourceFile;
use crate::task::Task;

/// The user's files lie below this, apart from ours and the compiler's.
const USERS: &str = "handed-in/";

#[derive(Debug)]
pub(crate) struct BuildFolder {
    path: PathBuf,
    main: Renamed,
    /// The compiler's launcher stays, because the folder goes when it does.
    launcher: Launcher,
}

#[derive(Debug, Default)]
struct Renamed {
    folder: String,
    ours: String,
    users: String,
}

impl BuildFolder {
    pub(crate) fn new(confined: bool) -> io::Result<Self> {
        let launcher = Launcher::start(confined)?;
        Ok(Self { path: launcher.scratch(), main: Renamed::default(), launcher })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The main file's path from here.
    pub(crate) fn main(&self) -> String {
        format!("{}{}", self.main.folder, self.main.ours)
    }

    /// Where `file` is saved, from here.
    pub(crate) fn folder_of(file: &SourceFile) -> String {
        format!("{USERS}{}", file.folder())
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<()> {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        fs::write(path, content)
    }

    pub(crate) fn save_main(
        &mut self,
        file: &SourceFile,
        prepared: &Prepared,
        extension: &str,
    ) -> io::Result<()> {
        self.main = Renamed {
            folder: Self::folder_of(file),
            ours: format!("{}.{extension}", prepared.stem.as_deref().unwrap_or(MAIN_STEM)),
            users: file.file_name().to_owned(),
        };
        self.write(&self.main(), &prepared.text)
    }

    /// Saves another file, under its own name if its language allows. Gives its path from here.
    pub(crate) fn save(&self, file: &SourceFile, prepared: &Prepared) -> io::Result<String> {
        let name = match (&prepared.stem, file.file_name().rsplit_once('.')) {
            (Some(stem), Some((_, extension))) => format!("{stem}.{extension}"),
            _ => file.file_name().to_owned(),
        };
        let path = Self::folder_of(file) + &name;
        self.write(&path, &prepared.text).map(|()| path)
    }

    /// Runs a compiler here.
    pub(crate) fn run(&mut self, task: Task) -> io::Result<Run> {
        let task = Task { is_compiler: true, ..task };
        self.launcher.load(&task)?;
        self.launcher.run(b"", task.limits.cpu_time, &[])
    }

    /// The compiler's output, made ready to run.
    pub(crate) fn program(&self) -> io::Result<PathBuf> {
        self.launcher.make_executable("program")
    }

    /// `message`, naming the user's files where it named our copies.
    pub(crate) fn in_users_terms(&self, message: &str) -> String {
        let Renamed { folder, ours, users } = &self.main;
        let relative = message.replace(&format!("{}/", self.path.display()), "");
        relative.replace(folder, "").replace(USERS, "").replace(ours, users)
    }
}
