//! A source file as people keep it, made into one that its compiler takes.

mod java;

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use crate::Language;

/// A source, ready to be saved as UTF-8.
pub(crate) struct Source {
    pub(crate) text: String,
    /// The file's name without its extension, which for Java is not free to choose.
    pub(crate) stem: String,
    /// Java's main class.
    pub(crate) main: String,
}

impl Source {
    pub(crate) fn new(text: &str, language: Language) -> Self {
        let plain = |text| Self { text, stem: "submission".to_owned(), main: String::new() };
        match language {
            Language::Java => {
                let java::Outline { file_stem, main_class } = java::outline(text);
                Self { text: text.to_owned(), stem: file_stem, main: main_class }
            }
            Language::Python | Language::PyPy => plain(without_coding_line(text)),
            _ => plain(text.to_owned()),
        }
    }
}

/// Where a compiler has no `<bits/stdc++.h>`, as Apple's has not, it finds this one.
pub(crate) fn all_of_std() -> String {
    const HEADERS: &str = "algorithm array bitset cassert cctype chrono climits cmath cstdint \
        cstdio cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list \
        map memory numeric queue random set sstream stack string tuple unordered_map unordered_set \
        utility vector";
    HEADERS.split_whitespace().map(|header| format!("#include <{header}>\n")).collect()
}

/// Reads UTF-8, UTF-16 with its mark, or else CP949, which Korean Windows saves.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let guess: &Encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    // A byte order mark overrides the guess, and is dropped.
    guess.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// Blanks Python's `# coding: cp949`, which is no longer true.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| {
        line.trim_start().starts_with('#') && (line.contains("coding:") || line.contains("coding="))
    };
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let saved: [&[u8]; 4] = [
            "// 상어\n".as_bytes(),
            "\u{FEFF}// 상어\r\n".as_bytes(),
            b"// \xBB\xF3\xBE\xEE\r\n",
            b"\xFF\xFE/\0/\0 \0\xC1\xC0\xB4\xC5\r\0\n\0",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes), "// 상어\n");
        }
    }

    #[test]
    fn a_coding_line_goes_but_line_numbers_stay() {
        let source = Source::new("# -*- coding: cp949 -*-\nx = 1\n# coding: y\n", Language::Python);
        assert_eq!(source.text, "\nx = 1\n# coding: y\n");
    }
}
