//! All that is particular to a language.

use std::path::Path;
use std::time::Duration;

use blizzard_messages::Message;

use super::outline::Outline;
use crate::asset::Asset;
use crate::toolchain::Tools;

/// What the main file is renamed to, lest a `random.py` import itself.
pub(crate) const MAIN_STEM: &str = "Submitted";

/// How to find, build and run a language.
///
/// Commands are split at spaces, and then these are filled in. A word with a placeholder for
/// several values is repeated for each.
///
/// | Placeholder | Stands for |
/// |---|---|
/// | `{folder}` | Where the compiler runs and writes |
/// | `{source}`, `{linked}` | The main file, and the others to compile, from there |
/// | `{imports}` | The folders of the imported files |
/// | `{dialect}` | One of [`dialects`](Self::dialects) |
/// | `{static}` | The flag to link so, if the tools can |
/// | `{main}` | The main class |
/// | `{memory}`, `{young}` | The limit in MiB, and a small part of it |
/// | `{stack}` | The KiB of stack that a run can count on |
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
    pub(crate) prepare: fn(&str) -> Prepared,
    pub(crate) outline: fn(&str) -> Outline,
    /// Saved in `{folder}`.
    pub(crate) files: &'static [Asset],
    /// The name and the text of one more such file, in which `{dialect}` is filled in.
    pub(crate) manifest: Option<(&'static str, &'static str)>,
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
    /// Whether a run gets a file for its trace.
    pub(crate) writes_trace: bool,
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
    /// The files of the program that serves them, which are saved in `{folder}`.
    pub(crate) host: &'static [Asset],
    /// The interpreter's arguments.
    pub(crate) run: &'static str,
    /// Words of a source that may change the runtime for good, or notice that it is shared.
    pub(super) spoilers: &'static str,
}

/// A source, ready to be saved as UTF-8.
pub(crate) struct Prepared {
    pub(crate) text: String,
    /// The file's name without its extension, where that is not free to choose.
    pub(crate) stem: Option<String>,
    /// The main class, such as `boj.Outer$Inner`.
    pub(crate) main: String,
}

impl Prepared {
    /// For a language that cares for neither name.
    pub(crate) fn plain(text: String) -> Self {
        Self { text, stem: None, main: String::new() }
    }
}

impl WarmSpec {
    pub(crate) fn suits(&self, source: &str) -> bool {
        // Elsewhere, a launcher cannot measure a process that goes on.
        cfg!(target_os = "linux") && !self.spoilers.split(' ').any(|word| source.contains(word))
    }
}

impl Spec {
    /// What an entry need not say.
    pub(super) const DEFAULT: Self = Self {
        name: "",
        extensions: &[],
        interpreters: &[],
        commands: &[],
        install: "",
        resolve: |command| Tools::single(command),
        prepare: |text| Prepared::plain(text.to_owned()),
        outline: |_| Outline::default(),
        files: &[],
        manifest: None,
        dialects: &[],
        compile: "",
        is_compiled_by_interpreter: false,
        compile_time: Duration::from_secs(20),
        explain: |_| None,
        run: None,
        writes_trace: false,
        start_up: Duration::ZERO,
        warm: None,
        out_of_memory: &[],
        bonus: (1, 0),
        empty_program: "",
    };
}
