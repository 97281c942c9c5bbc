//! What tests are called in a package.

use std::collections::HashSet;

use blizzard_gen::suite::{self, Test};
use blizzard_messages::text::harmless;

/// The tests that were found in a package, with the samples first and the names that they were given.
pub(super) fn as_exported(found: Vec<Test>) -> Vec<Test> {
    let mut samples = suite::builtin();
    samples.retain(Test::is_sample);
    let mut names: HashSet<_> = samples.iter().map(|test| test.name().to_owned()).collect();
    let mut secret = Vec::new();
    for test in found.iter().filter(|test| samples.iter().all(|it| it.case() != test.case())) {
        let name = test.name().rsplit('/').next().unwrap_or_default();
        // Some formats keep only a number.
        let mut name = name.parse().map_or(name.to_owned(), |it: u32| format!("kept-{it:04}"));
        while !names.insert(name.clone()) {
            name += "-kept";
        }
        secret.push(renamed(test, &name, &test.why().map(ToString::to_string).unwrap_or_default()));
    }
    secret.sort_by(|a, b| a.name().cmp(b.name()));
    [samples, secret].concat()
}

/// `test` under a name and a reason that are safe in a package.
pub(super) fn renamed(test: &Test, name: &str, why: &str) -> Test {
    let (name, why) = (file_name(&without_seeds(name)), harmless(without_seeds(why)));
    Test::new(name, &why, test.case().clone(), test.answer())
}

/// `judge gen` ends a file's name in its seed, from which a student could make the test again.
fn without_seeds(text: &str) -> String {
    let mut kept = text.to_owned();
    for (start, word) in text.to_ascii_lowercase().rmatch_indices("seed") {
        let number = kept[start + word.len()..].trim_start_matches(['-', '_', ' ', '=']);
        let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
        if rest.len() < number.len() {
            kept = kept[..start].trim_end_matches(['-', '_']).to_owned() + rest;
        }
    }
    kept
}

/// The ASCII letters and digits of `text`, in lower case, as words joined by hyphens.
fn file_name(text: &str) -> String {
    const MAX_LENGTH: usize = 48;
    let words = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
    name.truncate(MAX_LENGTH);
    name.trim_end_matches('-').to_owned()
}
