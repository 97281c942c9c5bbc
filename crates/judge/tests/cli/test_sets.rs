//! Tests as judges and Windows lay them out, in folders and in zips.

#![cfg(unix)]

use serde_json::Value;

use crate::programs::SOLVE;
use crate::support::{Folder, Run, TINY, zip};

fn grade(folder: &Folder, tests: &str) -> Run {
    folder.judge(&["grade", SOLVE, "--tests", tests, "--cases", "0", "--json"])
}

/// The field `key` of each test.
#[track_caller]
fn each(run: &Run, key: &str) -> Vec<Value> {
    run.json()["programs"][0]["tests"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it[key].clone())
        .collect()
}

#[test]
fn each_layout_is_read_with_its_answers_from_a_folder_and_from_a_zip() {
    for [input, answer] in [
        ["#.in", "#.ans"],
        ["#.IN", "#.OUT"],
        ["in/#.in", "out/#.out"],
        ["data/input/#.txt", "data/output/#.txt"],
        ["input#.txt", "output#.txt"],
        ["input/input0#.txt", "output/output0#.txt"],
        ["sample_#_in.txt", "sample_#_expected_output.txt"],
        ["#.in.txt", "#.out.txt"],
        ["#.in.txt", "#.ans"],
        ["tests/0#", "tests/0#.a"],
        ["blizzard.in.#", "blizzard.out.#"],
        ["입력#.txt", "출력#.txt"],
        ["stays-in-#.in", "stays-in-#.out"],
    ] {
        let empty = "3 1\n0 0 0\n0 0 0\n0 0 0\n1 1\n";
        let files =
            [(input, "2", empty), (answer, "2", "0"), (input, "1", TINY), (answer, "1", "12")];
        let files = files.map(|(name, number, text)| (name.replace('#', number), text));
        let folder = Folder::new();
        folder.write("own.zip", zip(files.clone()));
        files.iter().for_each(|(name, text)| _ = folder.write(&format!("own/{name}"), text));
        for tests in ["own", "own.zip"] {
            let run = grade(&folder, tests);
            assert_eq!(each(&run, "expected"), [12, 0], "{input} in {tests}: {run}");
            assert!(!run.stderr.contains("not used") && !run.stderr.contains("no answer"), "{run}");
        }
    }
}

#[test]
fn every_command_that_takes_tests_takes_a_zip() {
    let folder = Folder::new();
    let litter = [("__MACOSX/t/._1.in", "\0"), ("t/notes-in-korean.txt", "메모")];
    folder.write("own.zip", zip([("t\\1.in", TINY), ("t\\1.out", "12")].into_iter().chain(litter)));
    for (line, code, says) in [
        ("validate own.zip", 0, "1 input checked"),
        ("compare own.zip", 0, "1 case"),
        ("audit own.zip", 1, "1 test"),
        ("export --format plain --out out --public --add-tests own.zip", 0, "1 test of yours"),
    ] {
        let run = folder.judge(&line.split(' ').collect::<Vec<_>>());
        assert!(run.code == code && run.stdout.contains(says) && run.stderr.is_empty(), "{run}");
    }
}

#[test]
fn each_of_our_exports_is_a_test_set_that_keeps_its_reasons() {
    let suite = blizzard_gen::suite::builtin();
    let folder = Folder::new();
    folder.write("mine/a.in", TINY).write("mine/a.desc", "My own reason.");
    for format in blizzard_export::Format::ALL.iter().map(|format| format.name) {
        for out in [format.replace('-', ""), format!("{}.zip", format.replace('-', ""))] {
            folder.judge(&[
                "export",
                "--format",
                format,
                "--public",
                "--out",
                &out,
                "--add-tests",
                "mine",
            ]);
            let run = folder.judge(&["grade", "true", "--tests", &out, "--json"]);
            assert!(!run.stderr.contains(" not ") && !run.stderr.contains("no answer"), "{run}");
            let reasons = each(&run, "why");
            assert_eq!(reasons.len(), suite.len() + 1, "{out}");
            assert!(
                suite.iter().all(|test| reasons.contains(&test.why().unwrap().to_string().into())),
                "{out}"
            );
            let has_room = !["dmoj", "hydro", "qingdao"].contains(&format);
            assert_eq!(reasons.contains(&"My own reason.".into()), has_room, "{out}");
        }
    }
}

#[test]
fn what_looks_like_a_test_and_is_not_used_is_mentioned() {
    let folder = Folder::new();
    folder.write("own/1.in", TINY).write("own/1.ans", "12").write("own/README.md", "# Tests");
    folder.write("own/2.in.bak", TINY).write("own/3.out", "5").write("own/case4.txt", TINY);
    folder.write("own/input6.txt", "").write("own/a.out", "\x7FELF");
    folder.write("own/old.zip", zip([("5.in", TINY)]));
    folder.write("own/input.txt", "2024");
    std::os::unix::fs::symlink("nobody@nowhere", folder.path("own/.#1.in")).unwrap();
    insta::assert_snapshot!(folder.judge(&["validate", "own"]));
}

#[test]
fn a_test_that_cannot_be_reached_is_an_error() {
    for (name, target) in [("own/lost.in", "nowhere"), ("own/loop", ".")] {
        let folder = Folder::new();
        folder.write("own/1.in", TINY);
        std::os::unix::fs::symlink(target, folder.path(name)).unwrap();
        let run = folder.judge(&["validate", "own"]);
        assert!(run.code == 2 && run.stderr.contains(name), "{run}");
    }
}

#[test]
fn a_copy_of_an_input_does_not_take_its_answer_away() {
    for copy in ["own/1.in.txt", "own/1.input"] {
        let folder = Folder::new();
        folder.write("own/1.in", TINY).write("own/1.ans", "7").write(copy, TINY);
        for tests in ["own", "own/1.in"] {
            // The answer is wrong, which shows that it was found.
            grade(&folder, tests).assert_refused("1.ans holds 7");
        }
    }
}

#[test]
fn a_lone_input_finds_its_answer_as_it_would_in_a_folder() {
    for [input, answer] in
        [["3.in.txt", "3.out.txt"], ["input3.txt", "output3.txt"], ["a.dat", "a.ans"]]
    {
        let folder = Folder::new();
        folder.write(input, TINY).write(answer, "7").write("4.out", "8");
        grade(&folder, input).assert_refused(&format!("{answer} holds 7"));
    }
}

#[test]
fn an_answer_that_fits_two_inputs_goes_to_neither() {
    let folder = Folder::new();
    folder.write("own/in/1.txt", TINY).write("own/input/1.txt", TINY).write("own/out/1.txt", "7");
    let run = grade(&folder, "own");
    assert!(each(&run, "expected") == [12, 12] && run.stderr.contains("out/1.txt is not used"));
}

#[test]
fn names_from_korean_windows_and_from_macos_read_as_typed() {
    let decomposed = "\u{1109}\u{1161}\u{11BC}\u{110B}\u{1165}2.in";
    let mut archive = zip([("????1.in", TINY), (decomposed, TINY)]);
    while let Some(at) = archive.windows(4).position(|bytes| bytes == b"????") {
        archive[at..at + 4].copy_from_slice(b"\xBB\xF3\xBE\xEE");
    }
    assert_eq!(
        each(&grade(Folder::new().write("own.zip", archive), "own.zip"), "name"),
        ["상어1", "상어2"]
    );
}

#[test]
fn an_entry_that_leads_outside_is_not_used() {
    let folder = Folder::new();
    folder.write("a/own.zip", zip([("1.in", TINY), ("../2.in", TINY), ("/3.in", TINY)]));
    let run = grade(&folder, "a/own.zip");
    assert_eq!(each(&run, "name"), ["1"]);
    assert_eq!(run.stderr.matches("leads out of the archive").count(), 2, "{run}");
}

#[test]
fn an_archive_past_a_limit_or_beyond_reading_is_refused() {
    let whole = zip([("1.in", TINY)]);
    let nested = |depth| (1..depth).fold(whole.clone(), |inner, _| zip([("inner.zip", inner)]));
    let mut huge = whole.clone();
    let listing = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[listing + 24..listing + 28].copy_from_slice(&(2_u32 << 30).to_le_bytes());

    let folder = Folder::new();
    assert_eq!(grade(folder.write("own.zip", nested(3)), "own.zip").code, 0);
    for (archive, cause) in [
        (nested(4), "limit of 3 archives inside one another"),
        (huge, "limit of 1,024 MiB"),
        (zip((0..=100_000).map(|number| (number.to_string(), ""))), "limit of 100,000 entries"),
        (whole[..whole.len() / 2].to_vec(), "own.zip is damaged"),
    ] {
        grade(folder.write("own.zip", archive), "own.zip").assert_refused(cause);
    }
    grade(folder.write("own.7z", "7z"), "own.7z").assert_refused("unpack it");
}
