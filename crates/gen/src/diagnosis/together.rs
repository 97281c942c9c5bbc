//! Playing a case with several faults at once.

use blizzard_core::{Case, Spell};

use crate::Outcome;
use crate::fault::{Rules, Simulator};

type Stage = fn(&mut Simulator, &Rules, Spell);

/// The ice, the waves and the regrouping.
const STAGES: [Stage; 3] = [
    |game, rules, spell| rules.strike(game, spell),
    |game, rules, spell| {
        game.cast(&Rules { ice: |_, _| {}, regroup: |_| {}, ..*rules }, spell, |_, _| {});
    },
    |game, rules, _| (rules.regroup)(game),
];

/// Plays each stage under each fault, and follows the one that strays. `None` if two do.
pub(super) fn run(faults: &[&Rules], case: &Case) -> Option<Outcome> {
    let mut game = Simulator::new(case.board());
    for &spell in case.spells() {
        if faults.iter().any(|fault| (fault.skips)(&game, spell)) {
            game.spell += 1;
            continue;
        }
        for stage in STAGES {
            let after = |rules| {
                let mut game = game.clone();
                stage(&mut game, rules, spell);
                game
            };
            let right = after(&Rules::RIGHT);
            let strays = |game: &Simulator| {
                game.crashed || game.score != right.score || game.line != right.line
            };
            let mut strayed = faults.iter().map(|&fault| after(fault)).filter(strays);
            game = match (strayed.next(), strayed.next()) {
                (None, _) => right,
                (Some(only), None) => only,
                (Some(_), Some(_)) => return None,
            };
            if game.crashed {
                return Some(Outcome::Crash);
            }
        }
    }
    Some(Outcome::Score(game.score))
}
