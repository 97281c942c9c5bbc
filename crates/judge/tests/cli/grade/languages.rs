//! `judge grade` on real sources, as people keep them.

#![cfg(target_os = "linux")]

use std::fs;

use crate::programs::{assert_verdict, grade, grade_text, submission, with_one_test};
use crate::support::Folder;

/// "상어" in CP949.
const SHARK: &[u8] = b"\xBB\xF3\xBE\xEE";

#[test]
#[ignore = "needs gcc, g++, a JDK, Python and Node.js"]
fn every_submission_gets_the_verdict_of_its_folder() {
    for (kind, verdict) in [
        ("accepted", "AC"),
        ("wrong_answer", "WA"),
        ("time_limit_exceeded", "TLE"),
        ("run_time_error", "RE"),
        ("memory_limit_exceeded", "MLE"),
        ("output_limit_exceeded", "OLE"),
        ("compile_error", "CE"),
    ] {
        for file in fs::read_dir(submission(kind)).unwrap() {
            let path = file.unwrap().path();
            // It does the same on every input, at a gibibyte a time.
            let graded = match verdict {
                "MLE" => grade(&with_one_test(), path.to_str().unwrap(), &[]),
                _ => Folder::new()
                    .judge(&["grade", path.to_str().unwrap(), "--cases", "20", "--json"])
                    .json()["programs"][0]
                    .take(),
            };
            assert_verdict(&graded, verdict);
            for test in graded["tests"].as_array().unwrap() {
                assert!(test["verdict"] == "AC" || test["verdict"] == verdict, "{path:?}: {test}");
            }
            assert!(graded["slip"].is_null(), "{path:?}: {}", graded["slip"]);
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_work_as_on_the_judge() {
    let cp949 =
        [b"#include <cstdio>\r\n// ", SHARK, b"\r\nint main() { puts(\"12\"); }\r\n"].concat();
    let sources: [(&str, &[u8]); 5] = [
        ("백준\u{2005}21611/-o 상어 $x.CPP", &cp949),
        ("bom.c", b"\xEF\xBB\xBF#include <math.h>\n#include <stdio.h>\nint main() { volatile double x = 144; printf(\"%g\", pow(x, 0.5)); }"),
        ("twenty.cc", b"#include <bit>\n#include <cstdio>\nint main() { printf(\"%d\", std::popcount(4095u)); }"),
        ("local.cpp", b"#include <cstdio>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\nprintf(\"%d\", (getchar() - '0') * 4); }"),
        ("deep.cpp", b"#include <cstdio>\nint f(int n) { volatile int a[20] = {12}; return n ? f(n - 1), a[0] : 0; }\nint main() { printf(\"%d\", f(500000)); }"),
    ];
    for (name, source) in sources {
        assert_verdict(&grade_text(name, source, &["--time-limit", "10"]), "AC");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn java_takes_any_class_package_and_encoding() {
    let main = b" { public static void main(String[] a) { System.out.println(12); } }\r\n";
    let source =
        [b"package boj.", SHARK, b";\r\nclass Point {}\r\npublic class ", SHARK, main].concat();
    let folder = with_one_test();
    folder.write("내 풀이/BOJ 21611.java", source);
    let graded = grade(&folder, "내 풀이/BOJ 21611.java", &[]);
    assert_verdict(&graded, "AC");
    assert_eq!(graded["time_limit_ms"], 3000);
    assert_eq!(fs::read_dir(folder.path("내 풀이")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs Python and Node.js"]
fn scripts_get_what_they_are_used_to() {
    let cp949 = [b"# coding: cp949\n", SHARK, b" = 12\nprint(", SHARK, b")\n"].concat();
    let sources: [(&str, &[u8]); 6] = [
        ("random.py", b"import random, collections\nprint(random.randint(12, 12))"),
        ("korean.py", &cp949),
        ("deep.py", b"import sys, threading\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 28)\nf = lambda n: f(n - 1) if n else 12\nthreading.Thread(target=lambda: print(f(10**5))).start()"),
        ("stdin.js", b"console.log(require('fs').readFileSync('/dev/stdin', 'utf8')[0] * 4)"),
        ("lines.js", b"require('readline').createInterface({input: process.stdin}).once('line', l => console.log(l[0] * 4))"),
        ("module.js", b"import fs from 'fs'; console.log(fs.readFileSync(0, 'utf8')[0] * 4)"),
    ];
    for (name, source) in sources {
        assert_verdict(&grade_text(name, source, &[]), "AC");
    }
    assert_verdict(&grade(with_one_test().write("a b", "print(12)"), "python3 'a b'", &[]), "AC");
}

#[test]
#[ignore = "needs Python and PyPy"]
fn flags_choose_the_interpreter_and_the_time() {
    let source = "import sys\nprint(12 if sys.implementation.name == 'pypy' else 0)";
    for (flags, verdict, limit) in [
        (&[][..], "WA", 5000),
        (&["--pypy"], "AC", 5000),
        (&["--no-bonus"], "WA", 1000),
        (&["--time-limit", "2.5"], "WA", 2500),
    ] {
        let graded = grade_text("a.py", source, flags);
        assert_verdict(&graded, verdict);
        assert_eq!(graded["time_limit_ms"], limit);
    }
}

#[test]
#[ignore = "needs gcc, a JDK, Python and Node.js"]
fn too_much_memory_is_mle_in_every_language() {
    for (name, source) in [
        (
            "a.c",
            "int main() { static volatile char a[200 << 20]; for (int i = 0; i < sizeof a; i += 999) a[i] = 1; }",
        ),
        (
            "refused.c",
            "#include <stdlib.h>\nint main() { *(volatile char *)malloc(1UL << 45) = 1; }",
        ),
        ("a.java", "class A { public static void main(String[] a) { a = new String[50000000]; } }"),
        ("a.py", "a = [0] * 25_000_000"),
        ("a.js", "const a = []; for (let i = 0; i < 25; i++) a.push(new Array(1e6).fill(0.5));"),
    ] {
        assert_verdict(&grade_text(name, source, &["--memory-limit", "100"]), "MLE");
    }
}

#[test]
#[ignore = "needs gcc"]
fn endless_recursion_is_a_crash_however_long_the_stack_takes_to_fill() {
    let source = "int f(int n) { volatile int a[2000]; a[0] = n; a[1] = f(n + 1); return a[0]; }
        int main() { return f(0); }";
    assert_verdict(&grade_text("a.c", source, &["--time-limit", "0.1"]), "RE");
}

#[test]
#[ignore = "needs gcc"]
fn memory_and_time_are_each_runs_own() {
    let folder = with_one_test();
    folder.write("tests/1-heavy.in", "3 2\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 1\n");
    let source = "#include <stdio.h>\n#include <time.h>\nvolatile char a[64 << 20];
        int main() { int n, m; scanf(\"%d %d\", &n, &m); if (m == 1) return 0;
            for (int i = 0; i < sizeof a; i += 999) a[i] = 1, printf(\"%99d\", i);
            while (clock() < CLOCKS_PER_SEC / 2); }";
    let graded = grade(folder.write("a.c", source), "a.c", &["-j1", "--time-limit", "10"]);
    let figure = |test: usize, name: &str| graded["tests"][test][name].as_u64().unwrap();
    assert!((64 << 10..72 << 10).contains(&figure(0, "memory_kib")), "{graded}");
    assert!(figure(0, "time_ms") >= 499, "{graded}");
    assert!(figure(1, "memory_kib") < 8 << 10 && figure(1, "time_ms") < 250, "{graded}");
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn a_local_file_is_named_with_its_line() {
    for (name, source) in [
        (
            "a.cpp",
            "#include <cstdio>\nint main() { freopen(\"input.txt\", \"r\", stdin); printf(\"%d\", getchar()); }",
        ),
        ("a.py", "import sys\nsys.stdin = open('input.txt')"),
        (
            "a.java",
            "class A { public static void main(String[] a) throws Exception {\nSystem.setIn(new java.io.FileInputStream(\"input.txt\")); } }",
        ),
    ] {
        let slip = &grade_text(name, source, &[])["slip"];
        assert_eq!(slip["name"], "reads-local-file", "{name}");
        assert_eq!(slip["opened_at"]["line"], 2, "{slip}");
    }
}

#[test]
#[ignore = "needs g++, a JDK, Python and Node.js"]
fn a_compilers_message_names_the_users_file() {
    for name in ["my sol.cpp", "my sol.java", "my sol.py", "my sol.js", "my sol.rs"] {
        let graded = grade_text(name, "\nclass ) {\n", &[]);
        assert_verdict(&graded, "CE");
        let message = graded["compiler_message"].as_str().unwrap();
        assert!(message.contains(name) && !message.contains("blizzard-"), "{message}");
    }
}
