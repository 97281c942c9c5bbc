//! Any bytes are a case or an error with a place, and every way of reading them agrees.

#![no_main]

use blizzard_core::{Case, decode};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = decode(bytes);
    let read = text.parse::<Case>();
    // The reader for clean text leaves a leading space to the lenient one.
    assert_eq!(read.as_ref().ok(), format!(" {text}").parse().as_ref().ok());

    let official = Case::parse_official(bytes);
    for error in [&read, &official].into_iter().filter_map(|result| result.as_ref().err()) {
        assert!(text.is_char_boundary(error.offset()));
        assert!(error.to_string().starts_with("line "));
    }

    let case = read.ok();
    if let Some(case) = &case {
        assert_eq!(case.to_string().parse().as_ref(), Ok(case));
    }
    let exact =
        case.filter(|case| case.check_official().is_ok() && case.to_string().as_bytes() == bytes);
    assert_eq!(official.ok(), exact);
});
