//! What a user's word for a program stands for.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use blizzard_messages::{Message, message};

use crate::{Error, Language, source};
use blizzard_run::MIB;

const MAX_SOURCE: u64 = 16 * MIB;

/// A source file, an executable or a command line.
#[derive(Clone, Debug)]
pub struct Submission(pub(crate) Kind);

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    Source {
        file_name: String,
        text: String,
        language: Language,
    },
    /// `options` come from a script, perhaps a stranger's; `arguments` come from the user.
    Command {
        program: PathBuf,
        options: Vec<String>,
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
                Err(Error::Unreadable { path: path.to_owned(), source: error })
            }
            Err(_) => Kind::of_command_line(name),
        };
        kind.map(Self)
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
            Kind::Command { program, .. } => Language::run_by(program),
        }
    }

    /// The text of a source.
    pub fn source(&self) -> Option<&str> {
        match &self.0 {
            Kind::Source { text, .. } => Some(text),
            Kind::Command { .. } => None,
        }
    }
}

impl Kind {
    fn of_file(path: &Path) -> Result<Self, Error> {
        if let Some(language) = Language::of(path) {
            let bytes = read_start(path, MAX_SOURCE + 1)?;
            if bytes.len() as u64 > MAX_SOURCE {
                return Err(not_a_program(path, message!("unfit-size")));
            }
            let file_name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            return Ok(Self::Source { file_name, text: source::decode(&bytes), language });
        }
        let file = Path::new(".").join(path);
        let start = read_start(path, 256)?;
        if let Some((program, options)) = interpreter(&start) {
            return Ok(Self::Command { program, options, arguments: vec![file.into()] });
        }
        // Machine code has zeros in its header, where text has none.
        if start.contains(&0) && which::which(&file).is_ok() {
            return Ok(Self::Command { program: file, options: Vec::new(), arguments: Vec::new() });
        }
        Err(not_a_program(path, message!("unfit-kind", extensions = Language::extensions())))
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
        Ok(Self::Command { program: program.into(), options: Vec::new(), arguments })
    }
}

/// Left to the interpreter, this would look like the program's own crash.
fn is_missing_source(argument: &str) -> bool {
    let is_plain_name = !argument.starts_with('-') && !argument.contains([' ', '(', ';']);
    is_plain_name && Language::of(argument.as_ref()).is_some() && !Path::new(argument).exists()
}

/// The command on a script's `#!` line. Only its name is kept, to be found on the user's PATH, so
/// that a script cannot choose a file for itself to be given.
fn interpreter(script: &[u8]) -> Option<(PathBuf, Vec<String>)> {
    let line = String::from_utf8_lossy(script.strip_prefix(b"#!")?);
    let words = line.lines().next()?.split_whitespace();
    let mut words = words.skip_while(|word| word.ends_with("/env") || *word == "-S");
    Some((Path::new(words.next()?).file_name()?.into(), words.map(String::from).collect()))
}

fn read_start(path: &Path, length: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(length).read_to_end(&mut bytes)) {
        Ok(_) => Ok(bytes),
        Err(source) => Err(Error::Unreadable { path: path.to_owned(), source }),
    }
}

fn not_a_program(path: &Path, why: Message) -> Error {
    Error::NotAProgram { path: path.to_owned(), reason: why.to_string(), why }
}
