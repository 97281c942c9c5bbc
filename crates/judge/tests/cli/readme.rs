//! The README's examples, run as they are written. A line of `...` stands for any lines.

use std::fs;

use crate::support::{Folder, in_workspace};

/// Runs the `console` blocks that do, or do not, mention `my.cpp`, and returns how many commands ran.
fn run_examples(with_program: bool) -> usize {
    let readme = fs::read_to_string(in_workspace("README.md")).unwrap();
    let program = readme.split('`').find(|code| code.starts_with("testdata/")).unwrap();
    let folder = Folder::new();
    folder.write("my.cpp", fs::read(in_workspace(program)).unwrap());

    let blocks = readme.split("```").filter_map(|block| block.strip_prefix("console"));
    let blocks = blocks.filter(|block| block.contains("my.cpp") == with_program);
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    for example in &examples {
        let (command, shown) = example.split_once('\n').unwrap();
        let args: Vec<_> = command.strip_prefix("judge ").unwrap().split(' ').collect();
        let printed = folder.judge(&args).stdout;
        assert!(matches(&lines(shown), &lines(&printed)), "{command} prints:\n{printed}");
    }
    examples.len()
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().collect()
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"...", rest)) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        Some((line, rest)) => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

#[test]
fn the_setters_examples_are_real() {
    assert_eq!(run_examples(false), 3);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_learners_examples_are_real() {
    assert_eq!(run_examples(true), 1);
}

#[test]
fn the_docs_list_every_mistake_in_its_own_words() {
    let page = fs::read_to_string(in_workspace("docs/test-data.md")).unwrap();
    for mistake in blizzard_gen::Mistake::all() {
        let row = page.lines().find(|row| row.starts_with(&format!("| `{}` |", mistake.name())));
        assert!(
            row.is_some_and(|row| row.contains(&mistake.description().to_string())),
            "{}",
            mistake.name()
        );
    }
}

#[test]
fn the_library_example_is_the_one_that_cores_docs_run() {
    let [readme, docs] = ["README.md", "crates/blizzard-core/src/lib.rs"]
        .map(|it| fs::read_to_string(in_workspace(it)).unwrap());
    let example = readme.split("```").find_map(|block| block.strip_prefix("rust\n")).unwrap();
    assert!(example.lines().all(|line| docs.contains(line)), "{example}");
}
