//! From the bytes of a file to its text.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, UTF_8};

/// Reads UTF-8, UTF-16 with its byte-order mark, or else CP949, which Korean Windows saves.
///
/// A mark is dropped, and what cannot be decoded becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let unless_marked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    unless_marked.decode(bytes).0
}
