//! Every modelled bug, filed under the part of a solution that it is in.
//!
//! An entry says what kind of bug it is, and replaces the steps of the right solution that it gets
//! wrong. Its words stand in `mistakes.ftl`, under its name. After adding one, run `cargo xtask testdata`.

mod ice;
mod leftovers;
mod regrouping;
mod spiral;
mod waves;

use std::cmp::Reverse;
use std::sync::LazyLock;

use blizzard_core::{Direction, Spell};

use super::simulator::{Group, Simulator};
use super::{BugModel, Kind, Misreading, Phase, Rules};

/// Every model. A diagnosis prefers the earlier of two that fit, so the commonest mistakes lead.
pub fn all() -> &'static [BugModel] {
    static ALL: LazyLock<Vec<BugModel>> = LazyLock::new(|| {
        let mut all =
            [waves::MODELS, leftovers::MODELS, spiral::MODELS, regrouping::MODELS, ice::MODELS]
                .concat();
        all.extend(ice::wrong_tables().chain(spiral::wrong_spirals()));
        all.sort_by_key(|model| match model.kind {
            Kind::Mistake { programs } => (0, Reverse(programs)),
            Kind::Boundary => (1, Reverse(0)),
            Kind::FormOf(_) => (2, Reverse(0)),
            Kind::Misreading(_) => (3, Reverse(0)),
            Kind::Unnamed => (4, Reverse(0)),
        });
        all
    });
    &ALL
}

/// Something on the line that is no marble, but parts its neighbours as one would.
const MARKER: u8 = 9;

const fn model(name: &'static str, kind: Kind) -> BugModel {
    BugModel { name, kind, rules: Rules::RIGHT }
}

const fn mistake(name: &'static str, programs: u8) -> BugModel {
    model(name, Kind::Mistake { programs })
}

const fn form(mistake: &'static str, name: &'static str) -> BugModel {
    model(name, Kind::FormOf(mistake))
}

const fn boundary(name: &'static str) -> BugModel {
    model(name, Kind::Boundary)
}

const fn misreading(id: &'static str) -> BugModel {
    model(id, Kind::Misreading(Misreading { id }))
}

/// One of the misreadings that differ only in four directions, which its name spells as codes.
fn misdirected(id: &'static str, ways: [Direction; 4], rules: Rules) -> BugModel {
    let name = format!("{id}-{}", String::from_iter(ways.map(|way| way.code().to_string()))).leak();
    let kind = Kind::Misreading(Misreading { id });
    BugModel { name, kind, rules }
}

const fn unnamed(name: &'static str) -> BugModel {
    model(name, Kind::Unnamed)
}

impl BugModel {
    const fn skips(self, skips: fn(&Simulator, Spell) -> bool) -> Self {
        Self { rules: Rules { skips, ..self.rules }, ..self }
    }

    const fn ice(self, ice: fn(&mut Simulator, Spell)) -> Self {
        self.changing(Phase::Ice, Rules { ice, ..self.rules })
    }

    const fn threshold(self, threshold: usize) -> Self {
        self.changing(Phase::Explode, Rules { threshold, ..self.rules })
    }

    const fn spares(self, spares: fn(&Simulator, &Group) -> bool) -> Self {
        self.changing(Phase::Explode, Rules { spares, ..self.rules })
    }

    const fn blast(self, blast: fn(&mut Simulator, Group)) -> Self {
        self.changing(Phase::Explode, Rules { blast, ..self.rules })
    }

    const fn regroup(self, regroup: fn(&mut Simulator)) -> Self {
        self.changing(Phase::Regroup, Rules { regroup, ..self.rules })
    }

    const fn changing(self, phase: Phase, mut rules: Rules) -> Self {
        rules.changes[phase as usize] = true;
        Self { rules, ..self }
    }
}
