//! A stress test as people read it: the input, the cause, the picture.

use std::fmt::{self, Formatter};

use blizzard_gen::{Diagnosis, Finding};

use super::results::{Counterexample, Stress};
use crate::judging::{Quoted, Verdict};
use crate::picture;
use crate::terminal::{BAD, CAUTION, FAINT, GOOD, counted, harmless, prose};

/// A slow program gets through fewer generated cases than this, which prove little.
const FEW_CASES: u64 = 100;

impl fmt::Display for Stress {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let path = harmless(&self.path);
        if let Some(message) = &self.compiler_message {
            return write!(f, "{:#}: {path} does not compile.\n{}", self.verdict, Quoted(message));
        }
        let Some(found) = &self.counterexample else {
            return self.no_failure(f, &path);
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
    fn no_failure(&self, f: &mut Formatter<'_>, path: &str) -> fmt::Result {
        let Self { runs, generated, seed, .. } = *self;
        let (stored, new) = (runs - generated, counted(generated, "generated case"));
        writeln!(
            f,
            "{GOOD}No failure:{GOOD:#} {path} passed {stored} stored and {new} (seed {seed})."
        )?;
        if generated < FEW_CASES {
            writeln!(f, "A larger --time or --cases tries more.")?;
        }
        Ok(())
    }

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
            writeln!(f, "{}", prose("  ", advice))?;
        }
        if let Some(slip) = &self.slip {
            return write!(f, "{slip}");
        }
        match &self.diagnosis {
            Some(found) => diagnosis(f, found),
            None if self.nondeterministic => Ok(()),
            None => writeln!(
                f,
                "No known mistake matches: they show only as wrong answers and crashes."
            ),
        }
    }
}

fn diagnosis(f: &mut Formatter<'_>, diagnosis: &Diagnosis) -> fmt::Result {
    let Diagnosis { findings, misreadings, tried, unexplained, .. } = diagnosis;
    findings.iter().try_for_each(|found| finding(f, found))?;
    if !misreadings.is_empty() {
        let opening = if findings.is_empty() {
            "No known mistake matches, but its answers"
        } else {
            "Its answers also"
        };
        writeln!(f, "{opening} fit {BAD}a misreading of the rules{BAD:#}.")?;
        misreadings.iter().try_for_each(|words| writeln!(f, "{}", prose("  ", words)))?;
    }
    if findings.is_empty() && misreadings.is_empty() {
        let advice = "Compare your own boards with those below. To get them as plain numbers, add \
                      --out FILE, and run `judge explain FILE --bare`.";
        writeln!(f, "No known mistake matches.\n{}", prose("  ", advice))?;
    } else if *unexplained > 0 {
        let tried = counted(*tried, "input");
        let rest = format!(
            "That leaves failures on {unexplained} of {tried} unexplained: fix this, and run again."
        );
        writeln!(f, "{}", prose("", rest))?;
    }
    Ok(())
}

fn finding(f: &mut Formatter<'_>, found: &Finding) -> fmt::Result {
    let &Finding { mistake, predicted, confirmed, .. } = found;
    let (name, explanation, hint) = (mistake.name(), mistake.explanation(), mistake.hint());
    let (verb, model) = match found.is_only_close {
        false => ("behaves like", "this mistake"),
        true => ("is close to, but not exactly,", "a form of this mistake"),
    };
    writeln!(f, "The program {verb} {BAD}{name}{BAD:#}.")?;
    let evidence = format!("It fails just as {model} does on {confirmed} of {predicted} inputs.");
    writeln!(
        f,
        "{}",
        prose("  ", format_args!("{explanation}\n{hint}\n{FAINT}{evidence}{FAINT:#}"))
    )
}
