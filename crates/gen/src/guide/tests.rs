//! Steered cases against bugs that 48 tests have no room for.

use crate::fault::{Rules, Simulator};
use crate::{Mix, Subtask};

/// It leaves the game when ice from the left ends in a single marble of colour 3.
const THREE_CONDITIONS: Rules = Rules {
    ice: |game, spell| {
        game.buffer = vec![spell.direction.code() as u8];
        game.ice(spell);
    },
    regroup: |game| match (&game.line[..], &game.buffer[..]) {
        ([3], [3]) => game.line.clear(),
        _ => game.regroup(),
    },
    ..Rules::RIGHT
};

/// It scans from the far end, and pops marbles for as long as they have the group's colour.
const POPS_BY_COLOUR: Rules = Rules { ice: pop_by_colour, ..Rules::RIGHT };

fn pop_by_colour(game: &mut Simulator, spell: blizzard_core::Spell) {
    game.ice(spell);
    game.slide();
    while game.next_group(0, 4).is_some() {
        let mut kept = Vec::new();
        for group in game.line.chunk_by(u8::eq).rev() {
            kept.extend(group);
            while let Some(marble) = kept.pop_if(|last| group.len() >= 4 && *last == group[0]) {
                game.score += u64::from(marble);
            }
        }
        game.line = kept.into_iter().rev().collect();
    }
}

#[test]
fn the_first_300_cases_catch_a_rare_and_a_mirrored_bug_under_each_seed() {
    for (rules, seed) in
        [THREE_CONDITIONS, POPS_BY_COLOUR].iter().flat_map(|it| (0..20).map(move |seed| (it, seed)))
    {
        assert!(
            (0..300).any(|index| rules.is_caught_by(&Mix::Steered.case(seed, index))),
            "{seed}"
        );
    }
}

#[test]
fn the_suite_has_the_mirrored_case() {
    assert!(crate::suite::builtin().iter().any(|test| POPS_BY_COLOUR.is_caught_by(test.case())));
}

#[test]
fn the_first_300_cases_give_each_subtask_its_own_and_need_every_rule_there() {
    let cases: Vec<_> = (0..300).map(|index| Mix::Steered.case(1, index)).collect();
    for subtask in Subtask::ALL {
        let own = cases.iter().filter(|case| Subtask::first_for(case) == subtask).count();
        assert!(own >= 5 && subtask.needs_every_rule(&cases), "{own} for {subtask:?}");
    }
}
