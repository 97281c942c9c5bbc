//! Faults besides the known mistakes. No two real programs go wrong in quite the same way, so the
//! suite must catch these as well, and a diagnosis weighs them against the mistakes.

mod forms;
mod misreadings;
mod unrelated;

use blizzard_core::Spell;

use super::simulator::{Group, Rules, Simulator};
use super::{Fault, Meaning, Mistake};

pub(super) fn all() -> impl Iterator<Item = Fault> {
    let forms = forms::ALL.iter().map(|(mistake, name, rules)| {
        let mistake = Mistake::named(mistake).expect("each form is of a known mistake");
        Fault { name, rules, meaning: Meaning::Mistake(mistake) }
    });
    let misreadings = (misreadings::ALL.iter()).map(|(name, words, rules)| Fault {
        name,
        rules,
        meaning: Meaning::Misreading(words),
    });
    let unrelated =
        unrelated::ALL.iter().map(|(name, rules)| Fault { name, rules, meaning: Meaning::Nothing });
    forms.chain(misreadings).chain(unrelated)
}

const fn ice(ice: fn(&mut Simulator, Spell)) -> Rules {
    Rules { ice, ..Rules::RIGHT }
}

const fn spares(spares: fn(&Simulator, &Group) -> bool) -> Rules {
    Rules { spares, ..Rules::RIGHT }
}

const fn blast(blast: fn(&mut Simulator, Group)) -> Rules {
    Rules { blast, ..Rules::RIGHT }
}

const fn regroup(regroup: fn(&mut Simulator)) -> Rules {
    Rules { regroup, ..Rules::RIGHT }
}

fn regroup_then(game: &mut Simulator, pair: Option<[u8; 2]>) {
    game.regroup();
    game.line.extend(pair.into_iter().flatten());
    game.line.truncate(game.capacity);
}

fn drop_last_single(game: &mut Simulator) {
    let group = game.pop_group();
    game.line.extend(group.iter().filter(|_| group.len() > 1));
}
