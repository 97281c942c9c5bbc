//! An audit for people: the details first, and the verdict where the eye lands.

use std::borrow::Borrow;
use std::fmt::{self, Display, Formatter};

use blizzard_check::audit::{Audit, Caught, Remark, Strength};
use blizzard_gen::{Situation, suite};
use blizzard_messages::style::{BAD, CAUTION, GOOD, STRONG};
use blizzard_messages::text::{counted, grouped, harmless};

use crate::report::{Report, Status};
use crate::terminal::prose;

/// A fault that is in every file is clear from the first few; `--json` has them all.
const SHOWN: usize = 8;

/// A screenful. A weak set lacks hundreds, and `--out` is the answer to that.
const SITUATIONS_SHOWN: usize = 20;

impl Report for Audit {
    fn status(&self) -> Status {
        Status::finding_if(matches!(self.strength, Strength::Weak | Strength::Faulty))
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{STRONG}Mistake               Tests that catch it{STRONG:#}")?;
        for Caught { name, explanation, caught_by } in &self.mistakes {
            match caught_by {
                0 => {
                    writeln!(
                        f,
                        "{}",
                        prose(&format!("{name:<22}{BAD}none{BAD:#}  "), explanation)
                    )?;
                }
                _ => writeln!(f, "{name:<22}{caught_by:>4}")?,
            }
        }
        files(f, "Unofficial inputs", &remarks(&self.unofficial))?;
        files(f, "Wrong answers", &remarks(&self.wrong_answers))?;
        files(f, "No NAME.ans or NAME.out", &self.missing_answers)?;
        files(f, "Duplicates", &remarks(&self.duplicates))?;
        names(f, "Limits never reached", &self.limits_not_reached)?;
        names(f, "Boundaries on which no answer depends", &self.boundaries_not_reached)?;
        let subtasks = self.subtasks_not_tested.iter().map(|number| format!("subtask {number}"));
        names(
            f,
            "No partial credit, for want of tests that need every rule",
            &Vec::from_iter(subtasks),
        )?;
        situations(f, &self.situations_not_covered)?;
        files(f, "Written", &self.written)?;
        verdict(f, self)
    }
}

fn verdict(f: &mut Formatter<'_>, audit: &Audit) -> fmt::Result {
    let (known, survivors) = (audit.mistakes.len(), audit.survivors().count());
    let (style, word) = match audit.strength {
        Strength::Weak => (BAD, "Weak"),
        Strength::Faulty => (BAD, "Faulty"),
        Strength::Fair => (CAUTION, "Fair"),
        Strength::Strong => (GOOD, "Strong"),
    };
    let (caught, tests) = (known - survivors, counted(audit.test_count, "test"));
    writeln!(
        f,
        "\n{style}{word}:{style:#} {caught} of {known} known mistakes are caught by {tests}."
    )?;
    let (all, open) = (audit.situation_count, audit.situations_not_covered.len());
    writeln!(f, "{} of {all} situations are covered.", all - open)?;
    let [covered, usual] =
        [audit.combinations_covered, suite::COMBINATIONS].map(|it| grouped(it as u64));
    writeln!(f, "{covered} combinations of two are covered; the built-in suite has {usual}.")?;
    if audit.has_bad_files() {
        let advice = "Mend the files above: `judge validate` points at a fault, `judge solve` gives an answer.";
        writeln!(f, "{}", prose("", advice))?;
    }
    if !audit.written.is_empty() {
        writeln!(
            f,
            "With the tests that were written, every mistake is caught and every situation covered."
        )?;
    } else if audit.lacks_tests() {
        writeln!(f, "Add --out DIR to write tests for the rest.")?;
    }
    Ok(())
}

fn situations(f: &mut Formatter<'_>, open: &[&Situation]) -> fmt::Result {
    if open.is_empty() {
        return Ok(());
    }
    writeln!(f, "\n{STRONG}Situations not covered ({}){STRONG:#}", open.len())?;
    writeln!(f, "To come up is not enough: any small error made there must change an answer.")?;
    writeln!(f, "A program could get a marble wrong, and still pass, in a spell in which")?;
    let lines = Situation::in_words(open);
    lines
        .iter()
        .take(SITUATIONS_SHOWN)
        .try_for_each(|line| writeln!(f, "{}", prose("  - ", line)))?;
    match lines.len() > SITUATIONS_SHOWN {
        true => writeln!(f, "  and so on; --json lists them all."),
        false => Ok(()),
    }
}

fn remarks(remarks: &[Remark]) -> Vec<String> {
    remarks.iter().map(|Remark { test, cause }| format!("{test}: {cause}")).collect()
}

fn files(f: &mut Formatter<'_>, title: &str, items: &[impl Display]) -> fmt::Result {
    if items.is_empty() {
        return Ok(());
    }
    writeln!(f, "\n{STRONG}{title} ({}){STRONG:#}", items.len())?;
    items.iter().take(SHOWN).try_for_each(|item| writeln!(f, "{}", prose("  ", harmless(item))))?;
    match items.len().saturating_sub(SHOWN) {
        0 => Ok(()),
        more => writeln!(f, "  and {more} more"),
    }
}

fn names(f: &mut Formatter<'_>, title: &str, names: &[impl Borrow<str>]) -> fmt::Result {
    if !names.is_empty() {
        writeln!(f, "\n{STRONG}{title}{STRONG:#}")?;
    }
    names.chunks(5).try_for_each(|row| writeln!(f, "{}", prose("  ", row.join("; "))))
}
