//! What the benchmarks time, and on which cases.
//!
//! This library and the `timer` are also built on the earlier commit that `--since` names.
//!
//! ```
//! use blizzard_bench::{TABLE, contenders};
//!
//! let text = TABLE[0].case(1).to_string();
//! let answers: Vec<_> = contenders().iter().map(|(_, answer)| answer(&text)).collect();
//! assert!(answers.iter().all(|&answer| answer == answers[0]));
//! ```

#![forbid(unsafe_code)]

pub mod baseline;

use std::fmt;

use blizzard_core::{Backend, Case, Spell};
use blizzard_gen::Shape;

/// Cases of one kind and size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Workload {
    /// A name in kebab case, which decides all but N and M.
    pub name: &'static str,
    /// N.
    pub size: usize,
    /// M.
    pub spells: usize,
}

/// The rows of the table in docs/performance.md.
pub const TABLE: [Workload; 6] = [
    Workload { name: "random", size: 49, spells: 100 },
    Workload { name: "many-spells", size: 49, spells: 100_000 },
    Workload { name: "to-the-edge", size: 49, spells: 100 },
    Workload { name: "deep-chain", size: 49, spells: 100 },
    Workload { name: "small", size: 7, spells: 10 },
    Workload { name: "large", size: 499, spells: 1_000 },
];

impl Workload {
    /// The case that `seed` gives.
    pub fn case(self, seed: u64) -> Case {
        let shape = if self.name == "deep-chain" { Shape::DeepChain } else { Shape::Uniform };
        let case = shape.generate(self.size, self.spells, seed).expect("a valid N and M");
        if self.name != "to-the-edge" {
            return case;
        }
        let stretched = |spell: &Spell| Spell::new(spell.direction, case.board().radius());
        let spells = case.spells().iter().map(stretched).collect();
        Case::new(case.board().clone(), spells).expect("the edge is on the board")
    }

    /// So many different texts that the branch predictor cannot learn them, each with its answer.
    pub fn pool(self) -> Vec<(String, u64)> {
        let count = (4_000_000 / (2 * self.size * self.size + 4 * self.spells)).clamp(8, 512);
        let cases = (0..count as u64).map(|seed| self.case(seed));
        cases.map(|case| (case.to_string(), blizzard_core::solve(&case).score())).collect()
    }

    /// What the baseline's time grows with.
    pub fn cells_times_spells(self) -> u64 {
        ((self.size * self.size - 1) * self.spells) as u64
    }

    /// Whether the baseline takes a tenth of a second or more for one case.
    pub fn is_long(self) -> bool {
        self.cells_times_spells() > 10_000_000
    }
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "N = {}, M = {}", self.size, self.spells)?;
        match self.name {
            "to-the-edge" => write!(f, ", every s = {}", self.size / 2),
            "deep-chain" => write!(f, ", a chain of over 500 waves"),
            _ => Ok(()),
        }
    }
}

/// A way from a text to its answer.
pub type Solver = Box<dyn Fn(&str) -> u64>;

/// The baseline, the reference and each back end that this CPU can run, by name.
pub fn contenders() -> Vec<(&'static str, Solver)> {
    let mut all: Vec<(_, Solver)> = vec![
        ("baseline", Box::new(baseline::answer)),
        ("reference", Box::new(|text| blizzard_reference::answer(&parse(text)))),
    ];
    for backend in Backend::available() {
        all.push((backend.name(), Box::new(move |text| backend.solve(&parse(text)).score())));
    }
    all
}

/// The case in a text of a [pool](Workload::pool).
pub fn parse(text: &str) -> Case {
    text.parse().expect("generated text is a case")
}
