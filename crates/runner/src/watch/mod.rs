//! Other builds of a program, which tell what it does as it runs.
//!
//! A *watcher* records each line, call and return, and the integers that each line changes. Its
//! trace travels on standard output, between two record separators. The watchers' own sources are in
//! `assets/watch`, and `docs/placing.md` gives the format.

mod dwarf;
mod plan;
mod shapes;

use std::fs;
use std::sync::OnceLock;
use std::time::Duration;

use blizzard_messages::{Message, message};

use crate::asset::{Asset, asset};
use crate::builder::Builder;
use crate::language::{Spec, java_with};
use crate::{Error, Instrument, Language, Limits, Program, Run, RunOptions};

/// A program's build with each instrument, made when it is first needed.
#[derive(Debug, Default)]
pub(crate) struct Builds([OnceLock<Result<Box<Program>, Message>>; 3]);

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
    /// Whether its language has `instrument`.
    pub fn offers(&self, instrument: Instrument) -> bool {
        self.builder_with(instrument).is_some()
    }

    pub(crate) fn run_instrumented(
        &self,
        instrument: Instrument,
        input: &[u8],
        options: &RunOptions<'_>,
    ) -> Result<Run, Error> {
        let build = &self.instrumented.0[instrument as usize];
        let build = build.get_or_init(|| self.build_with(instrument).map_err(|it| it.message()));
        let program = build.as_ref().map_err(|why| Error::NotInstrumented(why.clone()))?;
        let run = program.run_with(input, &RunOptions { instrument: None, ..*options })?;
        let mut printed = run.printed().into_owned();
        let trace = take_trace(&mut printed).unwrap_or_default();
        Ok(Run { stdout: printed.into_bytes(), trace, ..run })
    }

    fn builder_with(&self, instrument: Instrument) -> Option<Builder> {
        let builder = self.toolchain.as_ref().filter(|_| self.folder.is_some())?;
        Some(Builder { spec: spec(instrument, &builder.spec)?, ..builder.clone() })
    }

    fn build_with(&self, instrument: Instrument) -> Result<Box<Self>, Error> {
        let ((name, text), builder) =
            self.source().zip(self.builder_with(instrument)).ok_or(Error::NoSource)?;
        let memory = self.limits().memory.saturating_add(MORE_MEMORY);
        let limits = Limits { cpu_time: CPU_TIME, memory, ..*self.limits() };
        let program = builder.compile(name, text, limits)?;
        let program = program.map_err(|refusal| Error::NotInstrumented(refusal.message()))?;
        if let (Instrument::Watcher, None, Some(folder)) =
            (instrument, builder.spec.run, &program.folder)
        {
            let executable = fs::read(folder.path.join("program"))?;
            let info = dwarf::DebugInfo::read(&executable, "submission.");
            let info = info.ok_or(Error::NotInstrumented(message!("program-no-debug-info")))?;
            fs::write(folder.path.join("plan"), plan::plan(&info))?;
        }
        Ok(Box::new(program))
    }
}

/// Takes a watcher's trace out of a run's `output`, which leaves what the program printed.
fn take_trace(output: &mut String) -> Option<String> {
    let (rest, after) = output.rsplit_once(SEPARATOR)?;
    let (before, trace) = rest.rsplit_once(SEPARATOR)?;
    let trace = trace.to_owned();
    *output = [before, after].concat();
    Some(trace)
}

fn spec(instrument: Instrument, usual: &Spec) -> Option<Spec> {
    let (language, usual) = (Language::named(usual.name)?, Spec { warm: None, ..*usual });
    Some(match (instrument, language) {
        (Instrument::Watcher, Language::Python | Language::PyPy) => Spec {
            files: &[asset!("watch/watch.py")],
            run: Some("-W ignore -X utf8 -B {folder}/watch/watch.py {folder}/{source}"),
            ..usual
        },
        (Instrument::Watcher, Language::JavaScript) => Spec {
            files: &[asset!("watch/sample.cjs")],
            run: Some("--stack-size={stack} --require {folder}/watch/sample.cjs {folder}/{source}"),
            ..usual
        },
        (Instrument::Watcher, Language::Java) => Spec {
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
        (Instrument::Watcher, Language::C | Language::Cpp) => Spec {
            files: NATIVE_FILES,
            compile: native!(
                "-x c -O1 -fno-omit-frame-pointer -DPLAN=\"{folder}/plan\" -c watch/watch.c && ",
                "-finstrument-functions -fsanitize-coverage=trace-pc watch.o {static}"
            ),
            ..usual
        },
        (Instrument::Sanitizers, Language::C | Language::Cpp) => Spec {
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
