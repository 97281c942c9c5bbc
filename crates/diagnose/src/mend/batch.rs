//! Many edits in one build, each behind a switch.
//!
//! A build takes a second and a run a millisecond, so a batch puts `if (edit == 17) … else …` around
//! all that its edits touch. Each run reads its edit's number from a file, with an allowance of fuel.
//! Every loop and call burns some, so that an edit which loops for ever is out at once.

use blizzard_check::{Log, RunOptions, Subject, Trouble, Workaround, patience};
use blizzard_core::Case;

use super::edit::{Edit, Kind};
use super::language::Language::{self, Python};
use super::switched::{blamed, switched};
use super::syntax::Tree;

const SWITCH_FILE: &str = "blizzard-edit";
/// How often a batch is built again without the edits that its compiler refused.
const RETRIES: usize = 3;
/// A batch that fails for no edit that we can name is halved, down to this size.
const SMALLEST: usize = 60;

/// A program that can act as any of some edits.
pub(super) struct Batch<'a> {
    /// Edit `i` has the number `i + 1`, and 0 is the program as it is.
    pub(super) edits: Vec<&'a Edit<'a>>,
    program: Box<dyn Subject + 'a>,
    language: Language,
}

impl<'a> Batch<'a> {
    /// Builds as many of `edits` as compile, in their order.
    pub(super) fn build(
        subject: &'a dyn Subject,
        tree: &Tree,
        mut edits: Vec<&'a Edit<'a>>,
    ) -> Result<Vec<Self>, Trouble> {
        for _ in 0..=RETRIES {
            let text = match edits[..] {
                [only] if only.kind == Kind::Enlarge => only.source(),
                _ => switched(tree, &edits),
            };
            let refused = match subject.with_source(&text)? {
                Ok(program) => return Ok(vec![Self { edits, program, language: tree.language }]),
                Err(complaint) => blamed(&complaint, &text, tree.language),
            };
            if refused.is_empty() {
                break;
            }
            let numbered = edits.into_iter().zip(1..);
            edits =
                numbered.filter(|(_, number)| !refused.contains(number)).map(|it| it.0).collect();
        }
        if edits.len() < 2 * SMALLEST {
            return Ok(Vec::new());
        }
        let later = edits.split_off(edits.len() / 2);
        let mut batches = Self::build(subject, tree, edits)?;
        batches.extend(Self::build(subject, tree, later)?);
        Ok(batches)
    }

    /// Whether the program gets `case` right with the edit of this `number`.
    pub(super) fn passes(
        &self,
        number: usize,
        case: &Case,
        terms: &Workaround,
    ) -> Result<bool, Trouble> {
        // A slide of one marble at a time, after each wave of each spell.
        let steps = 2000 + 4 * case.board().capacity().pow(2) * (case.spells().len() + 2);
        // Compiled programs think nothing of clearing arrays that are sized for N = 49.
        let fuel = if self.language == Python { steps } else { 200 * steps };
        let switch = format!("{number} {}", fuel.min(i32::MAX as usize));
        let files = &[(SWITCH_FILE, &*switch)];
        let options = RunOptions {
            patience: Some(patience(case)),
            files,
            may_be_warm: true,
            instrument: None,
        };
        Ok(!Log::new(&*self.program).with(terms.clone()).unlogged(case, options)?.failed())
    }
}
