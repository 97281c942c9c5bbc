//! Warm runs give what new processes give.
//!
//! Each program runs the snippet that its input's first character chooses, and first names its runtime
//! on standard error. So one build serves many snippets, and each is followed by the others.

use std::time::Duration;

use Ending::{Exceeded, Exited, Signalled};
use blizzard_runner::{Ending, Limit, Limits, Program, Run, RunOptions};
use libtest_mimic::Trial;

use crate::{ample, build, trial};

/// What becomes of the runtime.
#[derive(Clone, Copy, Debug, PartialEq)]
enum After {
    Kept,
    Replaced,
}
use After::{Kept, Replaced};

/// A snippet's code, and its ending and output for an input whose second line is 7.
type Snippet = (&'static str, Ending, &'static str, After);

#[rustfmt::skip]
const PYTHON: &[Snippet] = &[
    ("input(); print(input())", Exited(0), "7\n", Kept),
    ("print(open(0).read().split()[1])", Exited(0), "7\n", Kept),
    ("print(open('/dev/stdin').read().split()[1])", Exited(0), "7\n", Kept),
    ("print(int(sys.stdin.buffer.read().split()[1])); sys.stdin.close(); os.close(0)", Exited(0), "7\n", Kept),
    ("print(__name__, len(sys.argv), hasattr(os, 'mark'), os.listdir('.')); os.mark = open('f', 'w')", Exited(0), "__main__ 1 False []\n", Kept),
    ("out = open(1, 'w'); out.write('7')", Exited(0), "7", Kept),
    ("import io; sys.stdout = io.TextIOWrapper(open(1, 'wb')); print(7)", Exited(0), "7\n", Kept),
    ("print(7); sys.stdout.close()", Exited(0), "7\n", Kept),
    ("import atexit; atexit.register(print, 7); exit()", Exited(0), "7\n", Kept),
    ("print(7); sys.exit(3)", Exited(3), "7\n", Kept),
    ("sys.exit('no')", Exited(1), "", Kept),
    ("print(7); [][0]", Exited(1), "7\n", Kept),
    ("os.abort()", Signalled(6), "", Kept),
    ("import threading, time; sys.setrecursionlimit(10**6); threading.stack_size(1 << 28); f = lambda n: f(n - 1) if n else 7; threading.Thread(target=lambda: time.sleep(0.05) or print(f(10**4))).start()", Exited(0), "7\n", Kept),
    ("f = lambda: f(); f()", Exited(1), "", Kept),
    ("print(os.path.isdir('/etc')); os.listdir('/etc')", Exited(1), "True\n", Kept),
    ("import time; os.fork() or time.sleep(20)", Exited(0), "", Replaced),
    ("while True: pass", Exceeded(Limit::CpuTime), "", Replaced),
    ("import time; time.sleep(20)", Exceeded(Limit::IdleTime), "", Replaced),
    ("import time; a = b'7' * (400 << 20); time.sleep(20)", Exceeded(Limit::Memory), "", Replaced),
];

#[rustfmt::skip]
const JAVA: &[Snippet] = &[
    ("Scanner in = new Scanner(System.in); in.next(); out.println(in.next()); in.close(); out.close();", Exited(0), "7\n", Kept),
    ("out.print(second(new FileInputStream(FileDescriptor.in)));", Exited(0), "7", Kept),
    ("out.print(second(new FileInputStream(\"/dev/stdin\")));", Exited(0), "7", Kept),
    ("new FileOutputStream(FileDescriptor.out).write('7');", Exited(0), "7", Kept),
    ("out.print(++count); System.setOut(null); System.setIn(null);", Exited(0), "1", Kept),
    ("try { out.print(7); System.exit(3); } catch (Throwable t) { out.print(8); } finally { out.print(9); }", Exited(3), "7", Kept),
    ("java.util.function.IntConsumer quit = System::exit; quit.accept(0); out.print(1L << count + 40);", Exited(0), "", Kept),
    ("out.print(7); out.print(args[count]);", Exited(1), "7", Kept),
    ("out.print(Broken.value);", Exited(1), "", Kept),
    ("new Thread(null, () -> { nap(50); out.print(deep(100000)); }, \"t\", 1 << 28).start();", Exited(0), "7", Kept),
    ("out.print(deep(200000));", Exited(0), "7", Kept),
    ("new File(\"/etc\").list().clone();", Exited(1), "", Kept),
    ("out.print(7); new FileOutputStream(FileDescriptor.out).close();", Exited(0), "7", Replaced),
    ("Thread t = new Thread(() -> nap(20000)); t.setDaemon(true); t.start();", Exited(0), "", Replaced),
    ("new Thread(() -> System.exit(4)).start(); nap(20000);", Exited(4), "", Replaced),
    ("while (count == 0) { }", Exceeded(Limit::CpuTime), "", Replaced),
    ("out.print(new long[100_000_000].length);", Exceeded(Limit::Memory), "", Replaced),
];

const JAVA_AROUND: &str = r#"package boj;
import java.io.*;
import java.util.*;
class Broken { static int value = 1 / Solution.count; }
public class Solution {
    static int count;
    static int deep(int n) { return n == 0 ? 7 : deep(n - 1); }
    static char second(InputStream in) throws IOException { in.read(); in.read(); return (char) in.read(); }
    static void nap(int ms) { try { Thread.sleep(ms); } catch (InterruptedException e) { } }
    public static void main(String[] args) throws Exception {
        PrintStream out = System.out;
        System.err.println(new File("/proc/self").getCanonicalPath());
        try (InputStream peek = new FileInputStream("/dev/stdin")) { switch (peek.read()) { SNIPPETS } }
    }
}"#;

pub(crate) fn trials() -> Vec<Trial> {
    vec![
        trial("python_is_the_same_warm", "Python and Landlock", python),
        trial("pypy_starts_warm", "PyPy", pypy),
        trial("java_is_the_same_warm", "a JDK and Landlock", java),
        trial("java_that_changes_the_jvm_runs_cold", "a JDK", spoilt_java),
        trial("javascript_is_the_same_warm", "Node.js", javascript),
        trial("each_warm_run_gets_its_own_files", "Python, a JDK and Node.js", files),
    ]
}

fn limits() -> Limits {
    Limits { cpu_time: Duration::from_millis(1500), memory: 300 << 20, ..Limits::default() }
}

fn python() {
    // A string's hash is drawn when Python starts.
    let start =
        "import os, sys\nprint(hash('a'), file=sys.stderr)\nsnippet = os.pread(0, 1, 0)[0]\n";
    let snippets = (b'a'..)
        .zip(PYTHON)
        .map(|(key, snippet)| format!("if snippet == {key}:\n {}\n", snippet.0));
    check(&build("a.py", &(start.to_owned() + &snippets.collect::<String>()), limits()), PYTHON);
}

fn pypy() {
    let source = "import sys\nprint(hash('a'), file=sys.stderr)\ninput()\nprint(input())";
    check(&build("pypy.py", source, limits()), &PYTHON[..1]);
}

fn java() {
    let snippets = (b'a'..)
        .zip(JAVA)
        .map(|(key, snippet)| format!("case {key}: {{ {} }} break;\n", snippet.0));
    let source = JAVA_AROUND.replace("SNIPPETS", &snippets.collect::<String>());
    check(&build("a.java", &source, limits()), JAVA);
}

fn spoilt_java() {
    let snippet = r#"default: out.print(System.getProperty("a")); System.setProperty("a", "b");"#;
    let program = build("a.java", &JAVA_AROUND.replace("SNIPPETS", snippet), limits());
    for _ in 0..2 {
        assert_eq!(run(&program, b'a', true).0.stdout, b"null");
    }
}

/// Each with its exit code, its output, and whether the host can serve it.
#[rustfmt::skip]
const JAVASCRIPT: &[(&str, i32, &str, bool)] = &[
    ("console.log(require('fs').readFileSync('/dev/stdin').toString().split('\\n'))", 0, "[ '7', '8', '' ]\n", true),
    ("process.stdout.write(require('node:fs').readFileSync(0, 'utf8'))", 0, "7\n8\n", true),
    ("const a = []; require('readline').createInterface({input: process.stdin, output: process.stdout}).on('line', l => a.push(l)).on('close', () => { console.log(a.join()); process.exit() })", 0, "7,8\n", true),
    ("require('readline').createInterface({input: process.stdin}).on('line', l => { console.log(l); process.exit(3) }).on('close', () => console.log(9))", 3, "7\n", true),
    ("(async () => { for await (const l of require('readline').createInterface({input: process.stdin})) console.log(+l) })()", 0, "7\n8\n", true),
    ("let s = ''; process.stdin.on('data', d => s += d).on('end', () => console.log(s.length))", 0, "4\n", true),
    ("console.log(typeof mark, [].mark, require.main === module); mark = Array.prototype.mark = 1", 0, "undefined undefined true\n", true),
    ("console.log(7); [][0][0]", 1, "7\n", true),
    ("try { process.exit(2) } finally { console.log(7) }", 2, "", false),
    ("console.log(7); setTimeout(console.log, 1, 8)", 0, "7\n8\n", false),
    ("console.log(require('path').sep)", 0, "/\n", false),
    ("console.log(require('fs').mark); require('fs').mark = 1", 0, "undefined\n", false),
    ("process.exitCode = 4", 4, "", false),
];

fn javascript() {
    for &(source, code, printed, is_served) in JAVASCRIPT {
        let program = build("a.js", source, ample());
        for may_be_warm in [false, true, true] {
            let options = RunOptions { may_be_warm, ..RunOptions::default() };
            let run = program.run_with(b"7\n8\n", &options).unwrap();
            let expected = (Exited(code), printed, may_be_warm && is_served);
            assert_eq!((run.ending, &*run.printed(), run.was_warm), expected, "{source}: {run:?}");
        }
    }
}

fn files() {
    let java = "class A { public static void main(String[] a) throws Exception {
        System.out.println(new java.util.Scanner(new java.io.File(\"switch\")).next()); } }";
    for (name, source) in [
        ("a.py", "print(open('switch').read())"),
        ("a.js", "console.log(require('fs').readFileSync('switch', 'utf8'))"),
        ("a.java", java),
    ] {
        let program = build(name, source, ample());
        for (files, printed) in
            [(&[("switch", "1")][..], "1\n"), (&[("switch", "2")], "2\n"), (&[], "")]
        {
            let options = RunOptions { files, may_be_warm: true, ..RunOptions::default() };
            let run = program.run_with(b"", &options).unwrap();
            assert_eq!((&*run.printed(), run.was_warm), (printed, true), "{name}: {run:?}");
        }
    }
}

fn check(program: &Program, snippets: &[Snippet]) {
    for (key, &(code, ending, printed, after)) in (b'a'..).zip(snippets) {
        let (_, runtime) = run(program, b'a', true);
        let [warm, cold] = [true, false].map(|may_be_warm| run(program, key, may_be_warm).0);
        // Only a second run can show what the first has left behind.
        let again = (after == Kept).then(|| run(program, key, true).0);
        for run in [&warm, &cold].into_iter().chain(&again) {
            assert_eq!((run.ending, &*run.stdout), (ending, printed.as_bytes()), "{code}: {run:?}");
        }
        assert_eq!((&warm.stderr, warm.wrote_files), (&cold.stderr, cold.wrote_files), "{code}");
        let (next, next_runtime) = run(program, b'a', true);
        assert_eq!(next.stdout, b"7\n", "after {code}");
        assert_eq!(if next_runtime == runtime { Kept } else { Replaced }, after, "{code}");
    }
}

/// The run, and apart from it the name of its runtime.
fn run(program: &Program, key: u8, may_be_warm: bool) -> (Run, String) {
    let options = RunOptions { may_be_warm, ..RunOptions::default() };
    let mut run = program.run_with(&[key, b'\n', b'7', b'\n'], &options).unwrap();
    let name_length = run.stderr.find('\n').unwrap_or_else(|| panic!("{run:?}"));
    let runtime = run.stderr.drain(..name_length).collect();
    (run, runtime)
}
