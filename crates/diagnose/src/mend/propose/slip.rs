//! Edits that take out a local input file and debug output.

use crate::Slip;
use crate::mend::edit::{Edit, Kind};
use crate::mend::syntax::{Role, Tree};

const PRINTS: [&str; 8] = [
    "print",
    "pprint",
    "puts(",
    "putchar(",
    "cout",
    "std::cout",
    "System.out.print",
    "console.log(",
];

/// Ways to be rid of all the `slips` at once. One of the last prints is likely to be the answer's.
pub(in crate::mend) fn slip_edits<'t>(tree: &'t Tree, slips: &[Slip]) -> Vec<Edit<'t>> {
    let (mut openings, mut prints) = (Vec::new(), Vec::new());
    for slip in slips {
        let statements = tree.root().all(Role::Simple);
        match slip {
            Slip::ReadsLocalFile { opened_at: Some(at) } => {
                openings.extend(statements.filter(|it| it.lines()[0] == at.line));
            }
            Slip::DebugOutput | Slip::ExtraOutput => {
                prints.extend(
                    statements.filter(|it| PRINTS.iter().any(|word| it.text().starts_with(word))),
                );
            }
            _ => return Vec::new(),
        }
    }
    let keeping = |kept: usize| {
        let others = prints.iter().enumerate().filter(|&(index, _)| index + kept != prints.len());
        let changes: Vec<_> =
            others.map(|it| it.1).chain(&openings).map(|it| it.replaced("")).collect();
        (!changes.is_empty()).then_some(Edit { kind: Kind::Remove, cost: 0, changes })
    };
    (1..=prints.len().clamp(1, 3)).filter_map(keeping).collect()
}
