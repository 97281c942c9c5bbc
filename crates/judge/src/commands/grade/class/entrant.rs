//! A student whose work has been looked at, but not run.

use anyhow::{bail, ensure};
use blizzard_messages::{Message, message};

use super::roll::Student;
use super::row::Mark;
use crate::handed_in::{SourceFiles, Work, digest, listed};

pub(super) struct Entrant {
    student: Student,
    pick: Option<String>,
    /// The row before any run.
    pub(super) blank: Mark,
    /// A digest of the student and of all that was handed in.
    pub(super) stamp: String,
}

/// The teacher's word on which file is a student's program.
#[derive(Clone)]
pub(super) struct Pick {
    student: String,
    file: String,
}

impl Pick {
    pub(super) fn parse(text: &str) -> Result<Self, &'static str> {
        let (student, file) =
            text.split_once('=').ok_or("expected STUDENT=FILE, such as kim=new.py")?;
        Ok(Self { student: student.to_owned(), file: file.replace('\\', "/") })
    }

    fn is_for(&self, student: &Student) -> bool {
        self.student == student.name || student.id.as_ref() == Some(&self.student)
    }
}

/// Looks at everyone's work, and keeps none of it. Fails if one of `picks` does not fit.
pub(super) fn enter(students: Vec<Student>, picks: &[Pick]) -> anyhow::Result<Vec<Entrant>> {
    for pick in picks {
        let count = students.iter().filter(|student| pick.is_for(student)).count();
        ensure!(count == 1, message!("class-pick-student", name = &pick.student, count = count));
    }
    let enter = |student: Student| {
        let pick = picks.iter().rfind(|pick| pick.is_for(&student)).map(|pick| pick.file.clone());
        let work = Work::open(&student.entries, pick.as_deref());
        if let (Some(file), Err(_)) = (&pick, &work.program) {
            let (name, files) = (&student.name, listed(&work.files));
            bail!(message!("class-pick-file", name = name, file = file, files = files));
        }
        let stamp = digest((&student.name, &student.id, &work.digest));
        Ok(Entrant { blank: Mark::new(&student, &work), stamp, student, pick })
    };
    students.into_iter().map(enter).collect()
}

impl Entrant {
    /// All that a mark depends on, on the student's side.
    pub(super) fn key(&self) -> String {
        digest((&self.stamp, &self.blank.row.file, self.student.is_late, self.student.attempts))
    }

    /// Reads the program again.
    pub(super) fn program(&self) -> Result<SourceFiles, Message> {
        let work = Work::open(&self.student.entries, self.pick.as_deref());
        work.program.map_err(|_| message!("class-changed", name = &self.student.name))
    }
}
