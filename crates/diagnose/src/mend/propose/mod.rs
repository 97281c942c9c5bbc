//! The edits that are worth trying, the likeliest first.
//!
//! Each is made of the program's own variables and expressions, and of 0 and 1. None mentions an
//! input or an answer, so none can pass by special cases. Costs run from 10, for what mends real
//! programs most often, to about 50.

mod clear;
mod computed;
mod expression;
mod guard;
mod slip;
mod statement;

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::edit::{Change, Edit, Kind};
use super::syntax::{Node, Role, Tree};
use super::variables::Variables;
pub(super) use slip::slip_edits;

/// Several times what the longest solutions give, and twice what is ever tried.
const MAX_OFFERED: usize = 40_000;
const MAX_KEPT: usize = 6000;

/// What is known of the bug.
#[derive(Default)]
pub(super) struct Clues {
    /// The first and last line of the code in which it shows.
    pub(super) lines: Option<[usize; 2]>,
    /// The kinds of edit that its name suggests.
    pub(super) kinds: Vec<Kind>,
}

/// What mends the mistake or misreading of this name, as a rule.
pub(super) fn suggested_by(name: &str) -> &'static [Kind] {
    use Kind::*;
    match name {
        "stale-tail" => &[Clear],
        "emptied-board-kept" | "tail-blast-postponed" | "ice-scored" | "score-reset" => &[Remove],
        "tail-run-missed" | "last-group-dropped" => &[Flush, OffByOne],
        "empty-phantom" | "empty-crash" | "zeros-grouped" | "input-zeros-grouped" => &[Guard],
        "capacity-over" => &[Cap, OffByOne],
        "ice-deletes-in-turn" => &[Reorder],
        "single-wave" => &[Repeat],
        "eager-collapse" | "pair-swapped" | "ice-directions" => &[Reorder, Remove],
        _ => &[OffByOne],
    }
}

pub(super) fn edits<'t>(tree: &'t Tree, clues: &Clues) -> Vec<Edit<'t>> {
    let functions = tree.root().all(Role::Function).filter_map(Node::name).collect();
    let mut proposer =
        Proposer { tree, variables: &Variables::of(tree), functions, edits: Vec::new() };
    for node in tree.root().inwards() {
        if proposer.edits.len() > MAX_OFFERED {
            break;
        }
        proposer.vary_expression(node);
        if node.is_statement() {
            proposer.vary_statement(node);
            proposer.clear_around(node);
            proposer.guard(node);
        }
    }
    let mut edits = proposer.edits;
    edits.retain(|edit| edit.kind != Kind::Enlarge || clues.kinds.contains(&Kind::Enlarge));
    let related = clues.related_lines(tree);
    edits.sort_by_cached_key(|edit| edit.cost + clues.doubt(edit, &related));
    edits.truncate(MAX_KEPT);
    let hasher = RandomState::new();
    let mut sources = HashSet::from([hasher.hash_one(&tree.text)]);
    edits.retain(|edit| sources.insert(hasher.hash_one(edit.source())));
    edits
}

impl Clues {
    /// The lines that call the code in which the bug shows, or make the tables that it uses.
    fn related_lines(&self, tree: &Tree) -> Vec<usize> {
        let [first, last] = self.lines.unwrap_or_default();
        let names = || tree.root().all(Role::Name);
        let shown: Vec<_> = names().filter(|it| (first..=last).contains(&it.lines()[0])).collect();
        let function = shown.first().and_then(|it| it.function().name());
        let is_table = |name: &Node<'_>| {
            let holds_a_list =
                |parent: Node<'_>| parent.children().last().is_some_and(|it| it.is(Role::List));
            shown.iter().any(|it| it.text() == name.text())
                && name.outwards().take(3).any(holds_a_list)
        };
        names()
            .filter(|it| Some(it.text()) == function || is_table(it))
            .map(|it| it.lines()[0])
            .collect()
    }

    fn doubt(&self, edit: &Edit<'_>, related: &[usize]) -> u32 {
        let at = edit.changes[0].at;
        let distance = self.lines.map_or(0, |[first, last]| {
            let ([line, _], [start, end]) = (at.lines(), at.function().lines());
            let lines_away = first.saturating_sub(line) + line.saturating_sub(last);
            let is_beside = (start..=end).contains(&first) && lines_away < 30;
            if is_beside {
                lines_away as u32 / 2
            } else if related.contains(&line) {
                4
            } else {
                18
            }
        });
        distance + if self.kinds.contains(&edit.kind) { 0 } else { 10 }
    }
}

struct Proposer<'t, 'v> {
    tree: &'t Tree,
    variables: &'v Variables<'t>,
    /// The names of the program's own.
    functions: HashSet<&'t str>,
    edits: Vec<Edit<'t>>,
}

impl<'t> Proposer<'t, '_> {
    fn offer(&mut self, kind: Kind, cost: u32, changes: impl Into<Vec<Change<'t>>>) {
        self.edits.push(Edit { kind, cost, changes: changes.into() });
    }

    /// N² − 1 and N², in the words that can be used at `offset`.
    fn capacities(&self, offset: usize) -> Vec<String> {
        let sides = ["n", "N", "self.n", "self.N", "size"].into_iter();
        let sides = sides.filter(|name| self.variables.named(name, offset).is_some()).take(1);
        sides.flat_map(|n| [format!("{n} * {n} - 1"), format!("{n} * {n}")]).collect()
    }

    /// The cells that `code` reads or writes, each once, if they can be named at `offset`.
    fn cells(&self, code: Node<'t>, offset: usize) -> Vec<Node<'t>> {
        let is_cell = |it: &Node<'_>| {
            let is_accessor = it.is(Role::Call) && it.is_written();
            (is_accessor || it.is(Role::Element) && self.variables.is_number(*it))
                && self.variables.can_move(*it, offset)
                && !it.inwards().any(|part| part.kind() == "update_expression")
        };
        let mut seen = HashSet::new();
        code.inwards().filter(is_cell).filter(|cell| seen.insert(cell.text())).collect()
    }
}

/// `node`'s text, in parentheses unless it can be an operand as it is.
fn operand(node: Node<'_>) -> String {
    let is_loose = node.is(Role::Binary) || node.kind().contains("conditional");
    if is_loose { format!("({})", node.text()) } else { node.text().to_owned() }
}
