//! The languages. All that is particular to one stands in its [`Spec`].

mod c;
mod java;
mod javascript;
mod kotlin;
mod outline;
mod python;
mod rust;
mod spec;
mod tokens;

use std::path::Path;
use std::time::Duration;

pub(crate) use c::cc_with;
pub(crate) use java::java_with;
pub(crate) use outline::Outline;
pub(crate) use spec::{MAIN_STEM, Prepared, Spec};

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

impl Outline {
    /// The outline of the file at `path`. One in no language may be a header.
    pub(crate) fn of(path: &Path, text: &str) -> Self {
        let language = Language::of(path);
        let mut outline = (language.unwrap_or(Language::C).spec().outline)(text);
        if let (Some(Language::C | Language::Cpp), Some(stem)) = (language, path.file_stem()) {
            outline.defines.insert(c::header_of(&stem.to_string_lossy()));
        }
        outline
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
