//! Programs of several files, other texts for the main one, and what a refusal says.

use blizzard_runner::{Instrument, RunOptions, SourceFile, Submission};
use libtest_mimic::Trial;

use crate::{ample, build, source_files, trial, try_build, under};

/// A program that prints 12, the files that it needs, and others that would break its build.
struct Folder {
    main: (&'static str, &'static str),
    needed: &'static [(&'static str, &'static str)],
    stray: &'static [(&'static str, &'static str)],
}

#[rustfmt::skip]
const FOLDERS: &[Folder] = &[
    Folder {
        main: ("-my src/main.c", "#include <stdio.h>\n#include \"util.h\"\nint six(void);\nint main() {\nprintf(\"%d\\n\", twice(six()) + zero); }"),
        needed: &[
            ("include/util.h", "extern int zero; int twice(int);"),
            ("-my src/util.c", "int zero;"),
            ("-my src/math.c", "int twice(int n) { return 2 * n; }\nint six(void) { return 6; }"),
        ],
        stray: &[("old/math.c", "int twice(int n) { oops }"), ("test.c", "int six() { return 0; } int main() {}")],
    },
    Folder {
        main: ("a.cpp", "#include \"lib/board.hpp\"\n#include \"print.cpp\"\nint main() {\nprint(Board().size()); }"),
        needed: &[
            ("lib/board.hpp", "struct Board { int size() const; };"),
            ("lib/size.cpp", "#include \"board.hpp\"\nint Board::size() const { return 1'2; }"),
            ("print.cpp", "#include <cstdio>\nvoid print(int n) { printf(\"%d\\n\", n); }"),
        ],
        stray: &[("board_test.cpp", "#include <gtest/gtest.h>\nTEST(a, b) { if (1) {} }")],
    },
    Folder {
        main: ("src/Main.java", "import util.Lean;\npublic class Main { static class Node {} public static void main(String[] a) {\nSystem.out.println(Lean.of(new Six().n)); } }"),
        needed: &[
            ("src/util/Lean-1.java", "package util; public class Lean { public static int of(int n) { return 2 * n; } }"),
            ("src/helpers.java", "class Six { int n = 6; }"),
        ],
        stray: &[("src/Node.java", "class Node { oops }"), ("MainTest.java", "import org.junit.*; class MainTest { Main m; }")],
    },
    Folder {
        main: ("hw/main.py", "from game import six\nimport queue\nprint(queue.twice(six.N))"),
        needed: &[("hw/game/__init__.py", ""), ("hw/game/six.py", "N = 6"), ("hw/queue.py", "def twice(n):\n    return 2 * n")],
        stray: &[("hw/test_main.py", "import main\n)")],
    },
    Folder {
        main: ("main.js", "const { n } = require('./lib');\nconsole.log(n);"),
        needed: &[("lib/index.js", "exports.n = 2 * require('../six.js');"), ("six.js", "module.exports = 6;")],
        stray: &[("main.test.js", "require('./main'))")],
    },
    Folder {
        main: ("main.js", "import { n } from './n.js';\nconsole.log(n);"),
        needed: &[("n.js", "export const n = 12;")],
        stray: &[],
    },
    Folder {
        main: ("src/main.rs", "mod n;\nfn f(_: &'static str) {}\nfn main() { println!(\"{}\", n::N) }"),
        needed: &[("src/n/mod.rs", "pub const N: u8 = 12;")],
        stray: &[("build.rs", "fn main() {}")],
    },
];

pub(crate) fn trials() -> Vec<Trial> {
    let every_tool = "gcc, g++, a JDK, Python and Node.js";
    vec![
        trial("a_program_pulls_in_just_what_it_needs", "", pulling_in),
        trial("every_way_of_saving_gives_the_same_text", "", encodings),
        trial("no_file_is_saved_outside_the_build", "", leading_out),
        trial("several_files_run_in_every_way", every_tool, several_files),
        trial("a_missing_file_is_explained", "g++ and a JDK", missing_files),
        trial("another_source_keeps_the_dialect_and_every_error", "g++ and a JDK", many_errors),
    ]
}

impl Folder {
    fn files(&self) -> Vec<(&'static str, &'static str)> {
        [&[self.main], self.stray, self.needed].concat()
    }
}

fn pulling_in() {
    for folder in FOLDERS {
        let files = source_files(&folder.files());
        let pulled = files[0].pulls_in(&files);
        assert!(files[0].is_entry_point(), "{:?}", folder.main);
        assert!(!pulled.iter().any(|file| file.is_entry_point()), "{pulled:?}");
        let mut names = [
            Vec::from_iter(pulled.into_iter().map(SourceFile::name)),
            Vec::from_iter(folder.needed.iter().map(|file| file.0)),
        ];
        names.iter_mut().for_each(|names| names.sort_unstable());
        assert_eq!(names[0], names[1]);
    }
}

fn encodings() {
    let saved: [&[u8]; 4] = [
        "// 상어\n".as_bytes(),
        "\u{FEFF}// 상어\r\n".as_bytes(),
        b"// \xBB\xF3\xBE\xEE\r\n",
        b"\xFF\xFE/\0/\0 \0\xC1\xC0\xB4\xC5\r\0\n\0",
    ];
    for bytes in saved {
        assert_eq!(SourceFile::new("a.c", bytes).text(), "// 상어\n");
    }
}

fn leading_out() {
    for name in ["../util.h", "/util.h"] {
        let files = source_files(&[("a.c", "#include \"util.h\""), (name, "")]);
        let error = Submission::of_files(&files[0], &files).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains("leads out"), "{error}");
    }
}

fn several_files() {
    for folder @ Folder { main: (name, text), .. } in FOLDERS {
        let original = try_build(&folder.files(), ample()).unwrap();
        let program = original.with_source(&format!("\n{text}")).unwrap().unwrap();
        let instruments = [Instrument::Watcher, Instrument::Profiler, Instrument::Sanitizers];
        let offered = instruments.into_iter().filter(|&it| program.offers(it)).map(under);
        let warm = RunOptions { may_be_warm: true, ..RunOptions::default() };
        for options in offered.chain([warm, RunOptions::default()]) {
            let run = program.run_with(b"", &options).unwrap();
            assert_eq!(
                (run.cause(), &*run.printed()),
                (None, "12\n"),
                "{name} {options:?}: {run:?}"
            );
            if options.instrument == Some(Instrument::Watcher) {
                let last = (text.lines().count() + 1).to_string();
                assert!(run.trace.lines().any(|line| line == last), "{name}: {}", run.trace);
            }
        }
    }
}

fn missing_files() {
    for (name, source, cause) in [
        ("a.cpp", "#include \"stdafx.h\"", Some("stdafx.h belongs to a Visual Studio project")),
        ("a.c", "#include \"util.h\"", Some("util.h is not among the program's files")),
        ("a.c", "#include <stdoi.h>", None),
        ("A.java", "import util.Lean;\nclass A {}", Some("util.Lean is not among")),
        ("A.java", "class A { int n = Lean.of(1); }", Some("Lean is not among")),
        ("A.java", "class A { int n = N; { system.out.println(); } }", None),
    ] {
        let refusal = try_build(&[(name, source)], ample()).unwrap_err();
        let said = refusal.cause.map(|cause| cause.to_string());
        assert_eq!(said.is_some(), cause.is_some(), "{source}: {said:?}");
        assert!(said.unwrap_or_default().starts_with(cause.unwrap_or_default()), "{source}");
        assert!(refusal.complaint.starts_with(&format!("{name}:1:")), "{}", refusal.complaint);
    }
}

fn many_errors() {
    let errors: String = (0..600).map(|n| format!("int n{n} = \"{n:99}\";\n")).collect();
    let cpp = build("a.cpp", "int main() {}", ample());
    let java = build("a.java", "class A {}", ample());
    for (program, source) in [(&cpp, errors.clone()), (&java, format!("class A {{ {errors} }}"))] {
        let complaint = program.with_source(&source).unwrap().unwrap_err().complaint;
        let name = program.source().unwrap().file_name();
        let is_error = |line: &&str| line.starts_with(name) && line.contains(": error");
        assert_eq!(complaint.lines().filter(is_error).count(), 600, "{name}");
    }
    let cpp20 = "consteval int f() { return 0; } int main() {}";
    assert!(try_build(&[("a.cpp", cpp20)], ample()).is_ok());
    assert!(cpp.with_source(cpp20).unwrap().is_err());
}
