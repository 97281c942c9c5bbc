//! The languages. All that is particular to one stands in its [`Spec`].

mod c;
mod java;
mod javascript;
mod kotlin;
mod python;
mod rust;

use std::path::Path;
use std::time::Duration;

use blizzard_messages::Message;

use crate::asset::Asset;
use crate::source::Source;
use crate::toolchain::Tools;
pub(crate) use java::java_with;

macro_rules! languages {
    ($($(#[$doc:meta])* $variant:ident => $spec:path,)*) => {
        /// A language that a [`Runner`](crate::Runner) builds from source.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// Kotlin on the JVM.
    Kotlin => kotlin::KOTLIN,
}

/// How to find, build and run a language. Commands are split at spaces, and then these are filled
/// in: `{source}` the file, `{folder}` where it and the compiler's output lie, `{dialect}`,
/// `{static}` the flag to link so, if the tools can, `{main}` the main class, `{memory}` the limit
/// in MiB, `{young}` a small part of that, and `{stack}` the KiB of stack that it can count on.
#[derive(Clone, Copy, Debug)]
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
    /// The tools behind such a command, or what it said in their place.
    pub(crate) resolve: fn(&Path) -> Result<Tools, String>,
    /// Makes a user's text into what the compiler takes.
    pub(crate) prepare: fn(&str) -> Source,
    /// Saved beside the source.
    pub(crate) files: &'static [Asset],
    /// Tried in order until one compiles: the file's extension, and `{dialect}`.
    pub(crate) dialects: &'static [(&'static str, &'static str)],
    /// The compiler's arguments, with `&&` between its runs. An interpreter checks the syntax.
    pub(crate) compile: &'static str,
    /// Whether those go to the interpreter instead.
    pub(crate) is_compiled_by_interpreter: bool,
    pub(crate) compile_time: Duration,
    /// The cause of a compiler's complaint that would leave a learner lost.
    pub(crate) explain: fn(&str) -> Option<Message>,
    /// The interpreter's arguments, or `None` to run the compiler's output, `program`.
    pub(crate) run: Option<&'static str>,
    /// A generous guess at the CPU time before the program's first line.
    pub(crate) start_up: Duration,
    pub(crate) warm: Option<WarmSpec>,
    /// The runtime's last words when it is refused memory.
    pub(crate) out_of_memory: &'static [&'static str],
    /// The time limit's usual factor and extra seconds.
    pub(crate) bonus: (u32, u64),
    /// A source that must work, to tell a broken toolchain from a broken program.
    pub(crate) empty_program: &'static str,
}

/// How to start a language's runtime once for many runs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WarmSpec {
    /// The files of the program that serves them, which are saved beside the source.
    pub(crate) host: &'static [Asset],
    /// The interpreter's arguments.
    pub(crate) run: &'static str,
    /// Words of a source that may change the runtime for good, or notice that it is shared.
    spoilers: &'static str,
}

impl WarmSpec {
    pub(crate) fn suits(&self, source: &str) -> bool {
        // Elsewhere, a launcher cannot measure a process that goes on.
        cfg!(target_os = "linux") && !self.spoilers.split(' ').any(|word| source.contains(word))
    }
}

impl Spec {
    /// What an entry need not say.
    const DEFAULT: Self = Self {
        name: "",
        extensions: &[],
        interpreters: &[],
        commands: &[],
        install: "",
        resolve: |command| Tools::single(command),
        prepare: |text| Source::plain(text.to_owned()),
        files: &[],
        dialects: &[],
        compile: "",
        is_compiled_by_interpreter: false,
        compile_time: Duration::from_secs(20),
        explain: |_| None,
        run: None,
        start_up: Duration::ZERO,
        warm: None,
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

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::find(|spec| spec.name == name)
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
