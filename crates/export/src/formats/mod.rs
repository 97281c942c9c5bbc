//! The layouts that judges import. A new one is a module here, and its place in [`Format::ALL`].

mod dmoj;
mod domjudge;
pub(crate) mod hydro;
mod icpc;
pub(crate) mod plain;
mod qingdao;
mod scoring;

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
    files: fn(&Problem) -> Result<Files, Error>,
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

    /// The names of those that can hold subtasks, as a list.
    pub(crate) fn with_subtasks() -> String {
        let able = Self::ALL.iter().filter(|format| format.lacks_subtasks.is_none());
        able.map(|format| format.name).collect::<Vec<_>>().join(", ")
    }

    /// `problem` in this format.
    pub fn files(&self, problem: &Problem) -> Result<Files, Error> {
        if let Some(why) = self.lacks_subtasks.filter(|_| !problem.subtasks.is_empty()) {
            return Err(Error::NoSubtasks { format: self.name, why });
        }
        match problem.groups().iter().position(|it| it.tests.iter().all(|test| test.is_sample())) {
            Some(index) if !problem.subtasks.is_empty() => Err(Error::EmptySubtask(index + 1)),
            _ => (self.files)(problem),
        }
    }

    /// What the setter does with those files.
    pub fn next_step(&self, problem: &Problem) -> String {
        (self.next_step)(problem)
    }
}
