//! A stress test as people read it: the input, the cause, the picture.

use std::fmt::{self, Formatter};

use blizzard_gen::Finding;

use super::results::{Counterexample, Stress};
use crate::judging::{Quoted, Verdict};
use crate::picture;
use crate::terminal::{BAD, CAUTION, FAINT, GOOD, counted, harmless};

impl fmt::Display for Stress {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let path = harmless(&self.path);
        if let Some(message) = &self.compiler_message {
            return write!(f, "{:#}: {path} does not compile.\n{}", self.verdict, Quoted(message));
        }
        let Some(found) = &self.counterexample else {
            let (cases, seed) = (counted(self.runs, "case"), self.seed);
            return writeln!(f, "{GOOD}No failure:{GOOD:#} {path} passed {cases} (seed {seed}).");
        };
        let input =
            if found.minimal { "this input, shrunk as far as it goes" } else { "this input" };
        writeln!(f, "{:#}: {path} fails on {input}.\n", self.verdict)?;
        writeln!(f, "{}\n{}", found.input, found.attempt)?;
        if !found.minimal && !self.nondeterministic {
            writeln!(f, "Shrinking ran out of time; --shrink-time gives it more.\n")?;
        }
        self.cause(f, found)?;
        // A picture of the right game does not help with these.
        if self.slip.is_some() || self.nondeterministic {
            return Ok(());
        }
        write!(f, "\n{}", picture::terminal(&found.case, self.pictured_mistake()))
    }
}

impl Stress {
    fn cause(&self, f: &mut Formatter<'_>, found: &Counterexample) -> fmt::Result {
        if let Some(other) = &found.other_run {
            let title = "The program is not deterministic: it answers this input differently.";
            writeln!(f, "{CAUTION}{title}{CAUTION:#}")?;
            writeln!(f, "  One run:  {} {}", found.attempt.verdict, found.attempt.gist())?;
            writeln!(f, "  Another:  {} {}", other.verdict, other.gist())?;
            let advice = if [found.attempt.verdict, other.verdict].contains(&Verdict::TimeLimit) {
                "It may only be very near the time limit; try a larger --time-limit."
            } else {
                "Look for an uninitialised variable, an index out of range, the clock or randomness."
            };
            writeln!(f, "  {advice}")?;
        }
        if let Some(slip) = &self.slip {
            return write!(f, "{slip}");
        }
        match self.diagnosis.as_ref().filter(|diagnosis| !diagnosis.findings.is_empty()) {
            None if self.nondeterministic => Ok(()),
            None if self.diagnosis.is_none() => {
                writeln!(
                    f,
                    "No known mistake matches: they show only as wrong answers and crashes."
                )
            }
            None => writeln!(f, "No known mistake matches."),
            Some(diagnosis) => {
                diagnosis.findings.iter().try_for_each(|found| finding(f, found))?;
                if diagnosis.unexplained > 0 {
                    let (count, tried) = (diagnosis.unexplained, counted(diagnosis.tried, "input"));
                    writeln!(
                        f,
                        "That is not all: it fails in some other way on {count} of {tried}."
                    )?;
                }
                Ok(())
            }
        }
    }
}

fn finding(f: &mut Formatter<'_>, found: &Finding) -> fmt::Result {
    let &Finding { mistake, predicted, confirmed, .. } = found;
    let (name, explanation, hint) = (mistake.name(), mistake.explanation(), mistake.hint());
    let (verb, model) = match found.is_only_close {
        false => ("behaves like", "this mistake"),
        true => ("is close to, but not exactly,", "a form of this mistake"),
    };
    writeln!(f, "The program {verb} {BAD}{name}{BAD:#}.\n  {explanation}\n  {hint}")?;
    let evidence = format!("It fails just as {model} does on {confirmed} of {predicted} inputs.");
    writeln!(f, "  {FAINT}{evidence}{FAINT:#}")
}
