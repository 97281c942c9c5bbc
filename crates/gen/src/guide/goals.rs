//! What a case is meant to do.

use blizzard_core::Case;

use crate::fault::{self, BugModel, Misreading, Rules};
use crate::situation::{Situation, harms_seen};

/// Situations to cover and bugs to catch.
#[derive(Clone, Default)]
pub(crate) struct Goals {
    pub(crate) situations: Vec<&'static Situation>,
    pub(crate) bugs: Vec<&'static BugModel>,
}

impl Goals {
    /// The situations and the models with these names. A misreading's id names all its models.
    pub(crate) fn named<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut goals = Self::default();
        for name in names {
            match Situation::all().iter().find(|situation| situation.name() == name) {
                Some(situation) => goals.situations.push(situation),
                None if Misreading::all().any(|it| it.id == name) => {
                    goals.bugs.extend(fault::all().iter().filter(|model| model.family() == name));
                }
                None => goals.bugs.push(fault::named(name)),
            }
        }
        goals
    }

    /// Whether `case` covers each situation and catches each bug.
    pub(crate) fn are_met_by(&self, case: &Case) -> bool {
        let right = Rules::RIGHT.run(case);
        self.bugs.iter().all(|bug| bug.rules.run(case) != right)
            && (self.situations.iter().zip(harms_seen(case, &self.situations)))
                .all(|(situation, seen)| situation.harms() & !seen == 0)
    }
}
