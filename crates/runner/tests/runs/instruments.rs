//! The traces of watchers and profilers, and why one can be missing.

use std::time::Duration;

use blizzard_runner::Instrument::{Profiler, Watcher};
use blizzard_runner::{Ending, Limit, RunOptions};
use libtest_mimic::Trial;

use crate::{ample, build, trial, under};

pub(crate) fn trials() -> Vec<Trial> {
    vec![
        trial("a_trace_outlasts_the_programs_output", "gcc, a JDK and Python", closed_output),
        trial("a_lost_trace_is_an_error_with_its_reason", "gcc and Python", lost_traces),
        trial("a_profiler_finds_the_slow_line", "g++, a JDK, Python, PyPy and Node.js", slow_lines),
        trial("a_profiled_program_may_end_by_itself", "Node.js", profiled_exit),
    ]
}

fn closed_output() {
    for (name, source) in [
        (
            "a.c",
            "#include <unistd.h>\nint n; int main() { write(1, \"\\0367\\036\", 3); for (int fd = 0; fd < 99; fd++) close(fd);\nn = 12;\nreturn 0; }",
        ),
        ("a.py", "import os\nos.write(1, b'\\x1e7\\x1e'); os.closerange(0, 99)\nn = 12"),
        (
            "a.java",
            "class A { public static void main(String[] a) {\nSystem.out.print(\"\\0367\\036\"); System.out.close();\nint n = 12;\nreturn; } }",
        ),
    ] {
        let program = build(name, source, ample());
        let [first, second] = [(); 2].map(|()| program.run_with(b"", &under(Watcher)).unwrap());
        assert_eq!(first.stdout, b"\x1E7\x1E", "{name}");
        assert!(first.trace.contains(" n 12\n"), "{name}: {first:?}");
        assert_eq!(first.trace, second.trace);
    }
}

fn lost_traces() {
    let flood = "import os\nopen(os.environ['BLIZZARD_TRACE'], 'w').write('1\\n' * 7_000_000)";
    for (name, source, reason) in [
        ("a.py", flood, "larger than 12 MiB"),
        ("a.py", "import os\nos._exit(0)", "ended its process abruptly"),
        ("a.py", "import os\nos.abort()", "because the program aborted"),
        ("a.c", "#ifndef __OPTIMIZE__\n#error too slow\n#endif\nint main() {}", "a.c:2:2: error"),
    ] {
        let error = build(name, source, ample()).run_with(b"", &under(Watcher)).unwrap_err();
        assert!(error.to_string().contains(reason), "{source}: {error}");
    }
}

/// In each, `slow` calls a library on line 3, for ever.
#[rustfmt::skip]
const SLOW: &[(&str, &str)] = &[
    ("a.c", "#include <string.h>\nchar a[1 << 22]; void slow(int n) {\nmemset(a, n, sizeof a);\n}\nint main() { for (;;) slow(1); }"),
    ("a.cpp", "#include <algorithm>\nint a[9999]; struct Game { void slow() {\nstd::sort(a, a + 9999, [](int x, int y) { return x < y; });\n} };\nint main() { for (;;) Game().slow(); }"),
    ("a.py", "import random, threading\ndef slow(a):\n    [random.shuffle(a) for _ in iter(int, 1)]\nt = threading.Thread(target=slow, args=([0] * 9999,)); t.start(); t.join()"),
    ("pypy.py", "import random\ndef slow(a):\n    random.shuffle(a)\nwhile True: slow([0] * 9999)"),
    ("a.java", "package p; class A { static int[] a = new int[99999];\nstatic void slow() {\njava.util.Arrays.setAll(a, i -> -i % 999); java.util.Arrays.sort(a);\n}\npublic static void main(String[] x) { for (;;) slow(); } }"),
    ("a.js", "const a = Array(9999).fill(0);\nfunction slow() {\na.map(Math.random).sort((x, y) => x - y);\n}\nfor (;;) slow();"),
];

fn slow_lines() {
    let options = RunOptions { patience: Some(Duration::from_millis(700)), ..under(Profiler) };
    for (name, source) in SLOW {
        let run = build(name, source, ample()).run_with(b"", &options).unwrap();
        assert_eq!(run.ending, Ending::Exceeded(Limit::CpuTime), "{name}: {run:?}");
        let [samples, right] = ["<\n", "> slow\n3\n<\n"].map(|it| run.trace.matches(it).count());
        assert!(right >= 10 && right * 2 > samples, "{name}: {right} of {samples}: {}", run.trace);
        assert!(run.trace.ends_with("\n!\n"), "{name}");
    }
}

fn profiled_exit() {
    for ending in ["", "process.exit()"] {
        let source = format!("while (process.cpuUsage().user < 1e6);\nconsole.log(12); {ending}");
        let run = build("a.js", &source, ample()).run_with(b"", &under(Profiler)).unwrap();
        assert_eq!((run.ending, &*run.printed()), (Ending::Exited(0), "12\n"), "{run:?}");
        assert!(run.trace.contains("1\n") && !run.trace.contains('!'), "{run:?}");
    }
}
