//! The layouts that judges import. A new one is a module here, and its place in [`Format::ALL`].

mod dmoj;
mod domjudge;
pub(crate) mod hydro;
mod icpc;
mod plain;
mod qingdao;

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

    /// `problem` in this format.
    pub fn files(&self, problem: &Problem) -> Result<Files, Error> {
        (self.files)(problem)
    }

    /// What the setter does with those files.
    pub fn next_step(&self, problem: &Problem) -> String {
        (self.next_step)(problem)
    }
}
