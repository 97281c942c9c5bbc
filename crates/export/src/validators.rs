//! The validators that a package carries, and the inputs that prove the input validator.
//!
//! They are C++ because an ICPC judge promises only Python, C and C++, and runs Python with PyPy,
//! which is often missing.

use blizzard_core::limits::{OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};

pub(crate) const ANSWER_VALIDATOR: &str = include_str!("../assets/validators/answer.cpp");

pub(crate) fn input_validator() -> String {
    include_str!("../assets/validators/input.cpp")
        .replace("OFFICIAL_MAX_SIZE", &OFFICIAL_MAX_SIZE.to_string())
        .replace("OFFICIAL_MAX_SPELLS", &OFFICIAL_MAX_SPELLS.to_string())
}

/// An input with exactly one fault.
pub(crate) struct InvalidInput {
    pub(crate) name: &'static str,
    pub(crate) text: String,
}

/// Every other invalid input is one edit away from this.
const VALID: &str = "3 1\n0 0 0\n3 0 3\n3 1 3\n2 1\n";

pub(crate) fn invalid_inputs() -> Vec<InvalidInput> {
    let edit = |right: &str, wrong: &str| VALID.replacen(right, wrong, 1);
    let inputs = [
        ("empty", String::new()),
        ("size-1", empty_game(1, 1)),
        ("size-even", empty_game(4, 1)),
        ("size-51", empty_game(51, 1)),
        ("size-wraps-to-3", edit("3 1\n", "18446744073709551619 1\n")),
        ("spells-0", empty_game(3, 0)),
        ("spells-101", empty_game(3, 101)),
        ("colour-4", edit("3 1 3", "3 4 3")),
        ("colour-negative", edit("3 1 3", "3 -1 3")),
        ("marble-on-shark", edit("3 0 3", "3 2 3")),
        ("gap-at-first-cell", edit("3 0 3", "0 0 3")),
        ("gap-in-the-middle", edit("3 1 3", "3 0 3")),
        ("gap-before-last-cell", edit("0 0 0", "1 0 2")),
        ("group-of-four-first", edit("3 0 3\n3 1 3", "3 0 1\n3 3 3")),
        ("group-of-four-last", edit("0 0 0\n3 0 3", "2 2 2\n3 0 2")),
        ("direction-0", edit("2 1\n", "0 1\n")),
        ("direction-5", edit("2 1\n", "5 1\n")),
        ("distance-0", edit("2 1\n", "2 0\n")),
        ("distance-past-the-edge", edit("2 1\n", "2 2\n")),
        ("spell-missing", edit("2 1\n", "")),
        ("spell-extra", edit("2 1\n", "2 1\n2 1\n")),
        ("row-broken-early", edit("0 0 0\n3 ", "0 0\n0 3 ")),
        ("leading-zero", edit("3 1\n", "3 01\n")),
        ("plus-sign", edit("3 1\n", "+3 1\n")),
        ("two-spaces", edit(" ", "  ")),
        ("tab", edit(" ", "\t")),
        ("trailing-space", edit("\n", " \n")),
        ("no-final-line-break", edit("2 1\n", "2 1")),
        ("blank-last-line", edit("2 1\n", "2 1\n\n")),
        ("crlf", VALID.replace('\n', "\r\n")),
        ("byte-order-mark", format!("\u{FEFF}{VALID}")),
    ];
    inputs.into_iter().map(|(name, text)| InvalidInput { name, text }).collect()
}

/// A board without marbles, whatever the limits say of its N and M.
fn empty_game(size: usize, spells: usize) -> String {
    let row = vec!["0"; size].join(" ") + "\n";
    format!("{size} {spells}\n{}{}", row.repeat(size), "1 1\n".repeat(spells))
}

#[cfg(test)]
mod tests {
    use blizzard_core::Case;

    use super::*;

    #[test]
    fn each_invalid_input_is_rejected_for_the_fault_in_its_name() {
        assert!(Case::parse_official(VALID.as_bytes()).is_ok());
        assert!(Case::parse_official(empty_game(49, 100).as_bytes()).is_ok());
        let causes = invalid_inputs().into_iter().map(|InvalidInput { name, text }| {
            format!("{name}: {}\n", Case::parse_official(text.as_bytes()).unwrap_err().reason())
        });
        insta::assert_snapshot!(causes.collect::<String>());
    }
}
