//! The text of a batch: `if (edit == 17) … else …` around all that its edits touch.

use std::collections::{BTreeSet, HashMap};

use super::edit::{Action, Change, Edit};
use super::language::Language::{self, C, Cpp, Java, JavaScript, Python};
use super::syntax::{Node, Role, Tree};

/// The numbers of the edits on the lines of `text` that a compiler complains of.
pub(super) fn blamed(complaint: &str, text: &str, language: Language) -> BTreeSet<usize> {
    let leading_number =
        |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let line_named = |said: &str| -> Option<usize> {
        let is_error = said.contains("error") || said.contains("required from here");
        let compiled = said.split(':').nth(1).filter(|_| is_error && !said.starts_with('/'));
        match language {
            Python => leading_number(said.split_once(", line ")?.1),
            JavaScript => said.rsplit_once(':')?.1.parse().ok(),
            _ => leading_number(compiled?),
        }
    };
    let (lines, test) = (Vec::from_iter(text.lines()), format!("{} == ", switch(language)));
    let edit_above = |line: usize| {
        let above = lines.get(..line)?.iter().rev();
        { above }.find_map(|line| leading_number(line.rsplit_once(&test)?.1))
    };
    complaint.lines().filter_map(line_named).filter_map(edit_above).collect()
}

fn switch(language: Language) -> &'static str {
    match language {
        Python | JavaScript => "blizzard_edit",
        C | Cpp => "blizzard_edit()",
        Java => "BlizzardEdit.number",
    }
}

fn burn(language: Language) -> &'static str {
    if language == Java { "BlizzardEdit.burn()" } else { "blizzard_burn()" }
}

pub(super) fn switched(tree: &Tree, edits: &[&Edit<'_>]) -> String {
    let mut choices = Choices::default();
    for (edit, number) in edits.iter().zip(1..) {
        for change in switchable(edit) {
            choices.0.entry(change.at).or_default().push((number, change));
        }
    }
    let program = choices.written(tree.root());
    match tree.language {
        // That import must come first, and changes no answer.
        Python => {
            let program = program.replace("from __future__ import annotations", "");
            include_str!("switch/switch.py").to_owned() + &program
        }
        JavaScript if program.starts_with("#!") => {
            format!("{}//{program}", include_str!("switch/switch.cjs"))
        }
        C | Cpp => include_str!("switch/switch.h").to_owned() + &program,
        Java => program + "\n" + include_str!("switch/BlizzardEdit.java"),
        JavaScript => include_str!("switch/switch.cjs").to_owned() + &program,
    }
}

/// The changes of `edit`, each made into one that a switch can go around: a change within a simple
/// statement replaces that statement, and one within a line of Python replaces the whole line.
fn switchable<'t>(edit: &Edit<'t>) -> Vec<Change<'t>> {
    let mut grouped: Vec<(Node<'t>, Vec<Change<'t>>)> = Vec::new();
    for change in &edit.changes {
        let mut statements = change.at.outwards().filter(|node| node.is_statement()).peekable();
        let is_whole =
            |it: &Node<'_>| *it == change.at || matches!(it.role(), Role::Simple | Role::Jump);
        let target = match statements.peek().is_some_and(is_whole) {
            true => statements.find(|it| it.tree.language != Python || it.has_own_lines()),
            false => Some(change.at),
        };
        match (grouped.iter_mut().find(|(known, _)| Some(*known) == target), target) {
            (Some((_, changes)), _) => changes.push(change.clone()),
            (None, Some(target)) => grouped.push((target, vec![change.clone()])),
            (None, None) => return Vec::new(),
        }
    }
    let lifted = |(target, changes): (Node<'t>, Vec<Change<'t>>)| {
        let is_direct = changes.iter().all(|change| change.at == target);
        if is_direct { changes } else { vec![target.replaced(target.code_with(&changes))] }
    };
    grouped.into_iter().flat_map(lifted).collect()
}

/// For each node, the changes to it and the numbers of their edits.
#[derive(Default)]
struct Choices<'t>(HashMap<Node<'t>, Vec<(usize, Change<'t>)>>);

impl<'t> Choices<'t> {
    fn written(&self, node: Node<'t>) -> String {
        let (mut text, mut copied) = (String::new(), node.range().start);
        for child in node.children() {
            text += &node.tree.text[copied..child.range().start];
            text += &self.written(child);
            copied = child.range().end;
        }
        text += &node.tree.text[copied..node.range().end];
        let text = match self.0.get(&node) {
            Some(choices) if node.is_statement() => statement(node, text, choices),
            Some(choices) => expression(node.tree.language, &text, choices),
            None => text + initialiser(node),
        };
        burning(node, text)
    }
}

/// Java refuses a variable that some edit leaves unassigned, and names the line that reads it.
fn initialiser(node: Node<'_>) -> &'static str {
    let declaration = node
        .parent()
        .filter(|it| it.kind() == "local_variable_declaration" && !it.text().starts_with("final"));
    let is_bare = node.kind() == "variable_declarator" && node.children().len() == 1;
    match declaration.filter(|_| is_bare).and_then(|it| it.field("type")).map(Node::kind) {
        Some("integral_type") => " = 0",
        Some("boolean_type") => " = false",
        _ => "",
    }
}

fn expression(language: Language, old: &str, choices: &[(usize, Change<'_>)]) -> String {
    let choice = |(number, Change { code, .. }): &(usize, Change<'_>)| match language {
        Python => format!("({code}) if {} == {number} else ", switch(language)),
        _ => format!("\n{} == {number} ? ({}) : ", switch(language), on_one_line(code)),
    };
    format!("({}({old}))", choices.iter().map(choice).collect::<String>())
}

fn statement(node: Node<'_>, old: String, choices: &[(usize, Change<'_>)]) -> String {
    let (language, indent) = (node.tree.language, format!("\n{}", node.indent()));
    let inner = format!("{indent}{}", node.tree.step);
    let branches = |action| {
        let chosen = choices.iter().filter(move |(_, change)| change.action == action);
        chosen.map(|(number, Change { code, .. })| {
            let test = format!("{} == {number}", switch(language));
            match language {
                Python => {
                    let code = code.replace("while ", &format!("while {} and ", burn(language)));
                    format!("if {test}:{inner}pass{inner}{}{indent}", code.replace('\n', &inner))
                }
                _ => {
                    let code = code.replace("while (", &format!("while ({} && ", burn(language)));
                    format!("\nif ({test}) {{ {} }}\n", on_one_line(&code))
                }
            }
        })
    };
    let [before, after] = [Action::Before, Action::After].map(|it| String::from_iter(branches(it)));
    let instead = Vec::from_iter(branches(Action::Replace));
    let middle = match language {
        _ if instead.is_empty() => old,
        Python => format!("{}else:{inner}{}", instead.join("el"), old.replace(&indent, &inner)),
        _ => format!("{}else {old}", instead.join("else ")),
    };
    match language {
        Python => format!("{before}{middle}{indent}{after}"),
        _ if node.parent().is_some_and(|parent| parent.is(Role::Block)) => {
            before + &middle + &after
        }
        _ => format!("{{{before}{middle}{after}}}"),
    }
}

/// `text`, which burns fuel first if it is the body of a loop or a function.
fn burning(node: Node<'_>, text: String) -> String {
    let (language, owner) = (node.tree.language, node.parent().map(Node::role));
    let is_body =
        owner == Some(Role::Loop) || owner == Some(Role::Function) && node.is(Role::Block);
    match language {
        _ if !is_body || !node.is_field("body") => text,
        Python if node.lead().trim().is_empty() => {
            format!("{}\n{}{text}", burn(language), node.indent())
        }
        Python => text,
        _ => format!("{{ {}; {text} }}", burn(language)),
    }
}

/// So that a compiler's line tells which edit it refuses.
fn on_one_line(code: &str) -> String {
    Vec::from_iter(code.lines().filter_map(|line| line.split("//").next())).join(" ")
}
