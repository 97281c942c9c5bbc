//! Edits of whole statements: taking one out, moving it, repeating it, or adding one that is missing.

use super::{Proposer, operand};
use crate::mend::edit::{Action, Kind};
use crate::mend::language::Language;
use crate::mend::syntax::{Node, Role};
use crate::mend::variables::Holds;

impl<'t> Proposer<'t, '_> {
    pub(super) fn vary_statement(&mut self, node: Node<'t>) {
        match node.role() {
            Role::If => self.vary_if(node),
            Role::Loop => self.flush_after(node),
            Role::Jump => self.vary_jump(node),
            Role::Simple => self.vary_simple(node),
            _ => {}
        }
        let siblings = node.parent().map_or_else(Vec::new, Node::statements);
        let is_needed =
            node.is(Role::Declaration) || node.is(Role::Jump) && !node.children().is_empty();
        if !is_needed && (siblings.len() > 1 || node.is_field("alternative")) {
            self.offer(
                Kind::Remove,
                if node.is(Role::Loop) { 30 } else { 18 },
                [node.replaced("")],
            );
        }
        if let Some(next) =
            node.next_statement().filter(|next| is_movable(node) && is_movable(*next))
        {
            self.offer(Kind::Reorder, 22, [node.replaced(next.code()), next.replaced(node.code())]);
        }
        // Within straight code it seldom matters just where a statement goes.
        let is_compound = matches!(node.role(), Role::Loop | Role::If);
        if is_compound
            || siblings.first().is_none_or(|first| *first == node)
            || self.is_own_call(node)
        {
            self.add_missing(node, Action::Before);
        }
        if node.next_statement().is_none_or(|_| node.is(Role::Loop)) && !node.is(Role::Jump) {
            self.add_missing(node, Action::After);
        }
    }

    fn vary_if(&mut self, node: Node<'t>) {
        let (body, otherwise) = (node.body(), node.field("alternative"));
        let is_scoped = body.iter().any(|it| matches!(it.role(), Role::Declaration | Role::Jump));
        let Some(otherwise) = otherwise else {
            self.offer(Kind::Repeat, 20, [node.replaced(node.code().replacen("if", "while", 1))]);
            if !is_scoped {
                self.offer(Kind::Remove, 16, [node.replaced(codes(&body).join("\n"))]);
            }
            return;
        };
        // An `else if` that should be tested in any case.
        let (code, indent) = (node.text(), format!("\n{}", node.indent()));
        let (head, tail) = code.split_at(otherwise.range().start - node.range().start);
        let tail =
            tail.strip_prefix("else").or(tail.strip_prefix("el")).unwrap_or(tail).trim_start();
        if tail.starts_with("if") {
            let head = head.trim_end().trim_end_matches("else").trim_end();
            self.offer(
                Kind::Other,
                26,
                [node.replaced(format!("{head}{indent}{tail}").replace(&indent, "\n"))],
            );
        }
    }

    fn vary_jump(&mut self, node: Node<'t>) {
        if node.children().is_empty() && node.enclosing_loop().is_some() {
            for jump in ["break", "continue"] {
                self.offer(Kind::Other, 16, [node.replaced(self.tree.language.statement(jump))]);
            }
        }
    }

    fn vary_simple(&mut self, node: Node<'t>) {
        if self.is_own_call(node) {
            let call = node.text().trim_end_matches(';');
            self.offer(Kind::Repeat, 26, [node.replaced(self.tree.branch("while", call, &[]))]);
            if let Some(next) = node.next_statement().filter(|it| it.is(Role::Simple)) {
                let repeated = self.tree.branch("while", call, &[next.code()]);
                self.offer(Kind::Repeat, 24, [node.replaced(repeated), next.replaced("")]);
            }
        }
        // Out of the statement that holds it, or into a neighbour.
        let holder = node
            .outwards()
            .skip(1)
            .find(|it| it.is_statement())
            .filter(|it| it.function() == node.function());
        let outside = holder.into_iter().flat_map(|it| [(it, Action::Before), (it, Action::After)]);
        let siblings = node.parent().map_or_else(Vec::new, Node::statements);
        let is_neighbour = |it: &&Node<'_>| {
            it.next_statement() == Some(node) || node.next_statement() == Some(**it)
        };
        let inside = siblings.iter().filter(is_neighbour).flat_map(|it| {
            let body = it.body();
            [
                body.first().map(|&it| (it, Action::Before)),
                body.last().map(|&it| (it, Action::After)),
            ]
        });
        for (to, action) in outside.chain(inside.flatten()).collect::<Vec<_>>() {
            if siblings.len() > 1 && self.can_put(node, to, action) {
                self.offer(Kind::Reorder, 26, [node.replaced(""), to.changed(action, node.code())]);
            }
        }
    }

    /// A loop that acts when the colour changes must act once more when the line ends.
    fn flush_after(&mut self, loop_node: Node<'t>) {
        let (offset, mut flushes) = (loop_node.range().end, Vec::new());
        for branch in loop_node.all(Role::If).filter(|it| it.enclosing_loop() == Some(loop_node)) {
            let otherwise = branch.field("alternative").map_or_else(Vec::new, Node::statements);
            for body in [branch.body(), otherwise] {
                flushes.extend((1..=body.len()).map(|count| (None, body[..count].to_vec())));
            }
            let body = branch.body();
            flushes.extend(
                (1..=body.len())
                    .rev()
                    .take(3)
                    .map(|count| (branch.condition(), body[..count].to_vec())),
            );
        }
        let end = limit(loop_node).map(|(counter, limit, is_included)| {
            (
                counter.text(),
                if is_included { format!("({} + 1)", limit.text()) } else { operand(limit) },
            )
        });
        for (condition, statements) in flushes {
            // The counter is gone after the loop, or one short, so it gives way to where it would end.
            let moved = |code: Node<'t>| {
                let mut changes = Vec::new();
                for name in code.all(Role::Name) {
                    match &end {
                        Some((counter, end)) if *counter == name.text() && !name.is_written() => {
                            changes.push(name.replaced(end));
                        }
                        _ if self.variables.can_move_name(name, code, offset) => {}
                        _ => return None,
                    }
                }
                let leaves =
                    code.all(Role::Jump).any(|jump| jump.enclosing_loop() == Some(loop_node));
                (!leaves).then(|| code.code_with(&changes))
            };
            let Some(body) = statements.iter().map(|&it| moved(it)).collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let tests = match condition {
                Some(condition) => Vec::from_iter(moved(condition)),
                None => {
                    self.offer(
                        Kind::Flush,
                        16,
                        [loop_node.changed(Action::After, body.join("\n"))],
                    );
                    self.facts(&statements, offset).into_iter().map(|[holds, _]| holds).collect()
                }
            };
            for test in tests {
                let flush = self.tree.branch("if", &test, &body);
                self.offer(
                    Kind::Flush,
                    if condition.is_some() { 14 } else { 22 },
                    [loop_node.changed(Action::After, flush)],
                );
            }
        }
    }

    /// A call that the program makes elsewhere, or a variable that it forgets to set.
    fn add_missing(&mut self, at: Node<'t>, action: Action) {
        let (language, function) = (self.tree.language, at.function());
        let own = || function.inwards().filter(move |it| it.function() == function);
        let around =
            at.enclosing_loop().and_then(|it| it.enclosing_loop().or(Some(it))).unwrap_or(at);
        for call in Vec::from_iter(own().filter(|&it| self.is_own_call(it))) {
            if self.can_put(call, at, action) {
                self.offer(Kind::Other, 24, [at.changed(action, call.code())]);
            }
        }
        let changed: Vec<_> = around
            .all(Role::Name)
            .filter(|it| it.is_written() && it.function() == function)
            .map(Node::text)
            .collect();
        let counters: Vec<_> =
            own().filter_map(limit).map(|(counter, ..)| counter.text()).collect();
        for variable in self.variables.used_in(around, offset(at, action)) {
            let settings = match variable.holds {
                _ if !changed.contains(&variable.name) || counters.contains(&variable.name) => {
                    continue;
                }
                Holds::Truth => {
                    [false, true].map(|it| (22, format!("= {}", language.truth(it)))).to_vec()
                }
                Holds::Number => [(28, "= 0"), (30, "= 1"), (38, "+= 1"), (40, "-= 1")]
                    .map(|(cost, it)| (cost, it.to_owned()))
                    .to_vec(),
                Holds::Other => continue,
            };
            for (cost, setting) in settings {
                let code = language.statement(format!("{} {setting}", variable.name));
                self.offer(Kind::Other, cost, [at.changed(action, code)]);
            }
        }
        for other in around.all(Role::Simple).filter(|it| it.function() == function && around != at)
        {
            if other.lines()[0].abs_diff(at.lines()[0]) < 12 && self.can_put(other, at, action) {
                self.offer(Kind::Other, 44, [at.changed(action, other.code())]);
            }
        }
    }

    /// Whether `statement` only calls one of the program's own functions.
    fn is_own_call(&self, statement: Node<'_>) -> bool {
        let callee = statement.text().split('(').next().unwrap_or_default();
        statement.is(Role::Simple) && self.functions.contains(callee.trim_start_matches("self."))
    }

    fn can_put(&self, code: Node<'t>, beside: Node<'t>, action: Action) -> bool {
        let is_unreachable = action == Action::After && beside.is(Role::Jump);
        !is_unreachable && self.variables.can_move(code, offset(beside, action))
    }
}

/// A byte at which the same variables exist as for code that is put beside `at`.
pub(super) fn offset(at: Node<'_>, action: Action) -> usize {
    let is_declared = action == Action::After && at.is(Role::Declaration);
    if is_declared { at.range().end - 1 } else { at.range().start }
}

/// A counting loop's counter, what it counts up to, and whether that is included.
pub(super) fn limit(loop_node: Node<'_>) -> Option<(Node<'_>, Node<'_>, bool)> {
    if loop_node.tree.language == Language::Python && loop_node.kind() == "for_statement" {
        let range = loop_node.field("right").filter(|it| it.text().starts_with("range("))?;
        let bounds = range.field("arguments")?.children();
        return Some((loop_node.field("left")?, *bounds.get(1).or(bounds.first())?, false));
    }
    let (counter, operator, limit) =
        loop_node.condition().filter(|_| loop_node.kind() == "for_statement")?.operands()?;
    ["<", "<="].contains(&operator).then_some((counter, limit, operator == "<="))
}

pub(super) fn codes(statements: &[Node<'_>]) -> Vec<String> {
    statements.iter().map(|it| it.code()).collect()
}

fn is_movable(statement: Node<'_>) -> bool {
    let [first, last] = statement.lines();
    matches!(statement.role(), Role::Simple | Role::If | Role::Loop) && last - first < 12
}
