//! From the bytes of a file to its text.

use std::borrow::Cow;

/// Decodes UTF-8, or UTF-16 of either byte order, and drops a byte-order mark.
///
/// What cannot be decoded becomes U+FFFD, which the readers then refuse at its line and column.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // Without a mark, the zero half of the first (ASCII) character shows the order.
        [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'static, str> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let characters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    characters
        .chain(odd_byte.iter().map(|_| None))
        .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
        .collect()
}
