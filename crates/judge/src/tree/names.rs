//! File names as people read them.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// Korean Windows writes a zip's names in CP949, and macOS splits each syllable into its letters.
pub(super) fn decode(name: &[u8]) -> String {
    blizzard_core::decode(name).nfc().collect()
}

pub(super) fn of_path(path: &Path) -> String {
    path.iter().map(|name| decode(name.as_encoded_bytes())).collect::<Vec<_>>().join("/")
}
