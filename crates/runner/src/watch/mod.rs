//! Other builds of a program, which tell what it does as it runs.
//!
//! A *watcher* records each line, call and return, and the integers that each line changes. Its
//! trace travels on standard output, between two record separators. The watchers' own sources are in
//! `assets/watch`, and `docs/placing.md` gives the format.

mod dwarf;
mod plan;
mod shapes;

use std::fs;
use std::time::Duration;

use crate::asset::{Asset, asset};
use crate::builder::Builder;
use crate::language::{Spec, java_with};
use crate::{Error, Language, Limits, Program, Submission};

/// What a build of a program does besides running it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Instrument {
    /// Python, C, C++ and Java: it records a trace, which [`take_trace`] gives. JavaScript gives
    /// one only if it hangs, of lines alone.
    Watcher,
    /// C and C++: it stops at a bad index or pointer, and says where on standard error.
    Sanitizers,
}

/// A watcher ends a run by counting its steps, long before this.
const CPU_TIME: Duration = Duration::from_secs(20);
/// For a trace, a compiler or a sanitizer's shadow.
const MORE_MEMORY: u64 = 1 << 30;
const SEPARATOR: char = '\x1E';

macro_rules! native {
    ($($flags:literal),*) => {
        concat!($($flags,)* " -O0 -gdwarf-4 -w -std={dialect} -DONLINE_JUDGE -DBOJ -idirafter . \
            -fno-omit-frame-pointer -fno-pie -no-pie -o program {source} -lm")
    };
}

const NATIVE_FILES: &[Asset] =
    &[asset!("watch/watch.c"), asset!("watch/sanitizers.h"), asset!("bits/stdc++.h")];

impl Program {
    /// `submission`, which this was built from, built again with `instrument` and confined alike.
    /// `None` if its language has no such build, or the tools cannot make it.
    #[doc(hidden)]
    pub fn instrumented(
        &self,
        submission: &Submission,
        instrument: Instrument,
    ) -> Result<Option<Self>, Error> {
        let spec = submission.language().and_then(|language| instrument.spec(language));
        let (Some(spec), Some(text), Some(builder), Some(name)) =
            (spec, submission.source(), &self.toolchain, self.file_name())
        else {
            return Ok(None);
        };
        let memory = self.limits().memory.saturating_add(MORE_MEMORY);
        let limits = Limits { cpu_time: CPU_TIME, memory, ..*self.limits() };
        let Ok(program) = Builder { spec, ..builder.clone() }.compile(name, text, limits)? else {
            return Ok(None);
        };
        if let (Instrument::Watcher, None, Some(folder)) = (instrument, spec.run, &program.folder) {
            let executable = fs::read(folder.path.join("program"))?;
            let Some(info) = dwarf::DebugInfo::read(&executable, "submission.") else {
                return Ok(None);
            };
            fs::write(folder.path.join("plan"), plan::plan(&info))?;
        }
        Ok(Some(program))
    }

    /// What its messages call its source, if it was built from one.
    pub fn file_name(&self) -> Option<&str> {
        Some(&self.folder.as_ref()?.file_name)
    }
}

/// Takes a watcher's trace out of a run's `output`, which leaves what the program printed.
pub fn take_trace(output: &mut String) -> Option<String> {
    let (rest, after) = output.rsplit_once(SEPARATOR)?;
    let (before, trace) = rest.rsplit_once(SEPARATOR)?;
    let trace = trace.to_owned();
    *output = [before, after].concat();
    Some(trace)
}

impl Instrument {
    fn spec(self, language: Language) -> Option<Spec> {
        let usual = Spec { warm: None, ..*language.spec() };
        Some(match (self, language) {
            (Self::Watcher, Language::Python | Language::PyPy) => Spec {
                files: &[asset!("watch/watch.py")],
                run: Some("-W ignore -X utf8 -B {folder}/watch/watch.py {folder}/{source}"),
                ..usual
            },
            (Self::Watcher, Language::JavaScript) => Spec {
                files: &[asset!("watch/sample.cjs")],
                run: Some(
                    "--stack-size={stack} --require {folder}/watch/sample.cjs {folder}/{source}",
                ),
                ..usual
            },
            (Self::Watcher, Language::Java) => Spec {
                files: &[
                    asset!("watch/blizzard_judge/Rewriter.class"),
                    asset!("watch/blizzard_judge/Watch.class"),
                    asset!("watch/blizzard_judge/Watch$Frame.class"),
                ],
                is_compiled_by_interpreter: true,
                compile: "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss64m \
                          -cp watch blizzard_judge.Rewriter {source}",
                run: Some(java_with!("-XX:TieredStopAtLevel=1 -cp {folder}:{folder}/watch {main}")),
                ..usual
            },
            (Self::Watcher, Language::C | Language::Cpp) => Spec {
                files: NATIVE_FILES,
                compile: native!(
                    "-x c -O1 -fno-omit-frame-pointer -DPLAN=\"{folder}/plan\" -c watch/watch.c && ",
                    "-finstrument-functions -fsanitize-coverage=trace-pc watch.o {static}"
                ),
                ..usual
            },
            (Self::Sanitizers, Language::C | Language::Cpp) => Spec {
                files: NATIVE_FILES,
                compile: native!(
                    "-fsanitize=address,bounds,return,vla-bound -fno-sanitize-recover=all ",
                    "-D_GLIBCXX_ASSERTIONS -include watch/sanitizers.h"
                ),
                ..usual
            },
            _ => return None,
        })
    }
}
