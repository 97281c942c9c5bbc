//! Small cases on which the mistakes show, and differ.
//!
//! Some mistakes show in very few random cases, so the search runs once, in `cargo xtask testdata`.

use blizzard_core::Case;
use rayon::prelude::*;

use crate::draft::CaseDraft;
use crate::suite::PUBLIC_SEED;
use crate::{Mistake, Mix, shrink};

/// A real program differs from its model somewhere, so one witness of a mistake is not enough.
const EACH: usize = 4;
const PATIENCE: u64 = 5_000_000;

/// Official cases with N ≤ 7, small to large. Each mistake is caught by several, and for any two
/// mistakes there is one on which their outcomes differ.
pub fn witnesses() -> Vec<Case> {
    let cases =
        include_str!("../data/witnesses.txt").lines().map(|line| CaseDraft::parse(line)?.case());
    cases.collect::<Option<_>>().expect("`cargo xtask testdata` wrote the witnesses")
}

/// Searches for the witnesses again, and returns them in the form that [`witnesses`] reads.
pub fn search_witnesses() -> Result<String, String> {
    let each: Vec<_> = Mistake::all().par_iter().with_max_len(1).map(showing).collect();
    let mut found = each.into_iter().collect::<Result<Vec<_>, _>>()?.concat();
    for (index, first) in Mistake::all().iter().enumerate() {
        for second in &Mistake::all()[..index] {
            let parts = |case: &Case| first.run(case) != second.run(case);
            if !found.iter().any(parts) {
                let alike = format!("no small case tells {} from {}", first.name(), second.name());
                found.push(shrink(&small_cases().find(parts).ok_or(alike)?, parts));
            }
        }
    }
    let mut found: Vec<_> = found.iter().map(CaseDraft::of).collect();
    found.sort_by_key(|case| (case.size, case.spells.len(), case.line.len(), case.to_string()));
    found.dedup();
    Ok(found.iter().map(|case| format!("{case}\n")).collect())
}

/// One minimal case. The others stay as they were found, because shrinking would make them alike.
fn showing(mistake: &Mistake) -> Result<Vec<Case>, String> {
    let shows = |case: &Case| mistake.is_caught_by(case);
    let mut found: Vec<_> = small_cases().filter(shows).take(EACH).collect();
    let first = found.first_mut().ok_or(format!("no small case shows {}", mistake.name()))?;
    *first = shrink(first, shows);
    Ok(found)
}

fn small_cases() -> impl Iterator<Item = Case> {
    (0..PATIENCE).map(|index| Mix::Small.case(PUBLIC_SEED, index))
}
