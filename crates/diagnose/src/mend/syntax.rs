//! A source as a tree, in terms that all five languages share.

use std::hash::{Hash, Hasher};
use std::iter;
use std::ops::Range;

use tree_sitter::TreeCursor;

pub(super) use super::grammar::Role;
use super::language::Language;

/// Several times the longest solution that we have seen. The edits grow with the square of it.
const MAX_BYTES: usize = 32 << 10;
const MAX_NODES: usize = 6000;
/// Building a batch recurses this deep.
const MAX_NESTING: usize = 100;

/// A parsed source.
pub(super) struct Tree {
    pub(super) text: String,
    pub(super) language: Language,
    /// One step of its indentation.
    pub(super) step: String,
    /// Its nodes but for punctuation, keywords and comments, each before those within it.
    entries: Vec<Entry>,
}

struct Entry {
    kind: String,
    role: Role,
    /// What its parent calls it.
    field: Option<String>,
    bytes: Range<usize>,
    lines: [usize; 2],
    parent: Option<usize>,
    /// The index after the last node within it.
    end: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Node<'t> {
    pub(super) tree: &'t Tree,
    index: usize,
}

impl Tree {
    /// `None` if it is too large to search.
    pub(super) fn parse(text: &str, language: Language) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&language.grammar()).ok().filter(|()| text.len() <= MAX_BYTES)?;
        let indents = text.lines().filter_map(|line| Some(&line[..line.find(|c| c > ' ')?]));
        let step = indents.filter(|it| it.len() > 1 || *it == "\t").min_by_key(|it| it.len());
        let (parsed, step) = (parser.parse(text, None)?, step.unwrap_or("    ").to_owned());
        let mut tree = Self { text: text.to_owned(), language, step, entries: Vec::new() };
        tree.add(&mut parsed.walk(), None, 0)?;
        for index in 0..tree.entries.len() {
            tree.entries[index].role = Node { tree: &tree, index }.role_by_grammar();
        }
        Some(tree)
    }

    fn add(
        &mut self,
        cursor: &mut TreeCursor<'_>,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        let (node, index) = (
            Some(cursor.node())
                .filter(|_| depth < MAX_NESTING && self.entries.len() < MAX_NODES)?,
            self.entries.len(),
        );
        if !node.is_named() || node.is_extra() {
            return Some(());
        }
        let (kind, field) = (node.kind().to_owned(), cursor.field_name().map(str::to_owned));
        let lines = [node.start_position().row + 1, node.end_position().row + 1];
        self.entries.push(Entry {
            kind,
            role: Role::Other,
            field,
            bytes: node.byte_range(),
            lines,
            parent,
            end: 0,
        });
        if cursor.goto_first_child() {
            self.add(cursor, Some(index), depth + 1)?;
            while cursor.goto_next_sibling() {
                self.add(cursor, Some(index), depth + 1)?;
            }
            cursor.goto_parent();
        }
        self.entries[index].end = self.entries.len();
        Some(())
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node { tree: self, index: 0 }
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index.hash(hasher);
    }
}

impl<'t> Node<'t> {
    fn entry(self) -> &'t Entry {
        &self.tree.entries[self.index]
    }

    pub(super) fn role(self) -> Role {
        self.entry().role
    }

    pub(super) fn is(self, role: Role) -> bool {
        self.role() == role
    }

    pub(super) fn kind(self) -> &'t str {
        &self.entry().kind
    }

    pub(super) fn range(self) -> Range<usize> {
        self.entry().bytes.clone()
    }

    pub(super) fn text(self) -> &'t str {
        &self.tree.text[self.range()]
    }

    /// The first and the last, counted from 1.
    pub(super) fn lines(self) -> [usize; 2] {
        self.entry().lines
    }

    /// What stands before it on its first line.
    pub(super) fn lead(self) -> &'t str {
        self.tree.text[..self.range().start].rsplit('\n').next().unwrap_or_default()
    }

    /// The indentation of its first line.
    pub(super) fn indent(self) -> &'t str {
        let lead = self.lead();
        &lead[..lead.len() - lead.trim_start().len()]
    }

    /// Its text, as if it began in the first column.
    pub(super) fn code(self) -> String {
        self.text().replace(&format!("\n{}", self.indent()), "\n")
    }

    pub(super) fn parent(self) -> Option<Self> {
        Some(Self { index: self.entry().parent?, ..self })
    }

    pub(super) fn field(self, name: &str) -> Option<Self> {
        self.children().into_iter().find(|child| child.is_field(name))
    }

    /// Whether it is that field of its parent.
    pub(super) fn is_field(self, name: &str) -> bool {
        self.entry().field.as_deref() == Some(name)
    }

    pub(super) fn children(self) -> Vec<Self> {
        let within = |index: usize| (index < self.entry().end).then_some(Self { index, ..self });
        iter::successors(within(self.index + 1), |child| within(child.entry().end)).collect()
    }

    /// It, and then all that is around it.
    pub(super) fn outwards(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |node| node.parent())
    }

    /// It, and then all that is within it, in the order of the text.
    pub(super) fn inwards(self) -> impl Iterator<Item = Self> {
        (self.index..self.entry().end).map(move |index| Self { index, ..self })
    }

    pub(super) fn all(self, role: Role) -> impl Iterator<Item = Self> {
        self.inwards().filter(move |node| node.is(role))
    }

    /// The function that holds it, or else the whole file.
    pub(super) fn function(self) -> Self {
        self.outwards().find(|node| node.is(Role::Function)).unwrap_or(self.tree.root())
    }

    /// The bare name of a function.
    pub(super) fn name(self) -> Option<&'t str> {
        let named = self.field("name").or_else(|| {
            self.field("declarator")?.inwards().find(|it| it.kind().ends_with("identifier"))
        });
        Some(named.or_else(|| self.parent()?.field("name"))?.text())
            .filter(|_| self.is(Role::Function))
    }

    /// The loop around it in its own function.
    pub(super) fn enclosing_loop(self) -> Option<Self> {
        let mut around = self.outwards().skip(1).take_while(|node| !node.is(Role::Function));
        around.find(|node| node.is(Role::Loop))
    }

    pub(super) fn is_statement(self) -> bool {
        let is_body = |parent: Self| {
            parent.kind() == "else_clause"
                || matches!(parent.role(), Role::Loop | Role::If)
                    && ["body", "consequence", "alternative"].iter().any(|it| self.is_field(it))
        };
        matches!(self.role(), Role::Loop | Role::If | Role::Jump | Role::Declaration | Role::Simple)
            && self.kind() != "elif_clause"
            && self.parent().is_some_and(|parent| parent.is(Role::Block) || is_body(parent))
    }

    /// The statements of a block, of an `else`, or of a body without braces.
    pub(super) fn statements(self) -> Vec<Self> {
        match (self.role(), self.kind()) {
            (Role::Block, _) => {
                self.children().into_iter().filter(|it| it.is_statement()).collect()
            }
            (_, "else_clause") => self.children().into_iter().flat_map(Self::statements).collect(),
            _ => Vec::from_iter(self.is_statement().then_some(self)),
        }
    }

    /// What a loop repeats, or an `if` does when its condition holds.
    pub(super) fn body(self) -> Vec<Self> {
        self.field("body").or(self.field("consequence")).map_or_else(Vec::new, Self::statements)
    }

    /// The statement after this one in its block.
    pub(super) fn next_statement(self) -> Option<Self> {
        let siblings = self.parent().filter(|parent| parent.is(Role::Block))?.children();
        siblings.into_iter().skip_while(|it| *it != self).nth(1).filter(|it| it.is_statement())
    }

    /// That of an `if` or a loop, without its parentheses.
    pub(super) fn condition(self) -> Option<Self> {
        let condition =
            self.field("condition").filter(|_| matches!(self.role(), Role::If | Role::Loop))?;
        match condition.role() {
            Role::Parentheses | Role::Simple => condition.children().pop(),
            _ => Some(condition).filter(|it| it.text() != ";"),
        }
    }

    /// The two sides of a binary expression or an assignment, and the operator between them.
    pub(super) fn operands(self) -> Option<(Self, &'t str, Self)> {
        let [left, right] = self.children()[..] else { return None };
        let operator = self.tree.text[left.range().end..right.range().start].trim();
        matches!(self.role(), Role::Binary | Role::Assignment).then_some((left, operator, right))
    }

    /// The array of an element, and its indices from the outside in.
    pub(super) fn indexed(self) -> (Self, Vec<Self>) {
        let (&[array, index, ..], Role::Element) = (&self.children()[..], self.role()) else {
            return (self, Vec::new());
        };
        let (array, mut indices) = array.indexed();
        let is_wrapped = index.kind() == "subscript_argument_list";
        indices.extend(if is_wrapped { index.children().pop() } else { Some(index) });
        (array, indices)
    }

    /// Whether an assignment, `++` or `--` changes it.
    pub(super) fn is_written(self) -> bool {
        self.parent().is_some_and(|parent| match parent.kind() {
            "update_expression" => true,
            "pattern_list" | "tuple_pattern" => parent.is_written(),
            _ => matches!(parent.role(), Role::Assignment | Role::Loop) && self.is_field("left"),
        })
    }
}
