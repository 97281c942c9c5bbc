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
    toolchain: &toolchain::C,
    dialects: &[("c", "gnu11"), ("c", "gnu2x")],
    compile: "-O2 -std={dialect} -DONLINE_JUDGE -DBOJ -o program {source} -lm",
    run: None,
    bonus: (1, 0),
    empty_program: "int main(void) { return 0; }",
};

const CPP: Recipe = Recipe {
    name: "C++",
    toolchain: &toolchain::CPP,
    dialects: &[("cpp", "gnu++17"), ("cpp", "gnu++2a"), ("cpp", "gnu++2b")],
    compile: "-O2 -std={dialect} -DONLINE_JUDGE -DBOJ -idirafter . -o program {source}",
    run: None,
    bonus: (1, 0),
    empty_program: "#include <cstdio>\nint main() {}",
};

const JAVA: Recipe = Recipe {
    name: "Java",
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
    toolchain: &toolchain::PYTHON,
    dialects: &[("py", "")],
    compile: "-W ignore -m py_compile {source}",
    run: Some("-W ignore -X utf8 -B {folder}/{source}"),
    bonus: (3, 2),
    empty_program: "",
};

const PYPY: Recipe = Recipe { name: "PyPy", toolchain: &toolchain::PYPY, ..PYTHON };

const JAVASCRIPT: Recipe = Recipe {
    name: "JavaScript",
    toolchain: &toolchain::NODE,
    dialects: &[("cjs", ""), ("mjs", "")],
    compile: "--check {source}",
    run: Some("--stack-size=65536 --max-old-space-size={memory} {folder}/{source}"),
    bonus: (3, 2),
    empty_program: "",
};

const RUST: Recipe = Recipe {
    name: "Rust",
    toolchain: &toolchain::RUST,
    dialects: &[("rs", "2021"), ("rs", "2024"), ("rs", "2015")],
    compile: "-O --edition {dialect} -A warnings -o program {source}",
    run: None,
    bonus: (1, 0),
    empty_program: "fn main() {}",
};

impl Language {
    /// The language that a file's extension stands for.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" | "py3" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// The language that a command such as `python3` runs.
    pub(crate) fn run_by(command: &str) -> Option<Self> {
        let interpreted = [Self::Java, Self::Python, Self::PyPy, Self::JavaScript];
        interpreted
            .into_iter()
            .find(|language| language.recipe().toolchain.names.contains(&command))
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
