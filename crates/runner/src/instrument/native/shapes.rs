//! How types that hold integers lie in memory, in the terms of `watch.c`.

use gimli::{DW_TAG_inheritance, DW_TAG_member, DW_TAG_template_type_parameter};

use super::dwarf::{DebugInfo, Entry, Length};

/// Lists within lists go no deeper than this.
const MAX_NESTING: usize = 3;

/// The letter is the plan's. The containers are those of libstdc++.
#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Kind {
    Integer = b'I',
    /// Of `a` items.
    Array = b'A',
    /// Of `b` more items than the number at `a` in the frame.
    VariableArray = b'V',
    /// Of `a` members, whose shapes start at `item`. `b` tells that all are integers.
    Record = b'R',
    /// At the offset `a`.
    Member = b'M',
    /// To a whole block of the heap.
    Pointer = b'P',
    Vector = b'E',
    String = b'C',
    Deque = b'D',
    List = b'L',
}

#[derive(Clone, Copy, PartialEq)]
struct Shape {
    kind: Kind,
    size: i64,
    item: usize,
    a: i64,
    b: i64,
}

/// The shapes met so far, which name each other by their indices.
pub(super) struct Shapes<'a> {
    info: &'a DebugInfo,
    shapes: Vec<Shape>,
}

impl<'a> Shapes<'a> {
    pub(super) fn new(info: &'a DebugInfo) -> Self {
        Self { info, shapes: Vec::new() }
    }

    /// The index of the shape of `ty`, if it holds integers.
    pub(super) fn of(&mut self, ty: &Entry, frame_base: i64) -> Option<usize> {
        self.nested(ty, frame_base, 0)
    }

    /// Their lines in the plan.
    pub(super) fn lines(&self) -> impl Iterator<Item = String> {
        self.shapes.iter().map(|&Shape { kind, size, item, a, b }| {
            format!("S {} {size} {item} {a} {b}\n", char::from(kind as u8))
        })
    }

    fn nested(&mut self, ty: &Entry, frame_base: i64, nesting: usize) -> Option<usize> {
        let info = self.info;
        let mut item = |of: &Entry| {
            let ty = info.type_of(of).filter(|_| nesting < MAX_NESTING)?;
            self.nested(ty, frame_base, nesting + 1)
        };
        let mut container = |kind| {
            let is_item = |child: &&Entry| child.tag == Some(DW_TAG_template_type_parameter);
            Some((kind, item(info.children(ty).find(is_item)?)?))
        };
        let template = ty.name.split_once('<').filter(|_| ty.line.is_none()).unzip().0;
        let (kind, item) = match (ty.tag?, template) {
            (gimli::DW_TAG_base_type | gimli::DW_TAG_enumeration_type, _) if !ty.is_float => {
                return Some(self.add(Kind::Integer, ty.size.min(8), 0, 0, 0));
            }
            (gimli::DW_TAG_pointer_type, _) => {
                let item = item(ty)?;
                return Some(self.add(Kind::Pointer, 8, item, 0, 0));
            }
            (gimli::DW_TAG_array_type, _) => {
                let item = item(ty)?;
                let lengths: Vec<_> = info.children(ty).map(|range| range.length).collect();
                return lengths.into_iter().rev().try_fold(item, |item, length| match length? {
                    Length::Fixed(count) => Some(self.add(Kind::Array, 0, item, count, 0)),
                    Length::After(at) => {
                        Some(self.add(Kind::VariableArray, 0, item, at + frame_base, 1))
                    }
                });
            }
            (_, Some("basic_string")) => {
                let letter = self.add(Kind::Integer, 1, 0, 0, 0);
                return Some(self.add(Kind::String, 32, letter, 0, 0));
            }
            (_, Some("vector")) if !ty.name.starts_with("vector<bool") => container(Kind::Vector)?,
            (_, Some("deque")) => container(Kind::Deque)?,
            (_, Some("list")) => container(Kind::List)?,
            (_, Some("queue" | "stack" | "array")) => {
                let (_, inner) = *members(info, ty).first()?;
                return self.nested(info.type_of(inner)?, frame_base, nesting);
            }
            (_, Some("pair" | "tuple")) => return self.record(ty, nesting),
            _ if is_own_record(ty) => return self.record(ty, nesting),
            _ => return None,
        };
        Some(self.add(kind, ty.size, item, 0, 0))
    }

    fn record(&mut self, ty: &Entry, nesting: usize) -> Option<usize> {
        let info = self.info;
        let shaped = members(info, ty).into_iter().filter_map(|(offset, member)| {
            let ty = info.type_of(member).filter(|_| nesting < MAX_NESTING)?;
            let item = self.nested(ty, 0, nesting + 1)?;
            Some(Shape { kind: Kind::Member, size: 0, item, a: offset, b: 0 })
        });
        let members: Vec<_> = shaped.collect();
        let is_flat = members.iter().all(|member| self.shapes[member.item].kind == Kind::Integer);
        let (first, count) = (self.shapes.len(), members.len() as i64);
        self.shapes.extend(members);
        (count > 0).then(|| self.add(Kind::Record, ty.size, first, count, is_flat.into()))
    }

    fn add(&mut self, kind: Kind, size: i64, item: usize, a: i64, b: i64) -> usize {
        self.shapes.push(Shape { kind, size, item, a, b });
        self.shapes.len() - 1
    }
}

/// Whether `ty` is a struct or a class of the program's.
pub(super) fn is_own_record(ty: &Entry) -> bool {
    let is_record = matches!(ty.tag, Some(gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type));
    is_record && ty.line.is_some()
}

/// The members of a record, inherited ones too, each with its offset.
pub(super) fn members<'a>(info: &'a DebugInfo, record: &'a Entry) -> Vec<(i64, &'a Entry)> {
    let mut found = Vec::new();
    for child in info.children(record) {
        match (child.tag, child.offset, info.type_of(child)) {
            (Some(tag), Some(at), _) if tag == DW_TAG_member => found.push((at, child)),
            (Some(tag), Some(at), Some(base)) if tag == DW_TAG_inheritance => {
                found.extend(members(info, base).into_iter().map(|(inner, m)| (at + inner, m)));
            }
            _ => {}
        }
    }
    found
}
