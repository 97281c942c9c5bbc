//! The debug information of a program's own source, as plain data.

use std::collections::HashMap;
use std::ops::Range;

use gimli::{AttributeValue, DwTag, EndianSlice, NativeEndian, Operation};
use object::{Object, ObjectSection};

type Reader<'a> = EndianSlice<'a, NativeEndian>;
type Unit<'a> = gimli::UnitRef<'a, Reader<'a>>;

/// The entries by their offsets, and the line table.
#[derive(Default)]
pub(super) struct DebugInfo {
    entries: HashMap<usize, Entry>,
    pub(super) root: usize,
    /// Each address at which a line of the source starts, in order. 0 stands for other files.
    pub(super) lines: Vec<(u64, u64)>,
}

/// A type, a function, a block, a variable or a part of one of these.
#[derive(Default)]
pub(super) struct Entry {
    pub(super) tag: Option<DwTag>,
    pub(super) name: String,
    /// The line that declares it, if the source does.
    pub(super) line: Option<u64>,
    pub(super) ty: Option<usize>,
    pub(super) size: i64,
    pub(super) is_float: bool,
    /// A member's place in its record.
    pub(super) offset: Option<i64>,
    pub(super) length: Option<Length>,
    pub(super) location: Option<Location>,
    /// Its longest stretch of code. The others only clean up after exceptions.
    pub(super) code: Option<Range<u64>>,
    /// From a function's frame pointer to the address that its locals count from.
    pub(super) frame_base: i64,
    children: Vec<usize>,
    origin: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Length {
    Fixed(i64),
    /// One more than the number at this place in the frame.
    After(i64),
}

#[derive(Clone, Copy)]
pub(super) enum Location {
    Static(u64),
    Local { offset: i64, is_indirect: bool },
}

impl DebugInfo {
    /// What `executable` says about the source at `path`.
    pub(super) fn read(executable: &[u8], path: &str) -> Option<Self> {
        let file = object::File::parse(executable).ok()?;
        let section = |id: gimli::SectionId| {
            let data = file.section_by_name(id.name()).map_or(Ok(&[][..]), |found| found.data());
            data.map(|data| EndianSlice::new(data, NativeEndian))
        };
        let dwarf = gimli::Dwarf::load(section).ok()?;
        let mut headers = dwarf.units();
        let unit = std::iter::from_fn(|| dwarf.unit(headers.next().ok()??).ok())
            .find(|unit| unit.name.is_some_and(|name| name.slice() == path.as_bytes()))?;
        Self::of_unit(unit.unit_ref(&dwarf)).ok()
    }

    pub(super) fn entry(&self, offset: usize) -> &Entry {
        &self.entries[&offset]
    }

    pub(super) fn children<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a Entry> {
        entry.children.iter().map(|&child| self.entry(child))
    }

    /// The type of `entry`, without aliases and qualifiers.
    pub(super) fn type_of(&self, entry: &Entry) -> Option<&Entry> {
        let ty = self.entries.get(&entry.ty?)?;
        match ty.tag? {
            gimli::DW_TAG_typedef | gimli::DW_TAG_const_type | gimli::DW_TAG_volatile_type => {
                self.type_of(ty)
            }
            _ => Some(ty),
        }
    }

    fn of_unit(unit: Unit<'_>) -> gimli::Result<Self> {
        let mut info = Self::default();
        let mut parents: Vec<usize> = Vec::new();
        let (mut cursor, mut depth) = (unit.entries(), 0);
        while let Some((descent, raw)) = cursor.next_dfs()? {
            depth += descent;
            parents.truncate(depth.unsigned_abs());
            let offset = raw.offset().0;
            match parents.last().and_then(|parent| info.entries.get_mut(parent)) {
                Some(parent) => parent.children.push(offset),
                None => info.root = offset,
            }
            parents.push(offset);
            info.entries.insert(offset, Entry::read(unit, raw)?);
        }
        info.inherit_from_declarations();
        if let Some(program) = unit.line_program.clone() {
            let mut rows = program.rows();
            while let Some((_, row)) = rows.next_row()? {
                let is_ours = !row.end_sequence() && is_source(unit, row.file_index());
                let line = row.line().filter(|_| is_ours).map_or(0, u64::from);
                info.lines.push((row.address(), line));
            }
        }
        // A sequence may end just where the next starts.
        info.lines.sort_by_key(|&(address, line)| (address, line != 0));
        info.lines.dedup_by_key(|&mut (_, line)| line);
        Ok(info)
    }

    /// A definition leaves out what its declaration has said.
    fn inherit_from_declarations(&mut self) {
        let defined = self.entries.iter().filter(|(_, entry)| entry.origin.is_some());
        for offset in defined.map(|(&offset, _)| offset).collect::<Vec<_>>() {
            let mut entry = self.entries.remove(&offset).unwrap_or_default();
            while let Some(origin) = entry.origin.and_then(|origin| self.entries.get(&origin)) {
                if entry.name.is_empty() {
                    entry.name.clone_from(&origin.name);
                }
                (entry.line, entry.ty) = (entry.line.or(origin.line), entry.ty.or(origin.ty));
                entry.origin = origin.origin;
            }
            self.entries.insert(offset, entry);
        }
    }
}

impl Entry {
    fn read<'a>(
        unit: Unit<'a>,
        raw: &gimli::DebuggingInformationEntry<'_, '_, Reader<'a>>,
    ) -> gimli::Result<Self> {
        let mut entry = Self { tag: Some(raw.tag()), ..Self::default() };
        let mut is_ours = false;
        let mut attributes = raw.attrs();
        while let Some(attribute) = attributes.next()? {
            let number = attribute.udata_value().map(u64::cast_signed);
            match (attribute.name(), attribute.value()) {
                (gimli::DW_AT_name, name) => {
                    entry.name = unit.attr_string(name)?.to_string_lossy().into_owned();
                }
                (gimli::DW_AT_decl_file, AttributeValue::FileIndex(file)) => {
                    is_ours = is_source(unit, file);
                }
                (gimli::DW_AT_decl_line, _) => entry.line = attribute.udata_value(),
                (gimli::DW_AT_type, AttributeValue::UnitRef(ty)) => entry.ty = Some(ty.0),
                (
                    gimli::DW_AT_specification | gimli::DW_AT_abstract_origin,
                    AttributeValue::UnitRef(origin),
                ) => entry.origin = Some(origin.0),
                (gimli::DW_AT_byte_size, _) => entry.size = number.unwrap_or(0),
                (gimli::DW_AT_encoding, AttributeValue::Encoding(encoding)) => {
                    entry.is_float = encoding == gimli::DW_ATE_float;
                }
                (gimli::DW_AT_data_member_location, _) => entry.offset = number,
                (gimli::DW_AT_count, _) => entry.length = number.map(Length::Fixed),
                (gimli::DW_AT_upper_bound, bound) => {
                    entry.length = match location(unit, bound) {
                        Some(Location::Local { offset, .. }) => Some(Length::After(offset)),
                        _ => number.map(|last| Length::Fixed(last.saturating_add(1))),
                    };
                }
                (gimli::DW_AT_location, value) => entry.location = location(unit, value),
                (gimli::DW_AT_frame_base, AttributeValue::Exprloc(base)) => {
                    // GCC counts from before the return address and the saved frame pointer.
                    let is_call_frame = base.0.first() == Some(&gimli::DW_OP_call_frame_cfa.0);
                    entry.frame_base = if is_call_frame { 16 } else { 0 };
                }
                _ => {}
            }
        }
        entry.line = entry.line.filter(|_| is_ours);
        let mut ranges = unit.die_ranges(raw)?;
        let ranges = std::iter::from_fn(|| ranges.next().ok()?).map(|code| code.begin..code.end);
        entry.code = ranges.max_by_key(|code| code.end.saturating_sub(code.start));
        Ok(entry)
    }
}

fn is_source(unit: Unit<'_>, file: u64) -> bool {
    let file = unit.line_program.as_ref().and_then(|program| program.header().file(file));
    let path = file.and_then(|file| unit.attr_string(file.path_name()).ok());
    // Its folder is often listed apart from its name.
    let [name, ours] = [path, unit.name].map(|path| path?.slice().rsplit(|&b| b == b'/').next());
    name == ours
}

/// The only kinds of location that code without optimisation has.
fn location(unit: Unit<'_>, value: AttributeValue<Reader<'_>>) -> Option<Location> {
    let mut operations = value.exprloc_value()?.operations(unit.encoding());
    match (operations.next().ok()??, operations.next().ok()?) {
        (Operation::Address { address }, None) => Some(Location::Static(address)),
        (Operation::FrameOffset { offset }, next @ (None | Some(Operation::Deref { .. }))) => {
            Some(Location::Local { offset, is_indirect: next.is_some() })
        }
        _ => None,
    }
}
