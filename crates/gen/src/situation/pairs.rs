//! The situations that are likely to matter together.
//!
//! A solution has a special case for the first spell, a full board, either end of the line and so on,
//! and two special cases are seldom tried at once. These are the pairs of them that can happen and that
//! 48 tests have room for, and the directions, sizes and colours crossed with where they matter.

/// A situation, and each one that it is paired with.
#[rustfmt::skip]
const PAIRS: &[(&str, &str)] = &[
    ("after-fitting:20", "overflow"),
    ("after-overflow", "blast:6 brim chain hit-first long made-room:2 near-tail:1 overflow tail"),
    ("blast:6", "head made-room:2 near-tail:1 one-group same-length shrinks survivors:1 tail touch"),
    ("chain", "blast:6 head last-size:3 long near-tail:1 one-group same-length several shrinks
        survivors:1 tail touch"),
    ("colour:1", "blast:4 blast:5 head tail"),
    ("colour:2", "blast:4 blast:5 head tail"),
    ("colour:3", "blast:4 blast:5 head tail"),
    ("d:1", "chain hit-edge hit-last no-hit overflow tail"),
    ("d:2", "chain hit-edge hit-last overflow tail"),
    ("d:3", "chain hit-edge hit-last overflow tail"),
    ("d:4", "chain hit-edge hit-last no-hit overflow tail"),
    ("edge", "after-overflow blast:6 brim chain full head hit-first hit-last last-size:3 long
        made-room:2 near-tail:1 no-hit one-group overflow part-hit past-last:1 quiet same-length
        several shrinks survivors:1 tail touch"),
    ("first-size:1", "first-colour:1 first-colour:2 first-colour:3"),
    ("first-size:2", "first-colour:1 first-colour:2 first-colour:3"),
    ("first-size:3", "first-colour:1 first-colour:2 first-colour:3"),
    ("full", "after-overflow blast:6 brim chain head hit-first last-size:3 long made-room:2
        near-tail:1 one-group overflow quiet same-length several shrinks survivors:1 tail touch"),
    ("head", "last-size:3 near-tail:1 one-group same-length shrinks survivors:1 tail touch"),
    ("hit-first", "blast:6 brim chain head hit-last last-size:3 long made-room:2 near-tail:1
        one-group overflow past-last:1 quiet same-length several shrinks survivors:1 tail touch"),
    ("hit-last", "blast:6 brim chain head last-size:3 long made-room:2 overflow quiet same-length
        several shrinks touch"),
    ("last-kept:1", "first-lost:1 first-lost:2 first-lost:3"),
    ("last-kept:2", "first-lost:1 first-lost:2 first-lost:3"),
    ("last-kept:3", "first-lost:1 first-lost:2"),
    ("last-size:1", "last-colour:1 last-colour:2 last-colour:3"),
    ("last-size:2", "last-colour:1 last-colour:2 last-colour:3"),
    ("last-size:3", "last-colour:1 last-colour:2 last-colour:3 made-room:2 overflow same-length
        shrinks"),
    ("long", "blast:6 brim head last-size:3 made-room:2 near-tail:1 one-group overflow same-length
        shrinks survivors:1 tail touch"),
    ("n:49", "blast:6 chain edge hit-first hit-last last-size:3 long near-tail:1 no-hit
        one-group overflow part-hit past-last:1 quiet same-length shrinks spell:1 tail"),
    ("n:7", "brim overflow"),
    ("near-tail:1", "last-size:3 one-group overflow same-length shrinks survivors:1"),
    ("no-hit", "one-group past-last:1 quiet same-length"),
    ("one-group", "first-colour:1 first-colour:2 first-colour:3 same-length shrinks"),
    ("part-hit", "blast:6 brim chain head hit-first hit-last last-size:3 long made-room:2
        near-tail:1 one-group overflow past-last:1 quiet same-length several shrinks survivors:1
        tail touch"),
    ("past-last:1", "blast:6 chain head last-size:3 quiet same-length several shrinks"),
    ("quiet", "brim last-size:3 made-room:2 one-group overflow same-length shrinks"),
    ("same-length", "made-room:2"),
    ("several", "blast:6 head last-size:3 long near-tail:1 one-group same-length shrinks survivors:1
        tail touch"),
    ("spell:1", "blast:6 chain edge empty full head hit-first hit-last last-size:3 long made-room:2
        near-tail:1 one-group overflow part-hit past-last:1 quiet same-length several shrinks
        start-corner start-ring start-room:1 start-room:2 start-room:3 start:1 start:2
        survivors:1 tail touch"),
    ("survivors:1", "one-group"),
    ("tail", "last-size:3 near-tail:1 one-group overflow same-length shrinks survivors:1 touch"),
    ("touch", "last-size:3 near-tail:1 one-group same-length shrinks survivors:1"),
    ("wiped", "colour:1 colour:2 colour:3 edge full n:49 spell:1"),
];

pub(super) fn all() -> impl Iterator<Item = [&'static str; 2]> {
    PAIRS
        .iter()
        .flat_map(|&(first, rest)| rest.split_whitespace().map(move |second| [first, second]))
}
