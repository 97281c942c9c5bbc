//! Proving a fix: the mended source is built and graded as any program is.

use std::sync::OnceLock;

use blizzard_check::grade::{self, FRESH_CASES, Focus, Plan, Scoring};
use blizzard_check::{Budget, Log, Trouble, Unattended, Workaround};
use blizzard_core::Case;
use blizzard_gen::SeededRng;
use blizzard_gen::suite::Test;

use crate::vary::varied;
use crate::{Findings, place};

/// An edit may only dodge the few cases on which a rare bug showed. So many tries are made at new
/// cases near the counterexample, where that bug is common.
const NEIGHBOURS: u64 = 300;

pub(super) struct Proof<'a> {
    /// Of the author's own program.
    log: &'a Log<'a>,
    /// All that `grade` would run, and then whatever else found the bug.
    plans: Vec<Plan>,
    example: Case,
    /// Whether the author's program reaches outside an array too.
    had_overrun: OnceLock<bool>,
}

impl<'a> Proof<'a> {
    pub(super) fn new(log: &'a Log<'a>, example: &Case, findings: &Findings, plan: &Plan) -> Self {
        let near = (0..NEIGHBOURS)
            .filter_map(|index| varied(example, &mut SeededRng::new(plan.seed(), index)));
        let near = [example.clone()].into_iter().chain(near).map(|case| Test::solved("near", case));
        let mut plans = vec![Plan {
            scoring: if let Scoring::Off = plan.scoring {
                Scoring::Usual
            } else {
                plan.scoring.clone()
            },
            stored: near.chain(plan.stored.clone()).collect(),
            focus: Focus::default(),
            budget: Budget::Cases(FRESH_CASES.max(findings.grade.generated)),
            ..plan.clone()
        }];
        plans.extend((plan.focus != Focus::default()).then(|| plan.clone()));
        let had_overrun =
            findings.out_of_bounds.as_ref().map_or_else(OnceLock::new, |_| true.into());
        Self { log, plans, example: example.clone(), had_overrun }
    }

    /// A case that `source` fails with this `workaround`, or on which it newly reaches outside an array.
    pub(super) fn refutation(
        &self,
        source: &str,
        workaround: &Workaround,
    ) -> Result<Option<Case>, Trouble> {
        let Ok(program) = self.log.subject().with_source(source)? else {
            return Ok(Some(self.example.clone()));
        };
        let log = Log::new(&*program).with(workaround.clone());
        let failure = |plan| {
            let grade = grade::run(&log, plan, &Unattended);
            grade.map(|grade| Some(grade.any_failure()?.case.clone())).transpose()
        };
        let (failure, overrun) = rayon::join(
            || self.plans.iter().find_map(failure).transpose(),
            || place::overrun(&log),
        );
        let is_new = |_: &_| !self.had_overrun.get_or_init(|| place::overrun(self.log).is_some());
        Ok(failure?.or_else(|| overrun.filter(is_new).map(|overrun| overrun.case)))
    }
}
