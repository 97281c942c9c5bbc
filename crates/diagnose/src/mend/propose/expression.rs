//! Edits within an expression: another operator, number, variable or order.

use super::computed::is_computed;
use super::{Proposer, operand};
use crate::mend::edit::{Action, Kind};
use crate::mend::language::Language;
use crate::mend::syntax::{Node, Role};
use crate::mend::variables::{Holds, Variable};

/// For each operator: the one that it is most often mistaken for, and then the others.
const OPERATORS: [(&str, &[&str]); 18] = [
    ("<", &["<=", ">", "=="]),
    ("<=", &["<", ">=", "=="]),
    (">", &[">=", "<", "=="]),
    (">=", &[">", "<=", "=="]),
    ("==", &[">=", "<=", "!="]),
    ("===", &[">=", "<=", "!=="]),
    ("!=", &["==", "<", ">"]),
    ("!==", &["===", "<", ">"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("+", &["-", "*"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("=", &["+="]),
    ("+=", &["=", "-="]),
    ("-=", &["+=", "="]),
];

impl<'t> Proposer<'t, '_> {
    pub(super) fn vary_expression(&mut self, node: Node<'t>) {
        if node.is_field("size") && node.parent().is_some_and(|it| it.kind() == "array_declarator")
        {
            return self.offer(
                Kind::Enlarge,
                15,
                [node.replaced(format!("2 * {}", operand(node)))],
            );
        } else if !is_computed(node) {
            return;
        }
        match node.role() {
            Role::Binary | Role::Assignment => self.vary_operation(node),
            Role::Number => self.vary_number(node),
            Role::Name => self.vary_name(node),
            Role::List => self.reorder(node),
            Role::Element => self.widen_slice(node),
            Role::Truth => {
                let opposite = self.tree.language.truth(node.kind() == "false");
                self.offer(Kind::Other, 22, [node.replaced(opposite)]);
            }
            _ => {}
        }
        self.shift_by_one(node);
        if self.tree.language == Language::Python
            && node.is_field("right")
            && is_in(node, Role::Loop)
        {
            self.offer(Kind::Reorder, 25, [node.replaced(format!("reversed({})", node.text()))]);
        }
    }

    fn vary_operation(&mut self, node: Node<'t>) {
        let Some((left, operator, right)) = node.operands() else { return };
        let is_logical = ["&&", "||", "and", "or"].contains(&operator);
        let is_comparison = node.is(Role::Binary)
            && operator.starts_with(['<', '>', '=', '!'])
            && !["<<", ">>"].contains(&operator);
        let is_numeric = self.variables.is_number(left) || self.variables.is_number(right);
        let is_in_header = node.is(Role::Assignment) && !is_in(node, Role::Simple);
        if is_in_header || self.tree.language.has_types() && !is_logical && !is_numeric {
            return;
        }
        let others = OPERATORS.iter().find(|(it, _)| *it == operator).map_or(&[][..], |it| it.1);
        let between = &self.tree.text[left.range().end..right.range().start];
        for (rank, other) in (0..).zip(others) {
            let (kind, cost) = if is_comparison { (Kind::OffByOne, 10) } else { (Kind::Other, 20) };
            let code = [left.text(), &between.replace(operator, other), right.text()].concat();
            self.offer(kind, cost + 12 * rank, [node.replaced(code)]);
        }
        if is_logical || node.is(Role::Binary) && ["+", "-", "*"].contains(&operator) {
            for (kept, lost) in [(left, right), (right, left)] {
                let (kind, cost) = match lost.text() {
                    "1" => (Kind::OffByOne, 10),
                    _ => (Kind::Remove, if is_logical { 18 } else { 32 }),
                };
                self.offer(kind, cost, [node.replaced(kept.text())]);
            }
        }
        if is_comparison && is_numeric && operator.starts_with(['<', '>']) {
            for bound in self.bounds(node) {
                let strict = &operator[..1];
                for code in [
                    format!("{} {strict} {bound}", left.text()),
                    format!("{} {strict}= {bound}", left.text()),
                ] {
                    self.offer(Kind::Cap, 30, [node.replaced(code)]);
                }
            }
        }
        if operator == "+=" && is_numeric {
            let offset = node.range().start;
            let around = node.enclosing_loop().unwrap_or(node);
            let numbers = self
                .variables
                .used_in(around, offset)
                .into_iter()
                .filter(|it| it.holds == Holds::Number);
            for factor in numbers
                .map(|it| it.name)
                .chain(self.cells(around, offset).into_iter().map(Node::text))
            {
                self.offer(
                    Kind::Other,
                    40,
                    [right.replaced(format!("{} * {factor}", operand(right)))],
                );
            }
        }
    }

    /// How far the program's other loops go, and the size of the board.
    fn bounds(&self, at: Node<'t>) -> Vec<String> {
        let offset = at.range().start;
        let limits = self.tree.root().all(Role::Loop).filter_map(super::statement::limit);
        let is_visible = |it: &Node<'_>| {
            it.all(Role::Name).all(|name| {
                self.variables.at(name).is_none()
                    || self.variables.named(name.text(), offset).is_some()
            })
        };
        let limits =
            limits.map(|(_, limit, _)| limit).filter(|it| !it.is(Role::Number) && is_visible(it));
        limits.map(|it| it.text().to_owned()).chain(self.capacities(offset)).collect()
    }

    fn vary_number(&mut self, node: Node<'t>) {
        let Ok(number) = node.text().parse::<i32>().map(i64::from) else { return };
        let is_term =
            node.parent().and_then(Node::operands).is_some_and(|it| ["+", "-"].contains(&it.1));
        let is_in_table =
            node.outwards().take(3).any(|it| it.is(Role::List) && it.children().len() > 3);
        // Nobody writes `x + 0`: taking the term out is another edit.
        for other in [number - 1, number + 1].into_iter().filter(|&other| other != 0 || !is_term) {
            self.offer(
                Kind::OffByOne,
                if is_in_table { 34 } else { 12 },
                [node.replaced(other.to_string())],
            );
        }
        if !is_in_table {
            for other in [0, 1].into_iter().filter(|_| !is_term) {
                self.offer(Kind::Other, 30, [node.replaced(other.to_string())]);
            }
            self.other_variables(node, 42, |it| it.holds == Holds::Number);
        }
    }

    fn vary_name(&mut self, node: Node<'t>) {
        let Some(variable) = self.variables.at(node) else { return };
        // Assigning to a name would make it local to the whole function, under every edit.
        if !node.is_written()
            || self.tree.language != Language::Python
                && node.outwards().any(|it| it.is(Role::Simple))
        {
            self.other_variables(node, 34, |other| other.is_like(variable));
        }
    }

    fn other_variables(&mut self, node: Node<'t>, cost: u32, fits: impl Fn(&Variable<'t>) -> bool) {
        // In a long function, the variables of the loops around it are enough.
        let is_short = |it: &Node<'_>| it.lines()[1] - it.lines()[0] < 30;
        let around =
            node.outwards().take_while(|it| *it != node.function()).filter(is_short).last();
        for other in self.variables.used_in(around.unwrap_or(node), node.range().start) {
            if fits(other) {
                self.offer(Kind::Other, cost, [node.replaced(other.name)]);
            }
        }
    }

    fn shift_by_one(&mut self, node: Node<'t>) {
        let Some(parent) = node.parent() else { return };
        let is_index = parent.outwards().take(2).any(|it| it.indexed().1.last() == Some(&node));
        let is_range = parent.parent().is_some_and(|it| it.text().starts_with("range("));
        let operator = parent.operands().map(|(_, operator, _)| operator);
        let cost = match operator {
            Some("/" | "//") if node.is_field("left") => 28,
            Some("<" | "<=" | ">" | ">=") if node.is_field("left") => return,
            Some("<" | "<=" | ">" | ">=" | "==" | "!=") => 16,
            Some("=" | "+=") if node.is_field("right") => 22,
            _ if is_range || parent.kind() == "slice" => 12,
            _ if is_index => 18,
            _ if node.is_field("value") || matches!(parent.role(), Role::List | Role::Jump) => 24,
            _ => return,
        };
        let has_term = node
            .operands()
            .is_some_and(|(_, it, term)| ["+", "-"].contains(&it) && term.is(Role::Number));
        if node.is(Role::Number) || has_term || !self.variables.is_number(node) {
            return;
        }
        for sign in ["+", "-"] {
            let code = format!("{} {sign} 1", node.text());
            let is_tight = matches!(operator, Some("/" | "//"));
            self.offer(
                Kind::OffByOne,
                cost,
                [node.replaced(if is_tight { format!("({code})") } else { code })],
            );
        }
        if is_range || parent.kind() == "slice" {
            for bound in self.bounds(node) {
                self.offer(Kind::Cap, 30, [node.replaced(bound)]);
            }
            for most in self.capacities(node.range().start) {
                self.offer(Kind::Cap, 26, [node.replaced(format!("min({}, {most})", node.text()))]);
            }
        }
    }

    fn widen_slice(&mut self, node: Node<'t>) {
        if let [list, slice] = node.children()[..]
            && slice.kind() == "slice"
        {
            let whole = list.text().to_owned() + if node.is_written() { "[:]" } else { "" };
            self.offer(Kind::Clear, 20, [node.replaced(whole)]);
        }
    }

    /// Swaps two items, and the same two of the next table, as in `dx` and `dy`.
    fn reorder(&mut self, list: Node<'t>) {
        let items = |list: Node<'t>| {
            Vec::from_iter(
                list.children()
                    .into_iter()
                    .map(|it| it.field("value").filter(|_| it.kind() == "pair").unwrap_or(it)),
            )
        };
        let ours = items(list);
        let is_twin = |it: &Node<'_>| {
            it.range().start > list.range().end
                && it.lines()[0] <= list.lines()[1] + 1
                && it.children().len() == ours.len()
        };
        let twin =
            list.function().all(Role::List).find(is_twin).filter(|_| ours.len() >= 4).map(items);
        let is_typed_call = self.tree.language.has_types()
            && !ours.iter().all(|&it| {
                self.variables.is_number(it) || ours.len() >= 4 && it.text().starts_with('-')
            });
        if ours.len() > 5 || is_typed_call {
            return;
        }
        for (i, j) in (0..ours.len()).flat_map(|j| (0..j).map(move |i| (i, j))) {
            let swap = |items: &[Node<'t>]| {
                [(i, j), (j, i)]
                    .map(|(to, from)| items[to].changed(Action::Replace, items[from].text()))
            };
            self.offer(Kind::Reorder, 24, swap(&ours));
            if let Some(twin) = &twin {
                self.offer(Kind::Reorder, 24, [swap(&ours), swap(twin)].concat());
            }
        }
    }
}

fn is_in(node: Node<'_>, role: Role) -> bool {
    node.parent().is_some_and(|parent| parent.is(role))
}
