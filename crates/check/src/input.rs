//! What is wrong with an input, as a message that can be translated.

use blizzard_core::limits::{
    MAX_SIZE, MAX_SPELLS, MIN_SIZE, OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS,
};
use blizzard_core::{CaseError, Cause, ParseError, Record, Unofficial};
use blizzard_messages::{Message, message};

/// The place and the cause of `error`.
pub fn unreadable(error: &ParseError) -> Message {
    message!("input-at", line = error.line(), column = error.column(), cause = cause(error))
        .translating(error)
}

/// The cause of `error`, without its place.
pub fn cause(error: &ParseError) -> Message {
    let message = match *error.cause() {
        Cause::Invalid(ref error) => invalid(error),
        Cause::Unofficial(reason) => unofficial(reason),
        Cause::NotANumber { ref token, .. }
            if token.contains([char::REPLACEMENT_CHARACTER, '\0']) =>
        {
            message!("input-not-text")
        }
        Cause::NotANumber { ref token, wanted } => {
            message!("input-not-a-number", token = format!("{token:?}"), record = record(wanted))
        }
        Cause::HugeNumber { ref token } => message!("input-huge-number", token = token),
        Cause::EndsEarly { wanted: Record::Header, found: 0 } => message!("input-empty"),
        Cause::EndsEarly { wanted, found } => {
            message!("input-ends-early", record = record(wanted), found = found)
        }
        Cause::LineLength { record: line, found } => {
            message!(
                "input-line-length",
                record = record(line),
                wanted = line.length(),
                found = found
            )
        }
        Cause::Surplus { spells } => message!("input-surplus", spells = spells),
        // Only a setter meets the faults of an official file's layout.
        _ => Message::verbatim(error.reason()),
    };
    message.translating(error.reason())
}

/// Why some numbers make no case.
pub fn invalid(error: &CaseError) -> Message {
    let message = match *error {
        CaseError::SizeOutOfRange(size) => {
            message!("input-size-range", size = size, least = MIN_SIZE, most = MAX_SIZE)
        }
        CaseError::EvenSize(size) => message!("input-even-size", size = size),
        CaseError::TooManySpells(count) => {
            message!("input-too-many-spells", count = count, most = MAX_SPELLS)
        }
        CaseError::Colour(found) => message!("input-colour", found = found),
        CaseError::MarbleOnShark => message!("input-marble-on-shark"),
        CaseError::Direction(found) => message!("input-direction", found = found),
        CaseError::Distance { distance, size } => {
            message!("input-distance", found = distance, size = size, most = size / 2)
        }
        // No text gives the others.
        _ => Message::verbatim(error),
    };
    message.translating(error)
}

/// Why a case is not official.
pub fn unofficial(reason: Unofficial) -> Message {
    let message = match reason {
        Unofficial::Size(size) => {
            message!("unofficial-size", size = size, most = OFFICIAL_MAX_SIZE)
        }
        Unofficial::SpellCount(count) => {
            message!("unofficial-spells", count = count, most = OFFICIAL_MAX_SPELLS)
        }
        Unofficial::Gap { cell } => message!("unofficial-gap", cell = cell),
        Unofficial::LongGroup { cell, length } => {
            message!("unofficial-group", cell = cell, length = length)
        }
    };
    message.translating(reason)
}

fn record(record: Record) -> Message {
    let message = match record {
        Record::Header => message!("input-header"),
        Record::Row { number, size } => message!("input-row", number = number, size = size),
        Record::Spell { number, count } => message!("input-spell", number = number, count = count),
    };
    message.translating(record)
}

#[cfg(test)]
mod tests {
    use blizzard_core::Case;
    use blizzard_messages::Lang;

    use super::*;

    #[test]
    fn every_fault_of_a_text_is_told_in_both_languages() {
        let grid = "0 0 0\n0 0 0\n0 0 0\n";
        let whole =
            ["", "x", "\u{FFFD}", "99999999999999999999999", "3 1", "4 1", "1 1", "3 2000000"];
        let spoilt =
            ["3 1\n0 0\n0 0 0\n0 0 0\n1 1\n", "3 0\n0 0 4\n", "3 0\n0 0 0\n0 1 0\n0 0 0\n"];
        let spells = ["5 1", "1 2", "1", "1 1\n1 1"].map(|spells| format!("3 1\n{grid}{spells}\n"));
        for text in whole.into_iter().chain(spoilt).chain(spells.iter().map(|text| &**text)) {
            let error = text.parse::<Case>().unwrap_err();
            assert_eq!(unreadable(&error).say(Lang::En), error.to_string());
            let korean = cause(&error).say(Lang::Ko);
            // A quoted token comes last, where it needs no particle.
            let sentence = korean.split(": ").next().unwrap();
            assert!(sentence.ends_with(['다', '요']), "{text:?}: {korean}");
        }
    }
}
