//! A student whose work has been looked at, but not run.

use anyhow::ensure;
use blizzard_messages::{Message, message};

use super::roll::Student;
use super::row::Mark;
use super::saved_work::SavedWork;
use crate::handed_in::{SourceFiles, Work, digest, listed};

pub(super) struct Entrant {
    student: Student,
    pick: Option<String>,
    /// The row before any run.
    pub(super) blank: Mark,
    /// A digest of the student and of all that was handed in.
    pub(super) stamp: String,
    /// A digest of all that a mark depends on, on the student's side.
    pub(super) key: String,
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
pub(super) fn enter(
    students: Vec<Student>,
    picks: &[Pick],
    saved_work: &SavedWork,
) -> anyhow::Result<Vec<Entrant>> {
    for pick in picks {
        let count = students.iter().filter(|student| pick.is_for(student)).count();
        ensure!(count == 1, message!("class-pick-student", name = &pick.student, count = count));
    }
    students.into_iter().map(|student| Entrant::new(student, picks, saved_work)).collect()
}

impl Entrant {
    fn new(mut student: Student, picks: &[Pick], saved_work: &SavedWork) -> anyhow::Result<Self> {
        let mut work = Work::open(&student.entries, None);
        let stamp = digest((&student.name, &student.id, &work.digest));
        let given = picks.iter().rfind(|pick| pick.is_for(&student)).map(|pick| pick.file.clone());
        let pick = given.or_else(|| saved_work.get(&pick_key(&stamp)));
        if let Some(file) = &pick {
            work = Work::open(&student.entries, Some(file));
            if work.program.is_err() && !student.every_upload.is_empty() {
                (student.entries, student.attempts) = (student.every_upload.clone(), 1);
                work = Work::open(&student.entries, Some(file));
            }
            let (name, files) = (&student.name, listed(&work.files));
            let unfit = message!("class-pick-file", name = name, file = file, files = files);
            ensure!(work.program.is_ok(), unfit);
        }
        let blank = Mark::new(&student, &work);
        let key =
            digest((&stamp, &work.digest, &blank.row.file, student.is_late, student.attempts));
        Ok(Self { student, pick, blank, stamp, key })
    }

    /// So that the command need not repeat it when it goes on.
    pub(super) fn save_pick(&self, saved_work: &SavedWork) {
        if let Some(file) = &self.pick {
            saved_work.put(&pick_key(&self.stamp), file);
        }
    }

    /// Reads the program again.
    pub(super) fn program(&self) -> Result<SourceFiles, Message> {
        let work = Work::open(&self.student.entries, self.pick.as_deref());
        work.program.map_err(|_| message!("class-changed", name = &self.student.name))
    }
}

fn pick_key(stamp: &str) -> String {
    digest(("pick", stamp))
}
