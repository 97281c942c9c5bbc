//! The languages. All that differs between them stands in their [`Recipe`]s.

use std::path::Path;
use std::time::Duration;

use crate::toolchain::{self, Toolchain};

/// A language that a [`Runner`](crate::Runner) builds from source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// C11.
    C,
    /// C++17, or else a later standard.
    Cpp,
    /// Java.
    Java,
    /// Python 3 on CPython.
    Python,
    /// Python 3 on PyPy.
    PyPy,
    /// JavaScript on Node.js.
    JavaScript,
    /// Rust.
    Rust,
}

/// How to build and run a language. Commands are split at spaces, and then these are filled in:
/// `{source}` the file, `{folder}` where it and the compiler's output lie, `{dialect}`, `{main}`
/// Java's main class, `{memory}` the limit in MiB, and `{young}` a small part of that.
pub(crate) struct Recipe {
    name: &'static str,
    /// In lower case.
    extensions: &'static [&'static str],
    /// The commands that run it, without a version: `python` stands for `python3.12` too.
    interpreters: &'static [&'static str],
    pub(crate) toolchain: &'static Toolchain,
    /// Tried in order until one compiles: the file's extension, and `{dialect}`.
    pub(crate) dialects: &'static [(&'static str, &'static str)],
    /// For an interpreter, a check of the syntax.
    pub(crate) compile: &'static str,
    /// The interpreter's arguments, or `None` to run the compiler's output, `program`.
    pub(crate) run: Option<&'static str>,
    /// The time limit's usual factor and extra seconds.
    bonus: (u32, u64),
    /// A source that must compile, to tell a broken toolchain from a broken program.
    pub(crate) empty_program: &'static str,
}

const C: Recipe = Recipe {
    name: "C",
    extensions: &["c"],
    interpreters: &[],
    toolchain: &toolchain::C,
    dialects: &[("c", "gnu11"), ("c", "gnu2x")],
    compile: "-O2 -std={dialect} -DONLINE_JUDGE -DBOJ -o program {source} -lm",
    run: None,
    bonus: (1, 0),
    empty_program: "int main(void) { return 0; }",
};

const CPP: Recipe = Recipe {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    interpreters: &[],
    toolchain: &toolchain::CPP,
    dialects: &[("cpp", "gnu++17"), ("cpp", "gnu++2a"), ("cpp", "gnu++2b")],
    compile: "-O2 -std={dialect} -DONLINE_JUDGE -DBOJ -idirafter . -o program {source}",
    run: None,
    bonus: (1, 0),
    empty_program: "#include <cstdio>\nint main() {}",
};

const JAVA: Recipe = Recipe {
    name: "Java",
    extensions: &["java"],
    interpreters: &["java"],
    toolchain: &toolchain::JAVA,
    dialects: &[("java", "")],
    compile: "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xss64m \
              -encoding UTF-8 -proc:none -nowarn -d . {source}",
    // A small young generation keeps garbage from counting as memory in use.
    run: Some(
        "-Xss512m -Xmx{memory}m -Xmn{young}m -XX:+UseSerialGC -XX:-UsePerfData \
         -Dfile.encoding=UTF-8 -Djava.io.tmpdir=. -DONLINE_JUDGE=1 -DBOJ=1 -cp {folder} {main}",
    ),
    bonus: (2, 1),
    empty_program: "class Main { public static void main(String[] args) {} }",
};

const PYTHON: Recipe = Recipe {
    name: "Python",
    extensions: &["py", "py3"],
    interpreters: &["python"],
    toolchain: &toolchain::PYTHON,
    dialects: &[("py", "")],
    compile: "-W ignore -m py_compile {source}",
    run: Some("-W ignore -X utf8 -B {folder}/{source}"),
    bonus: (3, 2),
    empty_program: "",
};

const PYPY: Recipe = Recipe {
    name: "PyPy",
    extensions: &[],
    interpreters: &["pypy"],
    toolchain: &toolchain::PYPY,
    ..PYTHON
};

const JAVASCRIPT: Recipe = Recipe {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    interpreters: &["node", "nodejs"],
    toolchain: &toolchain::NODE,
    dialects: &[("cjs", ""), ("mjs", "")],
    compile: "--check {source}",
    run: Some("--stack-size=65536 --max-old-space-size={memory} {folder}/{source}"),
    bonus: (3, 2),
    empty_program: "",
};

const RUST: Recipe = Recipe {
    name: "Rust",
    extensions: &["rs"],
    interpreters: &[],
    toolchain: &toolchain::RUST,
    dialects: &[("rs", "2021"), ("rs", "2024"), ("rs", "2015")],
    compile: "-O --edition {dialect} -A warnings -o program {source}",
    run: None,
    bonus: (1, 0),
    empty_program: "fn main() {}",
};

impl Language {
    const ALL: [Self; 7] =
        [Self::C, Self::Cpp, Self::Java, Self::Python, Self::PyPy, Self::JavaScript, Self::Rust];

    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = match path.extension()?.to_str()? {
            // As GCC has it.
            "C" => "cpp".to_owned(),
            other => other.to_ascii_lowercase(),
        };
        Self::ALL.into_iter().find(|language| language.recipe().extensions.contains(&&*extension))
    }

    /// The language that a command such as `python3` or `.venv/bin/python3.12` runs.
    pub(crate) fn run_by(command: &Path) -> Option<Self> {
        let name = command.file_name()?.to_str()?;
        let name = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
        Self::ALL.into_iter().find(|language| language.recipe().interpreters.contains(&name))
    }

    /// Like [`run_by`](Self::run_by), but only for a name that leaves the choice of version to us.
    pub(crate) fn usually_run_by(command: &Path) -> Option<Self> {
        let is_usual = |name: &&str| command == Path::new(name);
        Self::run_by(command)
            .filter(|language| language.recipe().toolchain.names.iter().any(is_usual))
    }

    /// Each language's usual extension: ".c .cpp …".
    pub fn extensions() -> String {
        let usual = Self::ALL.iter().filter_map(|language| language.recipe().extensions.first());
        usual.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(" ")
    }

    /// Its name, as people write it.
    pub fn name(self) -> &'static str {
        self.recipe().name
    }

    /// The time that judges usually allow this language where C++ gets `limit`.
    pub fn with_bonus(self, limit: Duration) -> Duration {
        let (factor, extra) = self.recipe().bonus;
        limit * factor + Duration::from_secs(extra)
    }

    pub(crate) fn recipe(self) -> &'static Recipe {
        match self {
            Self::C => &C,
            Self::Cpp => &CPP,
            Self::Java => &JAVA,
            Self::Python => &PYTHON,
            Self::PyPy => &PYPY,
            Self::JavaScript => &JAVASCRIPT,
            Self::Rust => &RUST,
        }
    }
}

/// A compiler's message, after its cause in plain words where it would leave a learner lost.
pub(crate) fn explained(message: String) -> String {
    if message.contains("relocation truncated to fit") {
        return format!("The global arrays seem to take more than 2 GiB.\n{message}");
    }
    message
}

/// Whether a crashed program's last words are those of a runtime that was refused memory.
pub(crate) fn ran_out_of_memory(stderr: &str) -> bool {
    const LAST_WORDS: [&str; 6] = [
        "std::bad_alloc",
        "java.lang.OutOfMemoryError",
        "\nMemoryError",
        "JavaScript heap out of memory",
        "RangeError: Array buffer allocation failed",
        "memory allocation of ",
    ];
    LAST_WORDS.iter().any(|words| stderr.contains(words))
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
