//! Mending a program, and proving it.
//!
//! We have an exact oracle and a tiny failing input, so small edits are simply tried. Nearly all of
//! them die on that input. One that passes a pool of small cases is built for real, and is called
//! complete only when it passes all that `grade` runs. If none does, the edit that mends the most
//! is kept and the search goes on from there, since the program may have several bugs.
//!
//! `propose` reads the `syntax` and the `variables`, and offers each `edit`. A `batch` builds hundreds
//! of them at once, `search` tries them on the `pool` and asks for a `proof`, and `fix` is what comes of it.

mod batch;
mod edit;
mod fix;
mod grammar;
mod language;
mod pool;
mod proof;
mod propose;
mod search;
mod switched;
mod syntax;
#[cfg(test)]
mod tests;
mod variables;

use std::time::Duration;

use blizzard_check::grade::Plan;
use blizzard_check::sweep::map_while;
use blizzard_check::{Host, Log, Trouble, Verdict, Workaround};
use blizzard_core::Case;

use crate::Findings;
use edit::{Edit, Kind};
use fix::Extent;
pub use fix::{Fix, LineEdit};
use language::Language;
use pool::Pool;
use proof::Proof;
use propose::Clues;
use search::{EditSearch, Found, Partial};
use syntax::Tree;

/// With more edits than this, a program would hardly be its author's.
const MAX_EDITS: usize = 4;

/// What came of looking for a fix.
pub(crate) enum Mending {
    Found(Fix),
    NothingHelps,
    /// The program, or its failure, is not of a kind that edits can be tried on.
    NotTried,
}

pub(crate) fn mend(
    log: &Log<'_>,
    findings: &Findings,
    plan: &Plan,
    time: Duration,
    host: &dyn Host,
) -> Result<Mending, Trouble> {
    let example =
        findings.counterexample.as_ref().filter(|it| it.other_run.is_none() && !it.is_slow());
    let (subject, log) = (log.subject(), &log.with(findings.slips.workaround.clone()));
    let original =
        subject.source().and_then(|it| Tree::parse(it.text, Language::named(it.language)?));
    let (Some(example), Some(original)) = (example, original) else { return Ok(Mending::NotTried) };
    let pool = Pool::new(&example.trial.case, plan, log.workaround().clone());
    let proof = Proof::new(log, &example.trial.case, findings, plan);
    let mut search = EditSearch { subject, pool, proof, host, started: host.now(), time };

    let slip_edits = propose::slip_edits(&original, &findings.slips.found);
    let tidying = without_slips(log, &slip_edits, &search.pool)?;
    let slip_lines =
        Vec::from_iter(tidying.iter().flat_map(|it| &it.changes).map(|it| it.at.lines()[0]));
    let fix =
        |source: &str, extent| Mending::Found(Fix::new(&original, source, extent, &slip_lines));
    let (mut text, mut shown) = (original.text.clone(), Mending::NotTried);
    if let Some(edit) = tidying {
        (text, search.pool.workaround) = (edit.source(), Workaround::default());
        if findings.bug().is_none()
            && search.proof.refutation(&text, &Workaround::default())?.is_none()
        {
            return Ok(fix(&text, Extent::Complete));
        }
        shown = fix(&text, Extent::SlipsOnly);
    }

    let (mut clues, mut failed_at_first) = (clues(findings, tidying.is_none()), None);
    for _ in (0..MAX_EDITS).filter(|_| findings.bug().is_some()) {
        let Some(tree) = Tree::parse(&text, original.language) else { break };
        let found = search.best(&tree, &propose::edits(&tree, &clues))?;
        if let (Mending::NotTried, Found::Nothing | Found::Partial(_)) = (&shown, &found) {
            shown = Mending::NothingHelps;
        }
        match found {
            Found::Complete(source) if search.pool.workaround == Workaround::default() => {
                return Ok(fix(&source, Extent::Complete));
            }
            Found::Complete(source) => return Ok(fix(&source, Extent::AllButSlips)),
            Found::Partial(Partial { source, failed_before, failed_after }) => {
                if is_worth_showing(failed_at_first.get_or_insert(failed_before), &failed_after) {
                    shown = fix(&source, Extent::Partial);
                }
                // What was seen was the bug that is now mended.
                (text, clues.lines) = (source, None);
            }
            Found::Nothing | Found::Unsearchable => break,
        }
    }
    Ok(shown)
}

/// The first of `edits` with which the program does, for a judge, what it does past its slips.
fn without_slips<'e, 't>(
    log: &Log<'_>,
    edits: &'e [Edit<'t>],
    pool: &Pool,
) -> Result<Option<&'e Edit<'t>>, Trouble> {
    let cases: Vec<_> = pool.cases.iter().step_by(8).collect();
    for edit in edits {
        let Ok(program) = log.subject().with_source(&edit.source())? else { continue };
        let tidy = Log::new(&*program);
        let is_alike = |case: &&Case| Ok(log.quick(case)?.is_like(&tidy.quick(case)?));
        if !map_while(&cases, || true, is_alike)?.contains(&false) {
            return Ok(Some(edit));
        }
    }
    Ok(None)
}

/// Whether the counterexample and most other failures are mended, and nothing is broken. An edit
/// that only switches off the faulty code mends a few too.
fn is_worth_showing(failed_at_first: &[usize], failed: &[usize]) -> bool {
    let is_harmless = failed.iter().all(|case| *case != 0 && failed_at_first.contains(case));
    is_harmless && 2 * failed.len() <= failed_at_first.len()
}

fn clues(findings: &Findings, are_lines_unmoved: bool) -> Clues {
    let code = findings.place.iter().flatten().map(|place| &place.code).next();
    let names = findings.diagnosis.iter().flat_map(|diagnosis| diagnosis.theory.names());
    let mut kinds: Vec<_> = names.flat_map(propose::suggested_by).copied().collect();
    let crashes = findings.bug().is_some_and(|bug| bug.trial.verdict == Verdict::RunTimeError);
    if crashes || findings.out_of_bounds.is_some() {
        kinds.extend([Kind::Guard, Kind::Cap, Kind::OffByOne, Kind::Enlarge]);
    }
    Clues { lines: code.and_then(|code| code.lines()).filter(|_| are_lines_unmoved), kinds }
}
