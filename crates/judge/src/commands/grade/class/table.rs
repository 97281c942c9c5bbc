//! The marks as the teacher reads them, and the tally for the next lesson.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use blizzard_check::Verdict;
use blizzard_messages::say;
use blizzard_messages::style::{CAUTION, STRONG};
use blizzard_messages::text::harmless;
use serde::Serialize;

use super::super::render::titles;
use super::mark::{Outcome, Row};
use crate::report::{Report, Status};
use crate::table::{self, Align::Left, Align::Right};
use crate::terminal::{lang, prose};

#[derive(Serialize)]
pub(super) struct Marks {
    pub(super) students: Vec<Row>,
    /// The commonest first.
    tally: Vec<Tallied>,
    test_count: usize,
    seed: u64,
}

#[derive(Default, Serialize)]
struct Tallied {
    mistake: String,
    #[serde(skip)]
    meaning: String,
    students: usize,
    /// How many of them only resemble it.
    only_close: usize,
}

impl Marks {
    pub(super) fn new(students: Vec<Row>, test_count: usize, seed: u64) -> Self {
        let mut tally = BTreeMap::<_, Tallied>::new();
        for row in &students {
            for (mistake, meaning) in row.mistakes.iter().zip(&row.meanings) {
                let tallied = tally.entry(mistake).or_default();
                (tallied.mistake, tallied.meaning) = (mistake.clone(), meaning.clone());
                tallied.students += 1;
                tallied.only_close += usize::from(row.only_close.contains(&&**mistake));
            }
        }
        let mut tally = Vec::from_iter(tally.into_values());
        tally.sort_by_key(|it| Reverse(it.students));
        Self { students, tally, test_count, seed }
    }

    fn count(&self, is_counted: impl Fn(&Row) -> bool) -> usize {
        self.students.iter().filter(|row| is_counted(row)).count()
    }

    /// Below the named mistakes stand the other failures, so that every wrong program is counted.
    fn write_tally(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut others = BTreeMap::<_, usize>::new();
        self.students.iter().filter_map(unnamed).for_each(|it| *others.entry(it).or_default() += 1);
        if !(self.tally.is_empty() && others.is_empty()) {
            writeln!(f, "\n{STRONG}{}{STRONG:#}", say!(lang(), "class-tally"))?;
        }
        for Tallied { mistake, meaning, students, only_close } in &self.tally {
            let name = match *only_close {
                0 => mistake.clone(),
                all if all == *students => say!(lang(), "class-close", mistake = mistake),
                count => say!(lang(), "class-tally-close", mistake = mistake, count = count),
            };
            writeln!(f, "{students:>3}  {name}\n{}", prose("       ", meaning))?;
        }
        others.iter().try_for_each(|(what, students)| writeln!(f, "{students:>3}  {what}"))
    }
}

impl Report for Marks {
    fn status(&self) -> Status {
        Status::finding_if(!self.students.iter().all(is_accepted))
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rows = vec![titles([
            "grade-column-student",
            "grade-column-verdict",
            "grade-column-score",
            "grade-column-finding",
        ])];
        rows.extend(self.students.iter().map(|row| {
            let score = row.score.map(|score| score.to_string()).unwrap_or_default();
            [harmless(&row.student), verdict(row.verdict), score, harmless(finding(row))]
        }));
        table::write(f, "", [Left, Left, Right, Left], &rows)?;

        let (accepted, count) = (self.count(is_accepted), self.students.len());
        writeln!(f, "\n{}", say!(lang(), "class-summary", accepted = accepted, count = count))?;
        if let count @ 1.. = self.count(|row| row.score.is_none()) {
            writeln!(f, "{CAUTION}{}{CAUTION:#}", say!(lang(), "class-to-look-at", count = count))?;
        }
        self.write_tally(f)
    }
}

fn is_accepted(row: &Row) -> bool {
    row.verdict == Outcome::Graded(Verdict::Accepted)
}

fn verdict(outcome: Outcome) -> String {
    let id = match outcome {
        Outcome::Graded(verdict) => return verdict.to_string(),
        Outcome::NoProgram => "class-no-program",
        Outcome::SeveralPrograms => "class-several-programs",
        Outcome::Unreadable => "class-unreadable",
        Outcome::NotGraded => "grade-ungraded",
    };
    format!("{CAUTION}{}{CAUTION:#}", say!(lang(), id))
}

fn finding(row: &Row) -> String {
    match row.verdict {
        Outcome::Graded(_) => {
            let mistakes =
                Some(row.mistakes_in_words(lang()).join(", ")).filter(|names| !names.is_empty());
            let found: Vec<_> = mistakes.into_iter().chain(row.place_in_words(lang())).collect();
            if found.is_empty() { unnamed(row).unwrap_or_default() } else { found.join("; ") }
        }
        Outcome::NoProgram | Outcome::SeveralPrograms => files_seen(&row.files),
        Outcome::Unreadable | Outcome::NotGraded => row.note_in_words().unwrap_or_default(),
    }
}

/// What is wrong with a program whose mistake has no name.
fn unnamed(row: &Row) -> Option<String> {
    let Outcome::Graded(verdict) = row.verdict else { return None };
    match verdict {
        _ if !row.mistakes.is_empty() => None,
        Verdict::Accepted => None,
        Verdict::WrongAnswer => Some(match row.phase_in_words(lang()) {
            Some(phase) => say!(lang(), "class-unnamed-in", phase = phase),
            None => say!(lang(), "class-unnamed"),
        }),
        other => Some(other.spelt_out().say(lang())),
    }
}

fn files_seen(files: &[String]) -> String {
    const SHOWN: usize = 4;
    let (shown, more) = files.split_at(files.len().min(SHOWN));
    let id = match (shown, more) {
        ([], _) => "class-saw-nothing",
        (_, []) => "class-saw",
        _ => "class-saw-more",
    };
    say!(lang(), id, files = shown.join(", "), more = more.len())
}
