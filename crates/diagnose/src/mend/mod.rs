//! Mending a program, and proving it.
//!
//! We have an exact oracle and a tiny failing input, so small edits are simply tried. Nearly all of
//! them die on that input. One that passes a pool of small cases is built for real, and is called
//! complete only when it passes all that `grade` runs. If none does, the edit that mends the most
//! is kept and the search goes on from there, since the program may have several bugs.
//!
//! `propose` reads the `syntax` and the `variables`, and offers each `edit`. A `batch` builds hundreds
//! of them at once, `search` tries them on the `pool`, and `fix` is what comes of it.

mod batch;
mod edit;
mod fix;
mod language;
mod pool;
mod propose;
mod search;
mod syntax;
#[cfg(test)]
mod tests;
mod variables;

use std::time::Duration;

use blizzard_check::grade::Plan;
use blizzard_check::{Host, Log, Trouble, Verdict};

use crate::Findings;
use edit::Kind;
pub use fix::{Fix, LineEdit};
use language::Language;
use propose::Clues;
use search::{Found, Search};
use syntax::Tree;

/// With more edits than this, a program would hardly be its author's.
const MAX_EDITS: usize = 4;

/// `None` if no edit helps, or the program is not of a kind that can be mended.
pub(crate) fn mend(
    log: &Log<'_>,
    findings: &Findings,
    plan: &Plan,
    time: Duration,
    host: &dyn Host,
) -> Result<Option<Fix>, Trouble> {
    let example =
        findings.counterexample.as_ref().filter(|it| it.other_run.is_none() && !it.is_slow());
    let source = log.subject().source();
    let original = source.and_then(|it| Tree::parse(it.text, Language::named(it.language)?));
    let (Some(example), Some(original)) = (example, original) else { return Ok(None) };
    let mut search = Search::new(log.subject(), &example.trial.case, findings, plan, time, host);
    let fix = |source: &str, complete| Some(Fix::new(&original, source.to_owned(), complete));

    let (mut text, mut shown) = (original.text.clone(), None);
    if let Some(tidy) =
        search.without_slips(&propose::slip_edits(&original, &findings.slips.found))?
    {
        if findings.bug().is_none() && search.first_failure(&tidy)?.is_none() {
            return Ok(fix(&tidy, true));
        }
        shown = fix(&tidy, false);
        text = tidy;
    }
    let mut clues = clues(findings, text == original.text);
    for _ in (0..MAX_EDITS).filter(|_| findings.bug().is_some()) {
        let Some(tree) = Tree::parse(&text, original.language) else { break };
        match search.best(&tree, &propose::edits(&tree, &clues))? {
            Some(Found::Complete(source)) => {
                return Ok(fix(&source, !search.has_slips()));
            }
            Some(Found::Partial { source, is_worth_showing }) => {
                shown = fix(&source, false).filter(|_| is_worth_showing).or(shown);
                // What was seen was the bug that is now mended.
                (text, clues.lines) = (source, None);
            }
            None => break,
        }
    }
    Ok(shown)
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
