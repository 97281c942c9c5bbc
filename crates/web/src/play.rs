//! A pasted input: its answer and its game, or what is wrong with it.

use blizzard_check::input::{unofficial, unreadable};
use blizzard_core::{Case, ParseError};
use blizzard_messages::text::clipped;
use blizzard_messages::{Lang, Note, Part, Tone, say};
use blizzard_picture::WrongGame;

use crate::Report;

pub(crate) fn report(input: &str) -> Report {
    match input.parse::<Case>() {
        Ok(case) => {
            let answer = blizzard_core::solve(&case).score();
            Report::new(|lang| vec![solved(&case, answer, lang)], Some((&case, WrongGame::None)))
        }
        Err(error) => Report::new(|lang| vec![refused(input, &error, lang)], None),
    }
}

fn solved(case: &Case, answer: u64, lang: Lang) -> Note {
    let remark = case.check_official().err();
    let remark = remark.map(|reason| say!(lang, "site-unofficial", reason = unofficial(reason)));
    Note::new(Tone::Good, say!(lang, "site-answer", answer = answer)).with(remark.map(Part::Aside))
}

fn refused(input: &str, error: &ParseError, lang: Lang) -> Note {
    let quote = input.lines().nth(error.line() - 1).filter(|text| !text.is_empty());
    Note::new(Tone::Bad, say!(lang, "site-bad-input", reason = unreadable(error)))
        .with(quote.map(|text| Part::Quote(clipped(text, 120))))
}
