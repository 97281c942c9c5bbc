//! A source's variables: where each can be used, and what it holds.
//!
//! This is a guess, from the declarations and the uses. A wrong guess only wastes an edit.

use std::ops::Range;

use super::language::Language;
use super::syntax::{Node, Role, Tree};

const NUMBER_TYPES: [&str; 8] = ["int", "long", "short", "size_t", "ll", "Integer", "char", "auto"];
const GROWERS: [&str; 7] =
    ["append", "extend", "push", "push_back", "emplace_back", "add", "offer"];

pub(super) struct Variable<'t> {
    pub(super) name: &'t str,
    /// Its type, with `[]` for each dimension. Empty where the language has none.
    pub(super) declared_as: String,
    /// How many indices reach a cell of it.
    pub(super) depth: usize,
    /// Whether items are added to it.
    pub(super) grows: bool,
    pub(super) holds: Holds,
    scope: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holds {
    Number,
    Truth,
    Other,
}

pub(super) struct Variables<'t>(Vec<Variable<'t>>);

impl Variable<'_> {
    pub(super) fn is_array(&self) -> bool {
        self.declared_as.ends_with([']', '*'])
    }

    /// Whether one may stand where the other does.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let is_alike = self.depth == other.depth && self.declared_as == other.declared_as;
        self.holds == other.holds && (self.holds != Holds::Other || self.depth > 0 && is_alike)
    }
}

impl<'t> Variables<'t> {
    pub(super) fn of(tree: &'t Tree) -> Self {
        let names: Vec<_> = tree.root().all(Role::Name).collect();
        let mut all: Vec<Variable<'t>> = Vec::new();
        for (name, (scope, declared_as)) in names.iter().filter_map(|&it| Some((it, binding(it)?)))
        {
            if !all.iter().any(|known| known.name == name.text() && known.scope == scope) {
                let is_use =
                    |it: &&Node<'_>| it.text() == name.text() && scope.contains(&it.range().start);
                let uses: Vec<_> = names.iter().filter(is_use).copied().collect();
                all.push(Variable::new(name.text(), declared_as, scope, &uses));
            }
        }
        Self(all)
    }

    /// The variable that this name means at `offset`.
    pub(super) fn named(&self, name: &str, offset: usize) -> Option<&Variable<'t>> {
        let visible = self.0.iter().filter(|it| it.name == name && it.scope.contains(&offset));
        visible.min_by_key(|it| it.scope.len())
    }

    pub(super) fn at(&self, name: Node<'_>) -> Option<&Variable<'t>> {
        self.named(name.text(), name.range().start)
    }

    /// Each variable that `code` uses and that can be used at `offset`, once.
    pub(super) fn used_in(&self, code: Node<'_>, offset: usize) -> Vec<&Variable<'t>> {
        let mut used: Vec<_> =
            code.all(Role::Name).filter_map(|it| self.named(it.text(), offset)).collect();
        used.sort_by_key(|it| it.name);
        used.dedup_by_key(|it| it.name);
        used
    }

    /// Whether `code` would find all its variables at `offset`.
    pub(super) fn can_move(&self, code: Node<'_>, offset: usize) -> bool {
        code.all(Role::Name).all(|name| self.can_move_name(name, code, offset))
    }

    pub(super) fn can_move_name(&self, name: Node<'_>, code: Node<'_>, offset: usize) -> bool {
        self.at(name)
            .is_none_or(|it| it.scope.contains(&offset) || code.range().contains(&it.scope.start))
    }

    pub(super) fn is_number(&self, node: Node<'_>) -> bool {
        match node.role() {
            Role::Number => true,
            Role::Name => self.at(node).is_some_and(|it| it.holds == Holds::Number),
            Role::Parentheses => node.children().into_iter().all(|it| self.is_number(it)),
            Role::Binary => node.operands().is_some_and(|(left, operator, right)| {
                ["+", "-", "*", "/", "//", "%", "**"].contains(&operator)
                    && self.is_number(left)
                    && self.is_number(right)
            }),
            Role::Element => {
                let (array, indices) = node.indexed();
                let is_cell = |it: &Variable<'_>| {
                    it.depth == indices.len()
                        && (it.declared_as.is_empty() || is_of_numbers(&it.declared_as))
                };
                self.at(array).is_some_and(is_cell) && indices.iter().all(|it| it.kind() != "slice")
            }
            _ => {
                let text = node.text();
                text.starts_with("len(") || text.ends_with(".size()") || text.ends_with(".length")
            }
        }
    }
}

impl<'t> Variable<'t> {
    fn new(name: &'t str, declared_as: String, scope: Range<usize>, uses: &[Node<'_>]) -> Self {
        let indices = |it: &Node<'_>| {
            let elements = it.outwards().skip(1).take_while(|outer| outer.indexed().0 == *it);
            elements.count()
        };
        let depth = uses.iter().map(indices).max().unwrap_or(0);
        let starts = |with: &[&str]| {
            uses.iter().any(|it| with.iter().any(|start| following(*it).starts_with(start)))
        };
        let grows = GROWERS.iter().any(|method| starts(&[&format!(".{method}(")]));
        let is_iterated = uses
            .iter()
            .any(|it| it.is_field("right") && it.parent().is_some_and(|it| it.is(Role::Loop)));
        let is_list =
            depth > 0 || grows || is_iterated || starts(&[".", "(", "=[", "={", "=\"", "='"]);
        let holds = match &*declared_as {
            "bool" | "boolean" => Holds::Truth,
            _ if starts(&["=True", "=False", "=true", "=false"]) => Holds::Truth,
            "" if !is_list => Holds::Number,
            plain if !is_list && !plain.contains(['[', '<', '*']) && is_of_numbers(plain) => {
                Holds::Number
            }
            _ => Holds::Other,
        };
        Self {
            name,
            depth: depth.max(declared_as.matches("[]").count()),
            declared_as,
            grows,
            holds,
            scope,
        }
    }
}

/// The start of what follows `name`, without spaces.
fn following(name: Node<'_>) -> String {
    name.tree.text[name.range().end..].chars().take(24).filter(|&c| c != ' ').collect()
}

fn is_of_numbers(declared_as: &str) -> bool {
    let words = declared_as.split(|c: char| !c.is_alphanumeric() && c != '_');
    !declared_as.contains(',') && { words }.any(|word| NUMBER_TYPES.contains(&word))
}

/// The scope and the type of the variable that `name` brings into being, if it does.
fn binding(name: Node<'_>) -> Option<(Range<usize>, String)> {
    let is_parameter =
        |it: Node<'_>| it.kind().ends_with("parameters") || it.kind() == "parameter_list";
    let (function, root) = (name.function(), name.tree.root());
    if name.tree.language == Language::Python {
        let is_global = |it: Node<'_>| {
            ["global_statement", "nonlocal_statement"].contains(&it.kind())
                && it.children().iter().any(|it| it.text() == name.text())
        };
        let is_shared = name.kind() == "attribute" || function.inwards().any(is_global);
        let scope = if is_shared { root } else { function };
        return (name.is_written() || is_parameter(name.parent()?))
            .then(|| (scope.range(), String::new()));
    }

    // From the name out through `*`, `&`, `[…]` and `= …`, to the declaration.
    let is_declared = |it: &Node<'_>| {
        let parent = it.parent().map_or("", Node::kind);
        it.is_field("declarator")
            || it.is_field("name")
                && ["variable_declarator", "formal_parameter", "enhanced_for_statement"]
                    .contains(&parent)
            || it.is_field("left") && parent == "for_in_statement"
            || ["reference_declarator", "array_pattern", "formal_parameters"].contains(&parent)
                && it.kind() != "formal_parameter"
            || it.kind() == "variable_declarator"
    };
    let declarators: Vec<_> = name.outwards().take_while(is_declared).collect();
    let declaration = declarators.last()?.parent()?;
    let mut declared_as = declaration.field("type").map_or("", Node::text).replace(' ', "");
    for declarator in &declarators {
        match declarator.kind() {
            "function_declarator" => return None,
            "array_declarator" => declared_as += "[]",
            "pointer_declarator" => declared_as += "*",
            _ => declared_as += declarator.field("dimensions").map_or("", Node::text),
        }
    }
    let is_scope = |it: &Node<'_>| {
        matches!(it.role(), Role::Block | Role::Loop | Role::Function) || it.kind() == "class_body"
    };
    let scope = declaration.outwards().find(is_scope).unwrap_or(root);
    let start = if scope.kind() == "class_body" { scope } else { name }.range().start;
    Some((start..scope.range().end, declared_as))
}
