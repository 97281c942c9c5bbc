//! What a run exercised.

use std::collections::BTreeMap;

use blizzard_core::Case;
use blizzard_core::inspect::{Fallback, Plan, Solved};
use blizzard_gen::Profile;
use serde::Serialize;

/// What the cases of a run exercised.
#[derive(Debug, Default, Serialize)]
pub struct Totals {
    /// How many there were.
    pub cases: u64,
    /// How many began with a gap or a long group.
    pub unofficial_boards: u64,
    /// How many of each shape.
    pub shapes: BTreeMap<&'static str, u64>,
    /// How many of each [kind](crate::Aim).
    pub aims: BTreeMap<&'static str, u64>,
    /// What happened in them. All but the spells are counted only where a witness followed the game.
    #[serde(flatten)]
    pub profile: Profile,
    /// Their extremes.
    pub largest: Largest,
    /// The spells, by the best witness that saw each.
    pub checked_against: Witnesses,
    /// How the solver's usual plan turned out.
    pub usual_plans: Plans,
    /// How the plans turned out that are made to fail often.
    pub tight_plans: Plans,
    /// What the quick reader did.
    pub texts: Texts,
}

/// Declares a struct of numbers, and how two of them merge.
macro_rules! figures {
    ($(#[$doc:meta])* $name:ident, $merge:path, { $($(#[$about:meta])* $field:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, Serialize)]
        pub struct $name {
            $($(#[$about])* pub $field: u64,)*
        }

        impl $name {
            fn merge(&mut self, other: Self) {
                $(self.$field = $merge(self.$field, other.$field);)*
            }
        }
    };
}

figures!(
    /// The greatest of each in any case.
    Largest, u64::max, {
    /// N.
    size,
    /// M.
    spells,
    /// s.
    distance,
    /// A group on the first board.
    group,
    /// The answer.
    answer,
});

figures!(
    /// Spells after which the whole line and the counts were compared.
    Witnesses, u64::saturating_add, {
    /// With the reference, and with the list.
    reference,
    /// With the list, which shares no code with the solver.
    list,
    /// With neither: only the solver's back ends and paths were compared.
    ourselves,
});

figures!(
    /// Batches of spells that were cast on a part of the line.
    Plans, u64::saturating_add, {
    /// The part was enough.
    held,
    /// A game's first batch came too near the part's end, and was cast again.
    outrun_first,
    /// A later batch did.
    outrun_later,
    /// The part did not grow back into the whole line.
    not_regrown,
});

figures!(
    /// Texts, clean and damaged.
    Texts, u64::saturating_add, {
    /// Taken by the quick reader.
    read_quickly,
    /// Left to the lenient one.
    handed_on,
});

impl Totals {
    /// What can be told of `case` before it is played.
    pub(super) fn of_case(case: &Case) -> Self {
        let marbles = case.board().marbles();
        let groups = marbles.chunk_by(u8::eq).filter(|group| group[0] != 0);
        let largest = Largest {
            size: case.board().size() as u64,
            spells: case.spells().len() as u64,
            distance: case.spells().iter().map(|spell| spell.distance as u64).max().unwrap_or(0),
            group: groups.map(|group| group.len() as u64).max().unwrap_or(0),
            answer: 0,
        };
        let unofficial_boards = u64::from(largest.group >= 4 || marbles.contains(&0));
        Self { cases: 1, unofficial_boards, largest, ..Self::default() }
    }

    pub(super) fn add_plans(&mut self, plan: Plan, solved: &Solved) {
        let plans = if plan == Plan::USUAL { &mut self.usual_plans } else { &mut self.tight_plans };
        for (index, fallback) in solved.batches.iter().enumerate() {
            *match fallback {
                None => &mut plans.held,
                Some(Fallback::Outrun) if index == 0 => &mut plans.outrun_first,
                Some(Fallback::Outrun) => &mut plans.outrun_later,
                Some(Fallback::NotRegrown) => &mut plans.not_regrown,
            } += 1;
        }
    }

    /// Adds what other cases exercised.
    pub fn merge(&mut self, other: Self) {
        self.cases += other.cases;
        self.unofficial_boards += other.unofficial_boards;
        for (ours, theirs) in [(&mut self.shapes, other.shapes), (&mut self.aims, other.aims)] {
            theirs.into_iter().for_each(|(name, cases)| *ours.entry(name).or_default() += cases);
        }
        self.profile = self.profile + other.profile;
        self.largest.merge(other.largest);
        self.checked_against.merge(other.checked_against);
        self.usual_plans.merge(other.usual_plans);
        self.tight_plans.merge(other.tight_plans);
        self.texts.merge(other.texts);
    }
}
