//! What a file's name says of it.

use blizzard_runner::Language;

/// The words that mark a test, a generator or a build file, in its name or its folder's.
const HELPER_WORDS: &str = "test tests tester testing unittest conftest gen generate generator \
    generators rand random stress check checker validate validator build setup make run gradlew mvnw";

/// Whether it is a source or a header.
pub(super) fn is_source(path: &str) -> bool {
    Language::of(path.as_ref()).is_some() || is_header(path)
}

pub(crate) fn is_header(path: &str) -> bool {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    ["h", "hh", "hpp", "hxx", "inc", "inl"].iter().any(|it| it.eq_ignore_ascii_case(extension))
}

/// Windows hides `.txt`, so Notepad saves `main.cpp` as `main.cpp.txt`.
pub(crate) fn without_txt(path: &str) -> &str {
    let text = path.rsplit_once('.').filter(|(_, extension)| extension.eq_ignore_ascii_case("txt"));
    text.map(|(name, _)| name).filter(|name| is_source(name)).unwrap_or(path)
}

/// Whether it is called like a test, a generator or a build file: `gen.py`, `MainTest.java`.
pub(super) fn is_helper(name: &str) -> bool {
    let goes_on = |a: &u8, b: &u8| a.is_ascii_alphabetic() && b.is_ascii_lowercase();
    let mut words = name.as_bytes().chunk_by(goes_on);
    words.any(|word| HELPER_WORDS.split(' ').any(|it| it.as_bytes().eq_ignore_ascii_case(word)))
}
