//! What the programs showed, for people.

use std::fmt::{self, Formatter};

use blizzard_check::Verdict;
use blizzard_check::audit::Audit;
use blizzard_diagnose::solutions::{Slowest, Solution, Solutions};
use blizzard_messages::style::{BAD, CAUTION, GOOD, STRONG};
use blizzard_messages::text::{counted, harmless};

use crate::report::{Report, Status};
use crate::table::{self, Align::Left, Align::Right};
use crate::terminal::prose;

/// An audit, and what the programs showed.
#[derive(serde::Serialize)]
pub(crate) struct Audited {
    #[serde(flatten)]
    pub(crate) audit: Audit,
    pub(crate) solutions: Option<Solutions>,
}

impl Report for Audited {
    fn status(&self) -> Status {
        let mut programs = self.solutions.iter().flat_map(|it| &it.programs);
        if programs.any(|it| it.escaped.is_some()) { Status::Finding } else { self.audit.status() }
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.audit.write(f)?;
        self.solutions.iter().try_for_each(|solutions| write(f, solutions))
    }
}

fn write(f: &mut Formatter<'_>, solutions: &Solutions) -> fmt::Result {
    let mut rows = vec![strong(["Program", "Verdict", "Tests that catch it"])];
    rows.extend(solutions.programs.iter().map(row));
    writeln!(f)?;
    table::write(f, "", [Left; 3], &rows)?;

    if !solutions.smallest_subset.is_empty() {
        let size = if solutions.subset_is_minimal { "smallest" } else { "small" };
        let tests = counted(solutions.smallest_subset.len(), "test");
        writeln!(f, "\n{STRONG}A {size} subset that catches as many has {tests}:{STRONG:#}")?;
        writeln!(f, "{}", prose("  ", harmless(solutions.smallest_subset.join(", "))))?;
    }
    time_limit(f, solutions)?;

    let count = |is_counted: fn(&Solution) -> bool| {
        solutions.programs.iter().filter(|it| is_counted(it)).count()
    };
    let (caught, right) = (count(|it| !it.caught_by.is_empty()), count(Solution::is_right));
    let (style, word, escaped) = match count(|it| it.escaped.is_some()) {
        0 => (GOOD, "No wrong program passes:", String::new()),
        count => (BAD, "Wrong programs pass:", format!(" {count} passed and should not;")),
    };
    let not_run = match count(|it| matches!(it.verdict, None | Some(Verdict::CompileError))) {
        0 => String::new(),
        count => format!(" {count} could not be run;"),
    };
    let all = counted(solutions.programs.len(), "program");
    write!(f, "\n{style}{word}{style:#} of {all},{escaped}{not_run} ")?;
    writeln!(f, "{caught} failed a test, and {right} seemed right.")
}

fn row(solution: &Solution) -> [String; 3] {
    const SHOWN: usize = 3;
    let found = match (&solution.escaped, &solution.caught_by[..]) {
        (Some(findings), _) => {
            let names = findings.names().join(", ");
            let cause = if names.is_empty() { findings.verdict().code() } else { &names };
            format!("{BAD}none, but it is wrong{BAD:#} ({cause})")
        }
        (None, []) if solution.verdict == Some(Verdict::CompileError) => {
            "it does not compile".to_owned()
        }
        (None, []) => solution.error.as_ref().map(harmless).unwrap_or_default(),
        (None, tests) => {
            let (shown, more) = tests.split_at(tests.len().min(SHOWN));
            let more =
                if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
            harmless(shown.join(", "))
                + &more
                + if solution.only_slow { " (by time alone)" } else { "" }
        }
    };
    [
        harmless(&solution.program),
        solution.verdict.map_or_else(|| "not tried".to_owned(), |it| it.to_string()),
        found,
    ]
}

fn time_limit(f: &mut Formatter<'_>, solutions: &Solutions) -> fmt::Result {
    if solutions.slowest.is_empty() {
        return Ok(());
    }
    let limit = format!("Of {} s", solutions.time_limit_ms as f64 / 1000.0);
    let mut rows = vec![strong(["Language", "Slowest right program", "Time", &limit, "On"])];
    for Slowest { language, program, test, time_ms, thin_margin } in &solutions.slowest {
        let style = if *thin_margin { CAUTION } else { GOOD };
        let share = format!("{style}{}%{style:#}", time_ms * 100 / solutions.time_limit_ms);
        let language = language.unwrap_or("Other").to_owned();
        rows.push([language, harmless(program), format!("{time_ms} ms"), share, harmless(test)]);
    }
    writeln!(f)?;
    table::write(f, "", [Left, Left, Right, Right, Left], &rows)?;
    solutions.safer_limit().map_or(Ok(()), |seconds| {
        let advice = format!(
            "a right program takes more than half of the limit, and a slower judge may fail it. \
             `judge export --time-limit {seconds}` gives each twice its time."
        );
        writeln!(f, "{}", prose(&format!("{CAUTION}Thin margin:{CAUTION:#} "), advice))
    })
}

fn strong<const N: usize>(titles: [&str; N]) -> [String; N] {
    titles.map(|title| format!("{STRONG}{title}{STRONG:#}"))
}
