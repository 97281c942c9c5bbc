//! From the bytes of a file to its text.

use std::borrow::Cow;

/// Decodes UTF-8, or UTF-16 of either byte order, and drops a byte-order mark.
///
/// What cannot be decoded becomes U+FFFD, which the readers then refuse at its line and column.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // Without a mark, the zero half of the first (ASCII) character shows the order.
    let unless_marked = match bytes {
        [1..=0x7F, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=0x7F, ..] => encoding_rs::UTF_16BE,
        _ => encoding_rs::UTF_8,
    };
    unless_marked.decode(bytes).0
}
