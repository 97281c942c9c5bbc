//! A source file as people keep it, made into one that its compiler takes.

/// A source, ready to be saved as UTF-8.
pub(crate) struct Source {
    pub(crate) text: String,
    /// The file's name without its extension, which for Java is not free to choose.
    pub(crate) stem: String,
    /// Java's main class, such as `boj.Outer$Inner`.
    pub(crate) main: String,
}

impl Source {
    /// For a language that cares for neither name.
    pub(crate) fn plain(text: String) -> Self {
        Self { text, stem: "submission".to_owned(), main: String::new() }
    }
}

/// The text of a source, with LF for every line end.
pub(crate) fn decode(bytes: &[u8]) -> String {
    blizzard_core::decode(bytes).replace("\r\n", "\n").replace('\r', "\n")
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
}
