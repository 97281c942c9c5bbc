//! Edits that clear what is left over from before. Of all mistakes, that is the commonest.

use super::Proposer;
use super::statement::{codes, offset};
use crate::mend::edit::{Action, Kind};
use crate::mend::language::Language;
use crate::mend::syntax::{Node, Role};
use crate::mend::variables::Holds;

impl<'t> Proposer<'t, '_> {
    pub(super) fn clear_around(&mut self, node: Node<'t>) {
        let is_call = node.is(Role::Simple) && node.all(Role::Call).next().is_some();
        if node.is(Role::Loop) || is_call {
            self.clear_arrays(node);
        }
        if node.is(Role::Loop) {
            self.clear_tails(node);
        }
        if let Some(loop_node) = node.enclosing_loop() {
            self.clear_cells(node, loop_node);
        }
        if node.next_statement().is_none() || node.is(Role::Loop) {
            self.empty_lists(node);
        }
    }

    /// A whole array, before the code that writes it or after the code that reads it.
    fn clear_arrays(&mut self, node: Node<'t>) {
        let written: Vec<_> = node
            .all(Role::Element)
            .filter(|it| it.is_written())
            .map(|it| it.indexed().0.text())
            .collect();
        let start = node.range().start;
        let used = self.variables.used_in(node, start);
        // An accessor or a helper may be what writes it.
        let is_hidden = node.is(Role::Loop) && node.all(Role::Call).next().is_some();
        let reachable =
            self.variables.used_in(if is_hidden { self.tree.root() } else { node }, start);
        for array in reachable {
            let Some(code) = self.tree.zero(array) else { continue };
            let is_used = used.iter().any(|it| it.name == array.name);
            let cost = if written.contains(&array.name) {
                10
            } else if is_used {
                22
            } else {
                30
            };
            self.offer(Kind::Clear, cost, [node.changed(Action::Before, &code)]);
            if is_used && !written.contains(&array.name) {
                self.offer(Kind::Clear, 24, [node.changed(Action::After, code)]);
            }
        }
    }

    /// What lies past the last cell that a loop wrote.
    fn clear_tails(&mut self, loop_node: Node<'t>) {
        for cell in loop_node.all(Role::Element).filter(|it| it.is_written()) {
            let (array, indices) = cell.indexed();
            let (Some(array), [index]) = (self.variables.at(array), &indices[..]) else { continue };
            for counter in self.variables.used_in(*index, loop_node.range().start) {
                for first in [counter.name.to_owned(), format!("{} + 1", counter.name)] {
                    if counter.holds == Holds::Number && array.depth == 1 {
                        self.offer(
                            Kind::Clear,
                            16,
                            [loop_node.changed(Action::After, self.tree.zero_from(array, &first))],
                        );
                    }
                }
            }
        }
    }

    /// One cell, as a loop passes over it.
    fn clear_cells(&mut self, node: Node<'t>, loop_node: Node<'t>) {
        let language = self.tree.language;
        let zero = |cell: Node<'_>| language.statement(format!("{} = 0", cell.text()));
        let mut cells = self.cells(loop_node, offset(node, Action::After));
        let is_accessor = |it: &Node<'_>| it.is_written() && loop_node.text().contains(it.text());
        cells.extend(self.tree.root().all(Role::Call).filter(is_accessor).take(1));
        for cell in cells {
            let cost = if node.text().contains(cell.text()) { 18 } else { 28 };
            match node.role() {
                Role::Jump => self.offer(Kind::Clear, 20, [node.replaced(zero(cell))]),
                Role::Loop => {}
                _ => self.offer(Kind::Clear, cost, [node.changed(Action::After, zero(cell))]),
            }
            let body = node.body();
            if node.is(Role::If) && node.field("alternative").is_none() && cell.is_written() {
                let otherwise = match language {
                    Language::Python => format!("\nelse:\n{}{}", self.tree.step, zero(cell)),
                    _ => format!("\nelse {}", zero(cell)),
                };
                if codes(&body).iter().any(|code| code.contains(cell.text())) {
                    self.offer(Kind::Clear, 14, [node.replaced(node.code() + &otherwise)]);
                }
            }
        }
    }

    /// A list that grows, before a loop or at the end of a block.
    fn empty_lists(&mut self, node: Node<'t>) {
        let (action, around) = match node.role() {
            Role::Loop => (Action::Before, node),
            Role::Jump => (Action::Before, node.function()),
            _ => (Action::After, node.enclosing_loop().unwrap_or(node.function())),
        };
        for list in self.variables.used_in(around, offset(node, action)) {
            if list.grows {
                self.offer(
                    Kind::Clear,
                    22,
                    [node.changed(action, self.tree.language.empty(list.name))],
                );
            }
        }
    }
}
