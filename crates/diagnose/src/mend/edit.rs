//! A small change to a source, and the text that it gives.

use std::ops::Range;

use super::language::Language;
use super::syntax::{Node, Role, Tree};

/// What is tried as one.
pub(super) struct Edit<'t> {
    pub(super) kind: Kind,
    /// How far-fetched it is. The lowest is tried first.
    pub(super) cost: u32,
    pub(super) changes: Vec<Change<'t>>,
}

/// What an edit does, so that a named mistake can suggest it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// It moves a bound or a number by one.
    OffByOne,
    /// It sets cells to 0, or empties a list.
    Clear,
    /// It repeats after a loop what the loop does for each group.
    Flush,
    /// It adds a test.
    Guard,
    /// It cuts a line to the size of the board.
    Cap,
    /// It makes a loop of something.
    Repeat,
    /// It takes out a statement or a test.
    Remove,
    /// It changes the order of things.
    Reorder,
    /// It doubles the size of an array in C or C++, which takes a build of its own.
    Enlarge,
    Other,
}

#[derive(Clone)]
pub(super) struct Change<'t> {
    pub(super) at: Node<'t>,
    pub(super) action: Action,
    /// Lines after the first are indented as if it began in the first column.
    pub(super) code: String,
}

/// Only a statement can have code put beside it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Action {
    Before,
    Replace,
    After,
}

impl<'t> Node<'t> {
    pub(super) fn replaced(self, code: impl Into<String>) -> Change<'t> {
        self.changed(Action::Replace, code)
    }

    pub(super) fn changed(self, action: Action, code: impl Into<String>) -> Change<'t> {
        Change { at: self, action, code: code.into() }
    }

    /// Its code with `changes` made inside it.
    pub(super) fn code_with(self, changes: &[Change<'_>]) -> String {
        spliced(self.tree, self.range(), changes).replace(&format!("\n{}", self.indent()), "\n")
    }

    /// Whether no other code shares its first and last lines.
    pub(super) fn has_own_lines(self) -> bool {
        let rest = self.rest_of_line().trim_start();
        self.lead().trim().is_empty() && (rest.is_empty() || rest.starts_with(['/', '#']))
    }

    fn rest_of_line(self) -> &'t str {
        self.tree.text[self.range().end..].split('\n').next().unwrap_or_default()
    }
}

impl Edit<'_> {
    /// The whole source with this edit made.
    pub(super) fn source(&self) -> String {
        let tree = self.changes[0].at.tree;
        spliced(tree, 0..tree.text.len(), &self.changes)
    }
}

fn spliced(tree: &Tree, within: Range<usize>, changes: &[Change<'_>]) -> String {
    let mut splices: Vec<_> = changes.iter().map(Change::splice).collect();
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut text, mut copied) = (String::new(), within.start);
    for (range, new) in splices {
        text += &tree.text[copied..range.start.clamp(copied, within.end)];
        text += &new;
        copied = range.end.clamp(copied, within.end);
    }
    text + &tree.text[copied..within.end]
}

impl Change<'_> {
    /// The bytes to replace and their new text, laid out as the code around them is.
    fn splice(&self) -> (Range<usize>, String) {
        let Self { at, action, code } = self;
        let (Range { start, end }, line_break) = (at.range(), format!("\n{}", at.indent()));
        let code = code.replace('\n', &line_break);
        let is_python = at.tree.language == Language::Python;
        let block = at.parent().filter(|parent| parent.is(Role::Block));
        let line_end = end + at.rest_of_line().len();
        let separator = match at.has_own_lines() {
            true => &*line_break,
            false if is_python => "; ",
            false => " ",
        };
        match (action, block) {
            (Action::Replace, _) if !at.is_statement() => (start..end, code),
            (Action::Replace, Some(block)) if code.is_empty() => {
                if is_python && (block.children().len() == 1 || !at.has_own_lines()) {
                    (start..end, "pass".to_owned())
                } else if at.has_own_lines() && at.rest_of_line().trim().is_empty() {
                    ((start - at.lead().len()).saturating_sub(1)..line_end, code)
                } else {
                    (start..line_end - at.rest_of_line().trim_start().len(), code)
                }
            }
            (Action::Replace, Some(_)) => (start..end, code),
            (Action::Before, Some(_)) => (start..start, code + separator),
            (Action::After, Some(_)) => {
                let end = if at.has_own_lines() { line_end } else { end };
                (end..end, separator.to_owned() + &code)
            }
            // The body of an `if` or a loop that has no braces.
            (Action::Replace, None) if is_one_statement(&code, *at) => (start..end, code),
            (Action::Replace, None) => (start..end, format!("{{ {code} }}")),
            (Action::Before, None) => (start..end, format!("{{ {code} {} }}", at.text())),
            (Action::After, None) => (start..end, format!("{{ {} {code} }}", at.text())),
        }
    }
}

/// Whether `code` can stand without braces where `old` does. A new `if` could take an `else`.
fn is_one_statement(code: &str, old: Node<'_>) -> bool {
    code.matches(';').count() == old.text().matches(';').count()
        && code.starts_with("if") == old.is(Role::If)
}
