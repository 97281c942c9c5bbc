//! The plan that tells `plan.h` where a program's lines, functions and variables are.

use std::ops::Range;

use super::dwarf::{DebugInfo, Entry, Location};
use super::shapes::{Shapes, is_own_record, members};

/// Elsewhere, the frame pointer is not a fixed distance from where locals are counted.
const FINDS_LOCALS: bool = cfg!(target_arch = "x86_64");

/// The plan's text.
pub(super) fn plan(info: &DebugInfo) -> String {
    let mut planner = Planner { info, shapes: Shapes::new(info), functions: 0, lines: Vec::new() };
    planner.visit(info.entry(info.root), &Scope::default());
    let rows = info.lines.iter().map(|(address, line)| format!("L {address} {line}\n"));
    planner.shapes.lines().chain(planner.lines).chain(rows).collect()
}

struct Planner<'a> {
    info: &'a DebugInfo,
    shapes: Shapes<'a>,
    functions: usize,
    lines: Vec<String>,
}

#[derive(Clone, Default)]
struct Scope {
    /// From 1, or 0 outside all functions.
    function: usize,
    frame_base: i64,
    code: Range<u64>,
}

/// A variable, or a member of one.
#[derive(Clone, Copy)]
struct Home<'a> {
    scope: &'a Scope,
    address: i64,
    is_indirect: bool,
    offset: i64,
    line: u64,
}

impl Planner<'_> {
    fn visit(&mut self, parent: &Entry, scope: &Scope) {
        for entry in self.info.children(parent) {
            match (entry.tag, entry.code.clone()) {
                (Some(gimli::DW_TAG_namespace), _) => self.visit(entry, scope),
                (Some(gimli::DW_TAG_subprogram), Some(code)) if is_named_function(entry) => {
                    let name = entry.name.split('<').next().unwrap_or_default();
                    self.lines.push(format!("F {} {} {name}\n", code.start, code.end));
                    self.functions += 1;
                    let (function, frame_base) = (self.functions, entry.frame_base);
                    self.visit(entry, &Scope { function, frame_base, code });
                }
                (Some(gimli::DW_TAG_lexical_block), Some(code)) => {
                    self.visit(entry, &Scope { code, ..*scope });
                }
                (Some(gimli::DW_TAG_variable | gimli::DW_TAG_formal_parameter), _) => {
                    self.variable(entry, scope);
                }
                _ => {}
            }
        }
    }

    fn variable(&mut self, entry: &Entry, scope: &Scope) -> Option<()> {
        let line = entry.line.or((entry.name == "this").then_some(0))?;
        let outside = Scope::default();
        let (scope, address, is_indirect) = match entry.location? {
            Location::Static(address) => (&outside, address.cast_signed(), false),
            Location::Local { offset, is_indirect } if FINDS_LOCALS => {
                (scope, offset + scope.frame_base, is_indirect)
            }
            Location::Local { .. } => return None,
        };
        let mut home = Home { scope, address, is_indirect, offset: 0, line };
        let mut ty = self.info.type_of(entry).filter(|_| !entry.name.is_empty())?;
        if ty.tag == Some(gimli::DW_TAG_pointer_type) {
            match self.info.type_of(ty).filter(|target| is_own_record(target)) {
                Some(record) if !is_indirect => (ty, home.is_indirect) = (record, true),
                // What a parameter points to is watched under its owner's name.
                _ if entry.tag == Some(gimli::DW_TAG_formal_parameter) => return None,
                _ => {}
            }
        }
        self.add(&entry.name, ty, home);
        Some(())
    }

    /// Each member of an object counts as a variable, such as `game.board`.
    fn add(&mut self, name: &str, ty: &Entry, home: Home<'_>) {
        let Home { scope, address, is_indirect, offset, line } = home;
        if is_own_record(ty) {
            for (at, member) in members(self.info, ty) {
                if let Some(ty) = self.info.type_of(member) {
                    let home = Home { offset: offset + at, ..home };
                    self.add(&format!("{name}.{}", member.name), ty, home);
                }
            }
        } else if let Some(shape) = self.shapes.of(ty, scope.frame_base) {
            let Scope { function, code: Range { start, end }, .. } = scope;
            let hop = u8::from(is_indirect);
            self.lines.push(format!(
                "V {function} {shape} {address} {hop} {offset} {start} {end} {line} {name}\n"
            ));
        }
    }
}

/// Operators, destructors and lambdas are part of the line that uses them.
fn is_named_function(function: &Entry) -> bool {
    let is_operator = function
        .name
        .strip_prefix("operator")
        .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'));
    function.line.is_some()
        && !function.name.is_empty()
        && !is_operator
        && !function.name.starts_with('~')
}
