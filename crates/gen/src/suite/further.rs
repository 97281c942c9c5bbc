//! The tests that follow the 48, for a setter who has room for more.
//!
//! Each is the game that brings most [`Combinations`] that the tests before it lack: a rare opening,
//! and then spells chosen ten at a time. So a longer set starts with the tests of a shorter one.

use blizzard_core::Case;
use blizzard_core::limits::{OFFICIAL_MAX_SIZE, OFFICIAL_MAX_SPELLS};
use blizzard_messages::message;
use rayon::prelude::*;

use super::Test;
use crate::Subtask;
use crate::draft::CaseDraft;
use crate::guide::{Goals, Guide, UNWIELDY};
use crate::opening::{self, AT_ONCE};
use crate::rng::SeededRng;
use crate::situation::{Combinations, Exposure, Trace, Wants};

/// How many spells are chosen before what they have met is taken into account.
const STRETCH: usize = 10;

/// Endlessly, tests that each cover combinations that `tests` and the earlier ones lack. They depend
/// on `tests` and `seed` alone, and four of them take a few tenths of a second.
pub fn further(tests: &[Test], seed: u64) -> impl Iterator<Item = Test> + use<> {
    let (mut covered, mut wants) = (Combinations::default(), Wants::default());
    for case in tests.par_iter().map(|test| Exposure::of(test.case())).collect::<Vec<_>>() {
        covered.add(&case);
        wants.meet_all(&case);
    }
    let mut known = [&opening::of_tests(tests), opening::stored()].concat();
    let numbers = 1 + tests.iter().filter(|test| test.name().starts_with("more-")).count()..;
    let seed = SeededRng::named(seed, "further").seed();

    let batches = (0..).step_by(AT_ONCE).flat_map(move |first: usize| {
        let search = |index: usize| {
            let case = game(&known, &wants, &mut SeededRng::new(seed, index as u64));
            (Exposure::of(&case), case)
        };
        let found: Vec<_> = (first..first + AT_ONCE).into_par_iter().map(search).collect();
        let gains = found.into_iter().map(|(exposure, case)| {
            wants.meet_all(&exposure);
            let draft = CaseDraft::of(&case);
            known.push(CaseDraft { spells: draft.spells[..1].to_vec(), ..draft });
            (covered.add(&exposure), case)
        });
        gains.filter(|&(gain, _)| gain > 0).collect::<Vec<_>>()
    });
    batches.zip(numbers).map(|((gain, case), number)| {
        let answer = blizzard_reference::answer(&case);
        Test::new(format!("more-{number:03}"), "", case, answer)
            .because(message!("why-more", count = gain))
    })
}

fn game(known: &[CaseDraft], wants: &Wants, rng: &mut SeededRng) -> Case {
    let any_size = 2 * rng.within(5..=OFFICIAL_MAX_SIZE / 2) + 1;
    // Some lines are too long to steer, and fill a large board.
    if rng.one_in(16) {
        let (size, spells) = (rng.pick(&[any_size, OFFICIAL_MAX_SIZE]), rng.within(10..=40));
        return opening::unguided(size, spells, rng);
    }
    let size = rng.pick(&[5, 5, 5, 7, 7, 7, 9, 9, 9, 11, 13, any_size]);
    let within = Subtask::WHOLE;
    let mut draft = opening::most_wanted(size, within, known, wants, rng);

    let (mut wants, goals) = (wants.clone(), Goals::named(["spell:1"].into_iter()));
    let shorter = rng.within(4 * STRETCH..=OFFICIAL_MAX_SPELLS);
    let total = rng.pick(&[shorter, OFFICIAL_MAX_SPELLS]);
    let length = 0..=rng.pick(&[12, 24, 24, 36, 48]);
    loop {
        let chosen = draft.spells.len();
        let (spells, length) = (total.min(chosen + STRETCH), length.clone());
        let guide = Guide { goals: &goals, wants: Some(&wants), within, spells, length, width: 8 };
        draft = guide.play(draft, rng);

        let case = draft.case().expect("changes keep a line official");
        let mut marbles = 0;
        Trace::all_spells(&case, |spell| {
            if spell.past.spells >= chosen {
                wants.meet(spell);
            }
            marbles = spell.game.line.len();
            true
        });
        if spells == total || marbles > UNWIELDY && spells > 2 * STRETCH {
            return case;
        }
    }
}
