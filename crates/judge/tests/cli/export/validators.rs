//! The exported validators, built as a judge builds them, against our own strict reader.

use std::fs::File;
use std::process::{Command, Stdio};

use blizzard_core::{Board, Case, Direction, Spell};
use blizzard_gen::{Mix, Subtask, suite};

use super::{Tree, exported};
use crate::support::{Folder, TINY};

struct Validator {
    folder: Folder,
    package: Tree,
}

impl Validator {
    fn build(source: &str) -> Self {
        let folder = Folder::new();
        let package = exported(&folder, "icpc", "blizzard", &[]);
        let mut compiler = Command::new("c++");
        compiler.args(["-std=c++11", "-o", "validate", &format!("blizzard/{source}")]);
        assert!(compiler.current_dir(folder.path("")).status().unwrap().success());
        Self { folder, package }
    }

    fn accepts(&self, input: impl AsRef<[u8]>) -> bool {
        self.accepts_with(&[], input)
    }

    fn accepts_with(&self, flags: &[&str], input: impl AsRef<[u8]>) -> bool {
        let stdin = File::open(self.folder.write("stdin", input).path("stdin")).unwrap();
        let mut validator = Command::new(self.folder.path("validate"));
        match validator.args(flags).stdin(stdin).stderr(Stdio::null()).status().unwrap().code() {
            Some(42) => true,
            Some(43) => false,
            other => panic!("the validator ended with {other:?}"),
        }
    }
}

/// Each text that is `text` cut short, or one byte away from it.
fn near_misses(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    (0..=text.len()).flat_map(move |index| {
        let (before, from) = text.split_at(index);
        let after = from.get(1..).unwrap_or_default();
        let edits = b"012345 \n\r\t-\0\xFF"
            .chunks(1)
            .flat_map(move |byte| [[before, byte, from].concat(), [before, byte, after].concat()]);
        edits.chain([before.to_vec(), [before, after].concat()])
    })
}

/// Full boards with a gap, a group of three or one of four, from each cell on: every turn of the
/// spiral must be taken right to judge them all.
fn faults_along_the_spiral(size: usize) -> impl Iterator<Item = Vec<u8>> {
    let cells = size * size - 1;
    let planted = [&[0][..], &[3; 3], &[3; 4]].into_iter();
    planted.flat_map(move |marbles| {
        (0..=cells - marbles.len()).map(move |start| {
            let mut line = [1, 2].repeat(cells / 2);
            line[start..start + marbles.len()].copy_from_slice(marbles);
            let board = Board::from_line(size, &line).unwrap();
            Case::new(board, vec![Spell::new(Direction::Up, 1)]).unwrap().to_string().into_bytes()
        })
    })
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_input_validator_agrees_with_judge_validate() {
    let validator = Validator::build("input_validators/validate.cpp");
    let packaged = validator.package.0.iter().filter(|(path, _)| path.ends_with(".in"));
    for (path, input) in packaged {
        assert_eq!(validator.accepts(input), !path.contains("invalid_input"), "{path}");
    }

    let two_digits = format!("3 10\n1 1 1\n2 0 3\n2 2 3\n{}", "4 1\n".repeat(10));
    let inputs = (near_misses(TINY.as_bytes()).chain(near_misses(two_digits.as_bytes())))
        .chain([3, 5, 9].into_iter().flat_map(faults_along_the_spiral));
    for input in inputs {
        let is_official = Case::parse_official(&input).is_ok();
        assert_eq!(validator.accepts(&input), is_official, "{}", input.escape_ascii());
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_input_validator_agrees_on_what_each_subtask_admits() {
    let validator = Validator::build("input_validators/validate.cpp");
    let stored = suite::builtin().into_iter().map(|test| test.case().clone());
    let fresh = (0..150).flat_map(|index| [Mix::Steered, Mix::Small].map(|it| it.case(1, index)));
    for case in stored.chain(fresh) {
        for subtask in Subtask::ALL {
            let flags: Vec<_> = subtask.validator_flags().collect();
            let is_accepted = validator.accepts_with(&flags, case.to_string());
            assert_eq!(is_accepted, subtask.admits(&case), "{flags:?}\n{case}");
        }
    }
    assert!(!validator.accepts_with(&["--max-n"], TINY));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_answer_validator_accepts_one_plain_number() {
    let validator = Validator::build("answer_validators/validate.cpp");
    for answer in ["0\n", "12\n", "720000\n"] {
        assert!(validator.accepts(answer), "{answer:?}");
    }
    for answer in ["", "\n", "12", "012\n", "-1\n", "12 \n", "12\r\n", "1\n2\n", "1000000\n"] {
        assert!(!validator.accepts(answer), "{answer:?}");
    }
}
