//! The layouts that judges import. A new one is a module here, and its place in [`Format::ALL`].

mod dmoj;
mod domjudge;
mod hydro;
mod icpc;
pub(crate) mod plain;
mod qingdao;
mod scoring;

use blizzard_gen::Subtask;

use crate::stored::Marks;
use crate::{Error, Files, Problem};

/// All that differs from one judge to the next.
pub struct Format {
    /// What `--format` calls it.
    pub name: &'static str,
    /// Who reads it, in a line.
    pub about: &'static str,
    /// The shape in which they take it.
    pub delivery: Delivery,
    /// Whether they put up with a hidden file.
    pub allows_hidden_files: bool,
    /// What keeps it from holding subtasks, if anything does.
    lacks_subtasks: Option<&'static str>,
    pub(crate) marks: Marks,
    files: fn(&Problem) -> Files,
    /// Each default ceiling of the judge that a problem passes, with the setting to raise.
    ceilings_passed: fn(&Problem) -> Vec<String>,
    next_step: fn(&Problem) -> String,
}

/// The shape in which a judge takes a problem.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// A folder of any name.
    Folder,
    /// A folder whose name, of a-z and 0-9, is the problem's. An archive holds that folder.
    NamedFolder,
    /// A zip archive.
    Archive,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        plain::FORMAT,
        icpc::CURRENT,
        icpc::LEGACY,
        domjudge::FORMAT,
        dmoj::FORMAT,
        hydro::FORMAT,
        qingdao::FORMAT,
    ];

    /// The format of that [`name`](Self::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|format| format.name == name)
    }

    /// Whether it can score by subtasks.
    pub fn holds_subtasks(&self) -> bool {
        self.lacks_subtasks.is_none()
    }

    /// The names of those that can hold subtasks, as a list.
    pub(crate) fn with_subtasks() -> String {
        let able = Self::ALL.iter().filter(|format| format.holds_subtasks());
        able.map(|format| format.name).collect::<Vec<_>>().join(", ")
    }

    /// `problem` in this format.
    pub fn files(&self, problem: &Problem) -> Result<Files, Error> {
        if let Some(why) = self.lacks_subtasks.filter(|_| !problem.subtasks.is_empty()) {
            return Err(Error::NoSubtasks { format: self.name, why });
        }
        let secret = || problem.secret_tests().iter().map(|test| test.case());
        let is_weak = |subtask: &&Subtask| {
            !(secret().any(|case| Subtask::first_for(case) == **subtask)
                && subtask.needs_every_rule(secret()))
        };
        match problem.subtasks.iter().find(is_weak) {
            Some(subtask) => Err(Error::WeakSubtask(subtask.number)),
            None => Ok((self.files)(problem)),
        }
    }

    /// Each default ceiling of the judge that `problem` passes, with the setting to raise.
    pub fn ceilings_passed(&self, problem: &Problem) -> Vec<String> {
        (self.ceilings_passed)(problem)
    }

    /// What the setter does with those files.
    pub fn next_step(&self, problem: &Problem) -> String {
        (self.next_step)(problem)
    }
}
