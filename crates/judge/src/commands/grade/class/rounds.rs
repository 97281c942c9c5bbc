//! Marking the whole class, so that an input that fails one student is run on all.
//!
//! The first round marks everyone by the same plan. Each later round runs the failing inputs that the
//! last one found, and marks again whoever fails one that matters. A row only ever gets worse, so the
//! rounds end. Each sees only whole earlier rounds, so neither the threads nor a restart change them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Mutex;

use blizzard_check::grade::Plan;
use blizzard_core::Case;
use blizzard_gen::suite::Test;
use blizzard_messages::{Message, message};
use blizzard_runner::Runner;

use super::super::Args;
use super::entrant::Entrant;
use super::examiner::{Examiner, MarkWithPage};
use super::outputs::Outputs;
use super::row::{Mark, Outcome};
use crate::batch::Batch;
use crate::handed_in::digest;
use crate::interrupt::{lock, uninterrupted};
use crate::terminal::{self, lang};

pub(super) struct Rounds<'a> {
    pub(super) args: &'a Args,
    pub(super) runner: &'a Runner,
    pub(super) entrants: &'a [Entrant],
    pub(super) outputs: &'a Outputs,
    /// Each entrant's so far.
    pub(super) marks: &'a Mutex<Vec<Mark>>,
    /// What the machine could not do.
    pub(super) troubles: Mutex<BTreeSet<String>>,
}

struct Round<'a> {
    examiner: Examiner<'a>,
    /// The inputs that nobody has met yet. The first round has none.
    new: &'a [Case],
    /// A digest of all that its results depend on, but for the student.
    key: &'a str,
}

impl Rounds<'_> {
    /// `settings` is a digest of the plan and the flags. Returns the troubles.
    pub(super) fn run(self, mut plan: Plan, settings: &str) -> anyhow::Result<BTreeSet<String>> {
        let (mut new, mut key, usual) = (Vec::new(), settings.to_owned(), plan.stored.len());
        loop {
            let batch = Batch::new(self.entrants.len());
            let examiner =
                Examiner { args: self.args, runner: self.runner, plan: &plan, host: &batch };
            let round = Round { examiner, new: &new, key: &key };
            batch.run(self.args.jobs.count(), |index| {
                batch.show(&self.entrants[index].blank.row.student);
                self.take_turn(index, &round);
                Ok(())
            })?;

            new = self.new_inputs(&plan);
            if new.is_empty() || self.args.cases == 0 {
                return Ok(lock(&self.troubles).clone());
            }
            key = digest((key, &new));
            for case in new.iter().cloned() {
                let name = format!("class-{}", plan.stored.len() - usual + 1);
                plan.stored.push(Test::solved(name, case));
            }
        }
    }

    /// The failing inputs that `plan` lacks and that anyone may see, from small to large.
    fn new_inputs(&self, plan: &Plan) -> Vec<Case> {
        let marks = lock(self.marks);
        let inputs = marks.iter().flat_map(|mark| &mark.failing);
        let cases: BTreeMap<_, Case> =
            inputs.filter_map(|input| Some(((input.len(), input), input.parse().ok()?))).collect();
        let is_new = |case: &Case| plan.stored.iter().all(|test| test.case() != case);
        let is_fair = |case: &Case| case.check_official().is_ok() && !plan.is_secret(case);
        cases.into_values().filter(|case| is_new(case) && is_fair(case)).collect()
    }

    fn take_turn(&self, index: usize, round: &Round<'_>) {
        let mark = lock(self.marks)[index].clone();
        let marked = self.recalled(&self.entrants[index], &mark, round).unwrap_or_else(|trouble| {
            lock(&self.troubles).insert(trouble.say(lang()));
            Some(match mark.row.score {
                Some(_) => MarkWithPage {
                    mark: mark.noting(&message!("class-unshared", cause = trouble)),
                    page: None,
                },
                None => round
                    .examiner
                    .with_page(self.entrants[index].blank.clone().noting(&trouble), None),
            })
        });
        let Some(MarkWithPage { mark, page }) = marked else { return };
        uninterrupted(|| {
            let is_graded = !mark.row.is_open();
            if let Some(Err(error)) =
                page.map(|page| self.outputs.write_page(index, page, is_graded))
            {
                lock(&self.troubles).insert(terminal::explain(&error));
            }
            lock(self.marks)[index] = mark;
        });
    }

    /// What `round` makes of `mark`, if it changes it: from the saved work, or else made and saved.
    fn recalled(
        &self,
        entrant: &Entrant,
        mark: &Mark,
        round: &Round<'_>,
    ) -> Result<Option<MarkWithPage>, Message> {
        let (Round { examiner, new, .. }, row) = (round, &mark.row);
        let at_stake: Vec<_> = new.iter().filter(|case| examiner.is_at_stake(row, case)).collect();
        if !new.is_empty() && at_stake.is_empty() {
            return Ok(None);
        }
        if entrant.blank.row.verdict != Outcome::NotGraded {
            return Ok(Some(examiner.with_page(entrant.blank.clone(), None)));
        }
        let key = digest((round.key, &entrant.key, &row.subtasks));
        if let Some(recorded) = self.outputs.saved_work.get(&key) {
            return Ok(recorded);
        }
        let marked = examiner.mark(&entrant.blank, &entrant.program()?, &at_stake)?;
        // A program that fails by chance may pass the second time.
        let standing = |mark: &Mark| (mark.row.score, mark.row.not_counted.is_none());
        let marked = marked.filter(|it| new.is_empty() || standing(&it.mark) < standing(mark));
        self.outputs.saved_work.put(&key, &marked);
        Ok(marked)
    }
}
