//! What a user's word for a program stands for.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use blizzard_messages::{Message, message};
use blizzard_run::MIB;

use crate::error::Error;
use crate::judge_copies;
use crate::language::Language;
use crate::source::{SourceFile, Sources};

/// The size of one person's sources in all. Telling which of them belong together takes a pass over
/// all of them for each.
pub const MAX_SOURCE_MIB: u64 = 4;
const MAX_SOURCE: u64 = MAX_SOURCE_MIB * MIB;

/// Source files, an executable or a command line.
#[derive(Clone, Debug)]
pub struct Submission(pub(crate) Kind);

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Source {
        sources: Sources,
        language: Language,
    },
    /// The `program` and its `options` come from the `#!` line, perhaps a stranger's.
    Script {
        file: SourceFile,
        program: PathBuf,
        options: Vec<String>,
    },
    Command {
        program: PathBuf,
        arguments: Vec<OsString>,
    },
}

impl Submission {
    /// The file of this name, or else the command line that it spells, quoted as for a shell.
    pub fn identify(name: &OsStr) -> Result<Self, Error> {
        let path = Path::new(name);
        let kind = match path.metadata() {
            Ok(metadata) if metadata.is_file() => Kind::of_file(path),
            Ok(_) => Err(not_a_program(path, message!("unfit-folder"))),
            // The name of a stranger's dangling link must not be taken for the user's command.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied || path.is_symlink() => {
                Err(Error::Unreadable { path: path.to_owned(), cause: error })
            }
            Err(_) => Kind::of_command_line(name),
        };
        kind.map(Self)
    }

    /// The program that starts in `main`, with those of `files` that it
    /// [pulls in](SourceFile::pulls_in). The others are left out, and so cannot break its build.
    /// `main` may also be a `#!` script, which gets no other file.
    pub fn of_files(main: &SourceFile, files: &[SourceFile]) -> Result<Self, Error> {
        let path = Path::new(main.name());
        Kind::of_sources(path, Sources::gather(main, files)).map(Self)
    }

    /// Moves a Python source to PyPy, and leaves anything else as it is.
    #[must_use]
    pub fn on_pypy(mut self) -> Self {
        if let Kind::Source { language: language @ Language::Python, .. } = &mut self.0 {
            *language = Language::PyPy;
        }
        self
    }

    /// The language of a source, or of a command that starts with a known interpreter.
    pub fn language(&self) -> Option<Language> {
        match &self.0 {
            Kind::Source { language, .. } => Some(*language),
            Kind::Script { program, .. } | Kind::Command { program, .. } => {
                Language::run_by(program)
            }
        }
    }
}

impl Kind {
    fn of_file(path: &Path) -> Result<Self, Error> {
        let start = read_start(path, 256)?;
        if Language::of(path).is_some() || start.starts_with(b"#!") {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let main = SourceFile::new(&name, &read_start(path, MAX_SOURCE + 1)?);
            return Self::of_sources(path, Sources::gather(&main, &[]));
        }
        let file = Path::new(".").join(path);
        // Machine code has zeros in its header, where text has none.
        if start.contains(&0) && which::which(&file).is_ok() {
            return Ok(Self::Command { program: file, arguments: Vec::new() });
        }
        Err(of_no_kind(path))
    }

    fn of_sources(path: &Path, sources: Sources) -> Result<Self, Error> {
        if sources.all().map(|file| file.saved().len() as u64).sum::<u64>() > MAX_SOURCE {
            return Err(not_a_program(path, message!("unfit-size", most = MAX_SOURCE_MIB)));
        }
        let stays_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        for name in sources.all().map(|file| Path::new(file.name())) {
            if !name.components().all(stays_inside) {
                return Err(not_a_program(name, message!("unfit-path")));
            }
        }
        if let Some(language) = sources.main.language() {
            return Ok(Self::Source { sources, language });
        }
        let (program, options) =
            interpreter(sources.main.text()).ok_or_else(|| of_no_kind(path))?;
        if which::which(&program).is_ok_and(|found| judge_copies::is_one(&found)) {
            return Err(not_a_program(path, message!("unfit-asks-judge")));
        }
        Ok(Self::Script { file: sources.main, program, options })
    }

    fn of_command_line(line: &OsStr) -> Result<Self, Error> {
        let words = line.to_str().and_then(shlex::split).unwrap_or_default();
        // A known interpreter that is missing gets a better message later.
        let is_known = |name: &String| {
            Language::usually_run_by(name.as_ref()).is_some() || which::which(name).is_ok()
        };
        let (program, arguments) = (words.split_first())
            .filter(|(program, _)| is_known(program))
            .ok_or_else(|| Error::NotFound(line.into()))?;
        if let Some(mistyped) = arguments.iter().find(|argument| is_missing_source(argument)) {
            return Err(Error::NotFound(mistyped.into()));
        }
        let arguments = arguments.iter().map(OsString::from).collect();
        Ok(Self::Command { program: program.into(), arguments })
    }
}

/// Left to the interpreter, this would look like the program's own crash.
fn is_missing_source(argument: &str) -> bool {
    let is_plain_name = !argument.starts_with('-') && !argument.contains([' ', '(', ';']);
    is_plain_name && Language::of(argument.as_ref()).is_some() && !Path::new(argument).exists()
}

/// The command on a script's `#!` line. Only its name is kept, to be found on the user's PATH, so
/// that a script cannot choose a file for itself to be given.
fn interpreter(script: &str) -> Option<(PathBuf, Vec<String>)> {
    let words = script.strip_prefix("#!")?.lines().next()?.split_whitespace();
    let mut words = words.skip_while(|word| word.ends_with("/env") || *word == "-S");
    Some((Path::new(words.next()?).file_name()?.into(), words.map(String::from).collect()))
}

fn read_start(path: &Path, length: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(cause) => Err(Error::Unreadable { path: path.to_owned(), cause }),
    }
}

fn of_no_kind(path: &Path) -> Error {
    not_a_program(path, message!("unfit-kind", extensions = Language::extensions()))
}

fn not_a_program(path: &Path, why: Message) -> Error {
    Error::NotAProgram { path: path.to_owned(), why }
}
