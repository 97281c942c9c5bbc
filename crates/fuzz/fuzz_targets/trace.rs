//! A program can write any trace that it likes, and none may make the judge panic.

#![no_main]

use blizzard_diagnose::place::{PLAIN_GAMES, Place};

libfuzzer_sys::fuzz_target!(|trace: &str| {
    let case = &PLAIN_GAMES[0];
    _ = Place::of_answer(case, trace, &[trace]);
    _ = Place::of_hang(case, trace);
});
