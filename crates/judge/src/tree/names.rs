//! File names as people read them.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// Korean Windows writes a zip's names in CP949, and macOS splits each syllable into its letters.
pub(super) fn decode(name: &[u8]) -> String {
    let text = str::from_utf8(name).map_or_else(|_| encoding_rs::EUC_KR.decode(name).0, Into::into);
    text.nfc().collect()
}

pub(super) fn of_path(path: &Path) -> String {
    path.iter().map(|name| decode(name.as_encoded_bytes())).collect::<Vec<_>>().join("/")
}

/// Puts `2.in` before `10.in`, and keeps the files of a folder together.
pub(crate) fn natural_order(path: &str) -> Vec<(Vec<String>, String)> {
    let key = |name: &str| {
        let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let runs = runs.map(|run| match String::from_utf8_lossy(run) {
            digits if run[0].is_ascii_digit() => format!("{digits:0>20}"),
            other => other.into_owned(),
        });
        (runs.collect(), name.to_owned())
    };
    path.split('/').map(key).collect()
}
