//! The languages. All that is particular to one stands in its [`Spec`].

mod c;
mod java;
mod javascript;
mod python;
mod rust;

use std::path::Path;
use std::time::Duration;

use crate::source::Source;
use crate::toolchain::Tools;

macro_rules! languages {
    ($($(#[$doc:meta])* $variant:ident => $spec:path,)*) => {
        /// A language that a [`Runner`](crate::Runner) builds from source.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Language { $($(#[$doc])* $variant),* }

        const LANGUAGES: &[(Language, &Spec)] = &[$((Language::$variant, &$spec)),*];
    };
}

languages! {
    /// C11.
    C => c::C,
    /// C++17, or else a later standard.
    Cpp => c::CPP,
    /// Java.
    Java => java::JAVA,
    /// Python 3 on CPython.
    Python => python::PYTHON,
    /// Python 3 on PyPy.
    PyPy => python::PYPY,
    /// JavaScript on Node.js.
    JavaScript => javascript::JAVASCRIPT,
    /// Rust.
    Rust => rust::RUST,
}

/// How to find, build and run a language. Commands are split at spaces, and then these are filled
/// in: `{source}` the file, `{folder}` where it and the compiler's output lie, `{dialect}`,
/// `{main}` the main class, `{memory}` the limit in MiB, and `{young}` a small part of that.
#[derive(Clone, Copy)]
pub(crate) struct Spec {
    pub(crate) name: &'static str,
    /// The usual one first. One in lower case stands for any case.
    pub(crate) extensions: &'static [&'static str],
    /// The commands that run it, without a version: `python` stands for `python3.12` too.
    pub(crate) interpreters: &'static [&'static str],
    /// The commands to look for, best first.
    pub(crate) commands: &'static [&'static str],
    /// What provides them.
    pub(crate) install: &'static str,
    /// The tools behind such a command, or `None` if it is a shim with nothing behind it.
    pub(crate) resolve: fn(&Path) -> Option<Tools>,
    /// Makes a user's text into what the compiler takes.
    pub(crate) prepare: fn(&str) -> Source,
    /// Saved beside the source: each one's name and text.
    pub(crate) files: &'static [(&'static str, &'static str)],
    /// Tried in order until one compiles: the file's extension, and `{dialect}`.
    pub(crate) dialects: &'static [(&'static str, &'static str)],
    /// For an interpreter, a check of the syntax.
    pub(crate) compile: &'static str,
    /// Words of the compiler's that would leave a learner lost, and what they mean.
    pub(crate) riddles: &'static [(&'static str, &'static str)],
    /// The interpreter's arguments, or `None` to run the compiler's output, `program`.
    pub(crate) run: Option<&'static str>,
    /// The runtime's last words when it is refused memory.
    pub(crate) out_of_memory: &'static [&'static str],
    /// The time limit's usual factor and extra seconds.
    pub(crate) bonus: (u32, u64),
    /// A source that must work, to tell a broken toolchain from a broken program.
    pub(crate) empty_program: &'static str,
}

impl Spec {
    /// What an entry need not say.
    const DEFAULT: Self = Self {
        name: "",
        extensions: &[],
        interpreters: &[],
        commands: &[],
        install: "",
        resolve: |command| Tools::single(command.to_owned()),
        prepare: |text| Source::plain(text.to_owned()),
        files: &[],
        dialects: &[],
        compile: "",
        riddles: &[],
        run: None,
        out_of_memory: &[],
        bonus: (1, 0),
        empty_program: "",
    };
}

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        let with = |extension: &str| Self::find(|spec| spec.extensions.contains(&extension));
        with(extension).or_else(|| with(&extension.to_ascii_lowercase()))
    }

    /// The language that a command such as `python3` or `.venv/bin/python3.12` runs.
    pub(crate) fn run_by(command: &Path) -> Option<Self> {
        let name = command.file_name()?.to_str()?;
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        Self::find(|spec| spec.interpreters.contains(&name))
    }

    /// Like [`run_by`](Self::run_by), but only for a name that leaves the choice of version to us.
    pub(crate) fn usually_run_by(command: &Path) -> Option<Self> {
        let is_usual = |name: &&str| command == Path::new(name);
        Self::run_by(command).filter(|language| language.spec().commands.iter().any(is_usual))
    }

    /// Each language's usual extension: ".c .cpp …".
    pub fn extensions() -> String {
        let usual = LANGUAGES.iter().filter_map(|(_, spec)| spec.extensions.first());
        usual.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
    }

    /// Its name, as people write it.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// The time that judges usually allow this language where C++ gets `limit`.
    pub fn with_bonus(self, limit: Duration) -> Duration {
        let (factor, extra) = self.spec().bonus;
        limit * factor + Duration::from_secs(extra)
    }

    pub(crate) fn spec(self) -> &'static Spec {
        LANGUAGES[self as usize].1
    }

    fn find(matches: impl Fn(&Spec) -> bool) -> Option<Self> {
        LANGUAGES.iter().find(|(_, spec)| matches(spec)).map(|&(language, _)| language)
    }
}

/// Whether a crash's last words are those of any runtime that was refused memory. An executable's
/// language is not known.
pub(crate) fn ran_out_of_memory(stderr: &str) -> bool {
    LANGUAGES.iter().flat_map(|(_, spec)| spec.out_of_memory).any(|words| stderr.contains(words))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interpreter_is_known_however_it_is_spelt() {
        for (command, language, is_usual) in [
            ("python3", Some(Language::Python), true),
            ("python3.12", Some(Language::Python), false),
            (".venv/bin/python", Some(Language::Python), false),
            ("/opt/pypy3.9", Some(Language::PyPy), false),
            ("java", Some(Language::Java), true),
            ("javac", None, false),
        ] {
            assert_eq!(Language::run_by(command.as_ref()), language, "{command}");
            assert_eq!(Language::usually_run_by(command.as_ref()).is_some(), is_usual, "{command}");
        }
    }
}
