//! The marks as the teacher reads them, and the tally for the next lesson.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use blizzard_check::Verdict;
use blizzard_messages::say;
use blizzard_messages::style::{CAUTION, STRONG};
use blizzard_messages::text::harmless;
use serde::{Serialize, Serializer};

use super::super::render::titles;
use super::gradebook::Comparison;
use super::row::{Mark, Outcome, Row};
use crate::report::{Report, Status};
use crate::table::{self, Align::Left, Align::Right};
use crate::terminal::{lang, prose, shell_word};

#[derive(Serialize)]
pub(super) struct ClassReport {
    #[serde(serialize_with = "rows")]
    students: Vec<Mark>,
    /// The commonest first.
    tally: Vec<Tallied>,
    test_count: usize,
    seed: u64,
    gradebook: Option<Comparison>,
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

impl ClassReport {
    pub(super) fn new(
        students: Vec<Mark>,
        test_count: usize,
        seed: u64,
        gradebook: Option<Comparison>,
    ) -> Self {
        let mut tally = BTreeMap::<_, Tallied>::new();
        for Mark { row, words, .. } in &students {
            for (mistake, meaning) in row.mistakes.iter().zip(&words.meanings) {
                let tallied = tally.entry(mistake).or_default();
                (tallied.mistake, tallied.meaning) = (mistake.clone(), meaning.clone());
                tallied.students += 1;
                tallied.only_close += usize::from(row.only_close.contains(mistake));
            }
        }
        let mut tally = Vec::from_iter(tally.into_values());
        tally.sort_by_key(|it| Reverse(it.students));
        Self { students, tally, test_count, seed, gradebook }
    }

    fn count(&self, is_counted: impl Fn(&Row) -> bool) -> usize {
        self.students.iter().filter(|mark| is_counted(&mark.row)).count()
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

impl Report for ClassReport {
    fn status(&self) -> Status {
        Status::finding_if(!self.students.iter().all(|mark| is_accepted(&mark.row)))
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut rows = vec![titles([
            "grade-column-student",
            "grade-column-verdict",
            "grade-column-score",
            "grade-column-finding",
        ])];
        rows.extend(self.students.iter().map(|mark @ Mark { row, .. }| {
            let score = row.score.map(|score| score.to_string()).unwrap_or_default();
            [harmless(row.label()), verdict(row.verdict), score, harmless(finding(mark))]
        }));
        table::write(f, "", [Left, Left, Right, Left], &rows)?;

        let (accepted, count) = (self.count(is_accepted), self.students.len());
        writeln!(f, "\n{}", say!(lang(), "class-summary", accepted = accepted, count = count))?;
        if let count @ 1.. = self.count(|row| row.score.is_none()) {
            writeln!(f, "{CAUTION}{}{CAUTION:#}", say!(lang(), "class-to-look-at", count = count))?;
        }
        let mut rows = self.students.iter().map(|mark| &mark.row);
        if let Some(row) = rows.find(|row| row.verdict == Outcome::SeveralPrograms) {
            let pick = format!("{}={}", row.id.as_ref().unwrap_or(&row.student), row.files[0]);
            let advice = say!(lang(), "class-pick-advice", pick = harmless(shell_word(&pick)));
            writeln!(f, "{}", prose("", advice))?;
        }
        self.write_tally(f)?;
        self.gradebook.iter().try_for_each(|comparison| write_comparison(f, comparison))
    }
}

fn rows<S: Serializer>(marks: &[Mark], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(marks.iter().map(|mark| &mark.row))
}

fn write_comparison(f: &mut Formatter<'_>, comparison: &Comparison) -> fmt::Result {
    for (id, people) in [
        ("gradebook-not-in-gradebook", &comparison.not_in_gradebook),
        ("gradebook-not-in-class", &comparison.not_in_class),
        ("gradebook-changed", &comparison.changed),
        ("gradebook-excused", &comparison.excused),
    ] {
        if !people.is_empty() {
            writeln!(f, "\n{STRONG}{}{STRONG:#}", say!(lang(), id))?;
            people.iter().try_for_each(|person| writeln!(f, "  {}", harmless(person)))?;
        }
    }
    Ok(())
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

fn finding(mark @ Mark { row, words, .. }: &Mark) -> String {
    let name = |name: &String| match row.only_close.contains(name) {
        true => say!(lang(), "class-close", mistake = name),
        false => name.clone(),
    };
    let what = match row.verdict {
        Outcome::Graded(_) if row.mistakes.is_empty() && words.place.is_none() => unnamed(mark),
        Outcome::Graded(_) => row.mistakes.iter().map(name).reduce(|all, one| all + ", " + &one),
        Outcome::NoProgram if row.files.is_empty() => Some(say!(lang(), "class-saw-nothing")),
        Outcome::NoProgram | Outcome::SeveralPrograms => {
            Some(say!(lang(), "class-saw", files = &words.files))
        }
        Outcome::Unreadable | Outcome::NotGraded => None,
    };
    let late = row.late.then(|| say!(lang(), "class-late"));
    let not_counted =
        row.not_counted.as_ref().map(|it| say!(lang(), "class-not-counted", verdict = &it.verdict));
    let found = [late, not_counted, what, words.place.clone(), words.note.clone()];
    Vec::from_iter(found.into_iter().flatten()).join("; ")
}

/// What is wrong with a program whose mistake has no name.
fn unnamed(Mark { row, words, .. }: &Mark) -> Option<String> {
    let Outcome::Graded(verdict) = row.verdict else { return None };
    match verdict {
        _ if !row.mistakes.is_empty() => None,
        Verdict::Accepted => None,
        Verdict::WrongAnswer => Some(match &words.phase {
            Some(phase) => say!(lang(), "class-unnamed-in", phase = phase),
            None => say!(lang(), "class-unnamed"),
        }),
        other => Some(other.spelt_out().say(lang())),
    }
}
