//! Telling inputs and answers by their names, and pairing them.
//!
//! Every layout marks a file with a word: as its extension (`1.in`), in its name (`input1.txt`), or
//! as its folder (`in/1.txt`). An input and its answer are called the same but for those words.

use std::collections::HashMap;

use blizzard_core::decode;
use blizzard_messages::{Message, message};

use super::TestFile;
use crate::tree::Entry;

/// Where an input has two answers, the one whose word comes first counts.
const ANSWER_WORDS: [&str; 10] =
    ["ans", "out", "a", "answer", "answers", "output", "outputs", "expected", "출력", "정답"];
const INPUT_WORDS: [&str; 4] = ["in", "input", "inputs", "입력"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Input,
    /// With the place of its word in [`ANSWER_WORDS`].
    Answer(usize),
}

/// A file whose name gives it a role.
struct Marked<'a> {
    entry: &'a Entry,
    role: Role,
    /// Whether the word is its extension. Elsewhere it may be chance, as in `notes-in-korean.txt`.
    is_certain: bool,
    /// Its path without the extension.
    name: &'a str,
}

/// The tests among `entries`, in their order.
pub(super) fn pair(entries: &[Entry]) -> Vec<TestFile> {
    let marked = entries.iter().filter(|entry| entry.is_file()).filter_map(Marked::new);
    let (inputs, mut answers): (Vec<_>, Vec<_>) = marked.partition(|it| it.role == Role::Input);
    answers.sort_by_key(|answer| (!answer.is_certain, answer.role));

    // First those that differ in nothing but the extension, and then, of the rest, in any such word.
    let mut answer_of = vec![None; inputs.len()];
    for key in [|name: &str| name.to_owned(), without_words] {
        let mut waiting = HashMap::<_, Vec<_>>::new();
        for (index, input) in inputs.iter().enumerate().filter(|(i, _)| answer_of[*i].is_none()) {
            waiting.entry(key(input.name)).or_default().push(index);
        }
        answers.retain(|answer| {
            let fitting = waiting.get(&key(answer.name)).map_or(&[][..], Vec::as_slice);
            let owner = match *fitting {
                [only] => Some(only),
                _ => fitting.iter().copied().find(|&index| inputs[index].is_usual_for(answer)),
            };
            owner.map(|owner| answer_of[owner].get_or_insert(answer.entry)).is_none()
        });
    }

    // Beside `1.in`, an `input.txt` without an answer is somebody's scratch file.
    let has_usual = inputs.iter().any(Marked::is_usual);
    let tests = inputs.iter().zip(answer_of).filter(|(input, answer)| match has_usual {
        _ if answer.is_some() => true,
        true => input.is_usual(),
        false => input.is_certain || starts_with_numbers(input.entry),
    });
    tests.map(|(input, answer)| TestFile::new(input.name, input.entry, answer)).collect()
}

/// Why a file that [`pair`] left out is in no test, if by its content or its name it looks like part of one.
pub(super) fn why_unused(entry: &Entry) -> Option<Message> {
    let is_numbered = entry.name().contains(|c: char| c.is_ascii_digit());
    match (Marked::new(entry).map(|it| it.role), starts_with_numbers(entry)) {
        (None, true) => Some(message!("tests-no-role")),
        (Some(Role::Input), true) => Some(message!("tests-stray-input")),
        (Some(Role::Input), _) if is_numbered => Some(message!("tests-not-an-input")),
        (Some(Role::Answer(_)), numbers) if numbers || is_numbered => {
            Some(message!("tests-stray-answer"))
        }
        _ => None,
    }
}

/// Whether a file begins as inputs and answers do.
fn starts_with_numbers(entry: &Entry) -> bool {
    let is_numbers = |line: &str| line.chars().all(|c| c.is_ascii_digit() || c.is_whitespace());
    decode(&entry.start(256)).trim_start().lines().next().is_some_and(is_numbers)
}

/// Whether the files at these paths may belong to one test.
pub(super) fn are_akin(one: &str, other: &str) -> bool {
    without_words(split_extension(one).0) == without_words(split_extension(other).0)
}

/// Windows hides `.txt`, so Notepad saves `3.in` as `3.in.txt`.
pub(super) fn split_extension(path: &str) -> (&str, &str) {
    let split = |path| {
        str::rsplit_once(path, '.').filter(|(stem, end)| !stem.is_empty() && !end.contains('/'))
    };
    match split(path) {
        Some((stem, end)) if end.eq_ignore_ascii_case("txt") => {
            split(stem).filter(|(_, end)| role_of(end).is_some()).unwrap_or((stem, ""))
        }
        Some((_, end)) if end.bytes().all(|byte| byte.is_ascii_digit()) => (path, ""),
        other => other.unwrap_or((path, "")),
    }
}

impl<'a> Marked<'a> {
    fn new(entry: &'a Entry) -> Option<Self> {
        let (name, extension) = split_extension(&entry.path);
        let role = if extension.is_empty() {
            let (folders, stem) = name.rsplit_once('/').unwrap_or(("", name));
            let is_polygons = entry.name().bytes().all(|byte| byte.is_ascii_digit());
            let words = words(stem).rev().chain(folders.rsplit('/'));
            words.filter_map(role_in_name).next().or(is_polygons.then_some(Role::Input))?
        } else {
            role_of(extension)?
        };
        Some(Self { entry, role, is_certain: !extension.is_empty(), name })
    }

    /// Whether it is `NAME.in`.
    fn is_usual(&self) -> bool {
        self.entry.path[self.name.len()..].eq_ignore_ascii_case(".in")
    }

    fn is_usual_for(&self, answer: &Self) -> bool {
        self.is_usual() && self.name == answer.name
    }
}

fn role_of(word: &str) -> Option<Role> {
    let is_it = |known: &&str| known.eq_ignore_ascii_case(word);
    let answer = ANSWER_WORDS.iter().position(is_it).map(Role::Answer);
    answer.or(INPUT_WORDS.iter().any(is_it).then_some(Role::Input))
}

/// Polygon's `a` is a word only as an extension: `input-a.txt` is an input.
fn role_in_name(word: &str) -> Option<Role> {
    role_of(word).filter(|_| word.len() > 1)
}

/// The runs of letters and the runs of digits.
fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).flat_map(|piece| {
        let runs = piece.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        runs.filter_map(|run| str::from_utf8(run).ok())
    })
}

fn without_words(name: &str) -> String {
    let rest = words(name).filter(|word| role_in_name(word).is_none());
    rest.collect::<Vec<_>>().join(" ").to_lowercase()
}
