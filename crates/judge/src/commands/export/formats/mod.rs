//! The layouts that judges import. Each is a function from the [`Problem`] to [`Files`].

mod dmoj;
mod domjudge;
mod hydro;
mod icpc;
mod plain;
mod qingdao;

use super::destination::{Destination, MarkerName};
use super::files::Files;
use super::problem::{Problem, SHORT_NAME};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// NAME.in and NAME.out, for `oj test` and `judge grade --tests`
    Plain,
    /// ICPC Problem Package Format 2025-09, for BAPCtools
    Icpc,
    /// The legacy ICPC format, for problemtools
    IcpcLegacy,
    /// DOMjudge's import archive
    Domjudge,
    /// A DMOJ problem folder: init.yml and its archive
    Dmoj,
    /// Hydro's import archive
    Hydro,
    /// QingdaoU OnlineJudge's whole-problem archive
    Qingdao,
}

/// The files of an export, and what the setter should know before importing them.
pub(super) struct Package {
    pub(super) files: Files,
    pub(super) warnings: Vec<String>,
}

impl Format {
    pub(super) fn package(self, problem: &Problem, to: &Destination) -> anyhow::Result<Package> {
        let mut warnings = Vec::new();
        let files = match self {
            Self::Plain => plain::files(&problem.tests),
            Self::Icpc => named(icpc::current(problem)?, to, &mut warnings),
            Self::IcpcLegacy => named(icpc::legacy(problem)?, to, &mut warnings),
            Self::Domjudge => domjudge::files(problem)?,
            Self::Dmoj => dmoj::files(problem)?,
            Self::Hydro => hydro::files(problem, &mut warnings)?,
            Self::Qingdao => qingdao::files(problem)?,
        };
        if self.is_imported_as_archive() && !to.is_archive() {
            warnings.push("this judge imports an archive; end --out in .zip to get one".to_owned());
        }
        Ok(Package { files, warnings })
    }

    pub(super) fn is_imported_as_archive(self) -> bool {
        matches!(self, Self::Domjudge | Self::Hydro | Self::Qingdao)
    }

    pub(super) fn marker_name(self) -> MarkerName {
        match self {
            Self::IcpcLegacy => MarkerName::Visible,
            _ => MarkerName::Hidden,
        }
    }

    /// What the setter does with the export.
    pub(super) fn next_step(self) -> String {
        match self {
            Self::Plain => "give the folder to `judge grade --tests` or `oj test -d`".into(),
            Self::Icpc => "run `bt validate` and `bt run` inside the folder".into(),
            Self::IcpcLegacy => "give the folder to `verifyproblem`".into(),
            Self::Domjudge => "upload the archive under Import / export in the jury pages".into(),
            Self::Dmoj => dmoj::next_step(),
            Self::Hydro => "upload the archive under Problem Set, Import From Hydro".into(),
            Self::Qingdao => "upload the archive under Problem, Export Or Import Problem".into(),
        }
    }
}

/// An ICPC package is named by its folder, and its archive holds a folder of the same name.
fn named(files: Files, to: &Destination, warnings: &mut Vec<String>) -> Files {
    let mut name = to.name();
    if !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        warnings.push(format!(
            "an ICPC package's name may hold only a-z and 0-9; rename `{name}` to `{SHORT_NAME}`"
        ));
        name = SHORT_NAME.to_owned();
    }
    if to.is_archive() { files.below(&name) } else { files }
}
