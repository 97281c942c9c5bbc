//! The files of `assets/`, which are built into the crate and saved beside a source.

/// A file's path below `assets/`, and its bytes.
pub(crate) type Asset = (&'static str, &'static [u8]);

macro_rules! asset {
    ($path:literal) => {
        ($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $path)))
    };
}
pub(crate) use asset;
