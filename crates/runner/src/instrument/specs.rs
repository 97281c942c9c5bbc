//! How each language is built and run with each instrument.

use blizzard_run::Instrument::{self, Profiler, Sanitizers, Watcher};

use crate::asset::{Asset, asset};
use crate::language::Language::{self, C, Cpp, Java, JavaScript, PyPy, Python};
use crate::language::{Spec, cc_with, java_with};

/// A build whose addresses lead back to its lines, with these flags too.
macro_rules! debug_build {
    ($($flags:literal),*) => {
        cc_with!("-O0 -gdwarf-4 -w -fno-omit-frame-pointer -fno-pie -no-pie ", $($flags),*)
    };
}

/// Such a build, linked with an instrument that reads the plan.
macro_rules! planned_build {
    ($instrument:literal, $flags:literal) => {
        concat!(
            "-x c -O1 -fno-omit-frame-pointer -DPLAN=\"{folder}/plan\" -o instrument.o -c ",
            $instrument,
            " && ",
            debug_build!("instrument.o {static} ", $flags)
        )
    };
}

const NATIVE_FILES: &[Asset] = &[
    asset!("watch/plan.h"),
    asset!("watch/profiler.c"),
    asset!("watch/sanitizers.c"),
    asset!("watch/watch.c"),
    asset!("bits/stdc++.h"),
];

/// `usual` with `instrument` added, if `language` has it.
pub(super) fn with(instrument: Instrument, language: Language, usual: &Spec) -> Option<Spec> {
    let usual = Spec { warm: None, writes_trace: instrument != Sanitizers, ..*usual };
    let native = |compile| Spec { files: NATIVE_FILES, compile, ..usual };
    Some(match (instrument, language) {
        (Watcher, C | Cpp) => native(planned_build!(
            "watch/watch.c",
            "-finstrument-functions -fsanitize-coverage=trace-pc"
        )),
        (Profiler, C | Cpp) => native(planned_build!("watch/profiler.c", "")),
        (Sanitizers, C | Cpp) => native(debug_build!(
            "-fsanitize=address,bounds,return,vla-bound -fno-sanitize-recover=all ",
            "-D_GLIBCXX_ASSERTIONS watch/sanitizers.c"
        )),
        (Watcher, Python | PyPy) => Spec {
            files: &[asset!("watch/watch.py")],
            run: Some("-W ignore -X utf8 -B {folder}/watch/watch.py {folder}/{source}"),
            ..usual
        },
        (Profiler, Python | PyPy) => Spec {
            files: &[asset!("watch/profiler.py")],
            run: Some("-W ignore -X utf8 -B {folder}/watch/profiler.py {folder}/{source}"),
            ..usual
        },
        (Watcher, Java) => Spec {
            files: &[
                asset!("watch/blizzard_judge/Rewriter.class"),
                asset!("watch/blizzard_judge/Watch.class"),
                asset!("watch/blizzard_judge/Watch$Frame.class"),
            ],
            is_compiled_by_interpreter: true,
            compile: "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xss64m \
                      -cp watch blizzard_judge.Rewriter {source} {linked}",
            run: Some(java_with!("-XX:TieredStopAtLevel=1 -cp {folder}:{folder}/watch {main}")),
            ..usual
        },
        // The faster compiler's loops cannot be stopped for a sample.
        (Profiler, Java) => Spec {
            files: &[asset!("watch/blizzard_judge/Profiler.class")],
            run: Some(java_with!(
                "-XX:TieredStopAtLevel=1 -cp {folder}:{folder}/watch \
                 blizzard_judge.Profiler {source} {main}"
            )),
            ..usual
        },
        (Profiler, JavaScript) => Spec {
            files: &[asset!("watch/profiler.cjs")],
            run: Some(
                "--stack-size={stack} --require {folder}/watch/profiler.cjs {folder}/{source}",
            ),
            ..usual
        },
        _ => return None,
    })
}
