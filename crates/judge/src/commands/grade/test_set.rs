//! The tests that programs are graded on.

use std::path::Path;

use blizzard_gen::suite;
use serde::Serialize;

use crate::test_files;

#[derive(Serialize)]
pub(super) struct Test {
    pub(super) name: String,
    /// Why the test exists, if that is known.
    pub(super) why: Option<String>,
    /// The official form of the text, however the file was saved.
    #[serde(skip)]
    pub(super) input: String,
    #[serde(skip)]
    pub(super) answer: u64,
}

pub(super) fn builtin() -> Vec<Test> {
    suite::builtin().iter().map(as_text).collect()
}

pub(super) fn read(path: &Path) -> anyhow::Result<Vec<Test>> {
    Ok(test_files::read(path)?.iter().map(as_text).collect())
}

fn as_text(test: &suite::Test) -> Test {
    Test {
        name: test.name().to_owned(),
        why: Some(test.why().to_owned()).filter(|why| !why.is_empty()),
        input: test.case().to_string(),
        answer: test.answer(),
    }
}
