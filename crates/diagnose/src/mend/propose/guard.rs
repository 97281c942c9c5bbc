//! Edits that add a test: that a cell is not empty, a list has items, or an index is on the board.

use super::Proposer;
use super::statement::codes;
use crate::mend::edit::{Action, Kind};
use crate::mend::language::Language;
use crate::mend::syntax::{Node, Role};
use crate::mend::variables::Holds;

impl<'t> Proposer<'t, '_> {
    pub(super) fn guard(&mut self, node: Node<'t>) {
        // An `elif` is no statement of its own.
        let branches = node.children().into_iter().filter(|it| it.kind() == "elif_clause");
        for branch in branches.chain([node]) {
            self.strengthen(branch);
        }
        if node.is(Role::Simple) {
            self.wrap(node);
        }
        if node.parent().is_some_and(|it| it.is(Role::Block)) {
            self.leave_before(node);
        }
        if node.is(Role::Loop) {
            self.cap_after(node);
        }
    }

    /// What `code` may need to be true at `offset`, each with its opposite.
    pub(super) fn facts(&self, code: &[Node<'t>], offset: usize) -> Vec<[String; 2]> {
        let (language, mut facts) = (self.tree.language, Vec::new());
        let is_nonzero = |it: &str| [format!("{it} != 0"), format!("{it} == 0")];
        let is_below = |it: &str, most: &str| [format!("{it} < {most}"), format!("{it} >= {most}")];
        for &code in code {
            for variable in self.variables.used_in(code, offset) {
                if variable.holds == Holds::Number {
                    facts.push(is_nonzero(variable.name));
                } else if variable.grows || variable.depth == 1 && !variable.is_array() {
                    facts.push(language.has_items(variable.name));
                }
                if let Some(length) = language.length(variable).filter(|_| variable.grows) {
                    facts
                        .extend(self.capacities(offset).iter().map(|most| is_below(&length, most)));
                }
            }
            facts.extend(self.cells(code, offset).iter().map(|cell| is_nonzero(cell.text())));
            for (array, indices) in code.all(Role::Element).map(Node::indexed) {
                let [index] = indices[..] else { continue };
                let name = index.text().trim_matches(['+', ' ']);
                if !index.is(Role::Number)
                    && index.kind() != "slice"
                    && self.variables.can_move(index, offset)
                {
                    let length = self
                        .variables
                        .named(array.text(), offset)
                        .and_then(|it| language.length(it));
                    let limits = length.into_iter().chain(self.capacities(offset));
                    facts.extend(limits.map(|most| is_below(name, &most)));
                }
            }
        }
        facts.sort();
        facts.dedup();
        facts
    }

    fn strengthen(&mut self, branch: Node<'t>) {
        let Some(condition) = branch.condition().filter(|it| !it.is(Role::Truth)) else { return };
        let (language, test) = (self.tree.language, condition.text());
        let is_loose =
            condition.operands().is_some_and(|(_, operator, _)| operator == language.or());
        let tight = if is_loose { format!("({test})") } else { test.to_owned() };
        let start = condition.range().start;
        let of_condition = self.facts(&[condition], start);
        let of_body = self.facts(&Vec::from_iter(branch.body().into_iter().take(2)), start);
        for (facts, cost) in [(of_condition, 20), (of_body, 30)] {
            for [holds, fails] in facts {
                let kind = kind_of(&holds);
                self.offer(
                    kind,
                    cost,
                    [condition.replaced(format!("{holds} {} {tight}", language.and()))],
                );
                if branch.is(Role::If) {
                    self.offer(
                        kind,
                        cost + 8,
                        [condition.replaced(format!("{fails} {} {test}", language.or()))],
                    );
                }
            }
        }
    }

    /// Puts an `if` around a statement, or around it and the next: a size and its colour go together.
    fn wrap(&mut self, node: Node<'t>) {
        let next = node.next_statement().filter(|it| it.is(Role::Simple));
        for statements in
            [Some(vec![node]), next.map(|next| vec![node, next])].into_iter().flatten()
        {
            for [holds, _] in self.facts(&statements, node.range().start) {
                let guarded = node.replaced(self.tree.branch("if", &holds, &codes(&statements)));
                let changes =
                    [guarded].into_iter().chain(statements[1..].iter().map(|it| it.replaced("")));
                self.offer(kind_of(&holds), 24, Vec::from_iter(changes));
            }
        }
    }

    /// Leaves the loop or the function before a statement that would go wrong.
    fn leave_before(&mut self, node: Node<'t>) {
        let (language, function) = (self.tree.language, node.function());
        let is_outermost = function.body().contains(&node);
        let jumps: Vec<_> = if is_outermost {
            let returns = function.all(Role::Jump).filter(|it| it.kind() == "return_statement");
            let gives = returns.filter_map(|it| it.children().pop()).last();
            let values = match gives {
                None => vec![String::new()],
                Some(_) if language == Language::Java && !function.text().contains("boolean") => {
                    vec![" 0".into()]
                }
                Some(value) => {
                    vec![format!(" {}", language.truth(false)), format!(" {}", value.text())]
                }
            };
            values.into_iter().map(|value| format!("return{value}")).collect()
        } else if node.enclosing_loop().is_some_and(|loop_node| loop_node.body().contains(&node)) {
            vec!["break".into(), "continue".into()]
        } else {
            return;
        };
        let header =
            if node.is(Role::Loop) { node.condition().or(node.field("right")) } else { Some(node) };
        for [holds, fails] in self.facts(&Vec::from_iter(header), node.range().start) {
            for (rank, jump) in (0..).zip(&jumps) {
                let code = self.tree.branch("if", &fails, &[language.statement(jump)]);
                self.offer(kind_of(&holds), 22 + 8 * rank, [node.changed(Action::Before, code)]);
            }
        }
    }

    /// Cuts what a loop has built to the size of the board.
    fn cap_after(&mut self, loop_node: Node<'t>) {
        let (language, start) = (self.tree.language, loop_node.range().start);
        let changed: Vec<_> =
            loop_node.all(Role::Name).filter(|it| it.is_written()).map(Node::text).collect();
        let capacities = self.capacities(start);
        // A last group may be added after the loop.
        let places = std::iter::successors(Some(loop_node), |it| it.next_statement()).take(4);
        for at in places.take_while(|it| !it.is(Role::Jump)) {
            for (variable, most) in self
                .variables
                .used_in(loop_node, start)
                .into_iter()
                .flat_map(|it| capacities.iter().map(move |most| (it, most)))
            {
                let name = variable.name;
                let code = match variable.holds {
                    _ if variable.grows => language.truncate(name, most),
                    Holds::Number
                        if changed.contains(&name)
                            && loop_node.text().contains(&format!("[{name}")) =>
                    {
                        let cut = language.statement(format!("{name} = {most}"));
                        self.tree.branch("if", &format!("{name} > {most}"), &[cut])
                    }
                    _ => continue,
                };
                self.offer(Kind::Cap, 22, [at.changed(Action::After, code)]);
            }
        }
    }
}

fn kind_of(fact: &str) -> Kind {
    if fact.contains(" < ") { Kind::Cap } else { Kind::Guard }
}
