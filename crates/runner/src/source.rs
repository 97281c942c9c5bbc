//! The files of a person's program, and which of them belong together.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

use crate::language::{Language, Outline};

/// Of more files than this, the rest are not looked at.
const MAX_FILES: usize = 256;

/// A source or a header, in memory.
#[derive(Clone, Debug)]
pub struct SourceFile {
    name: String,
    text: Arc<str>,
    outline: Arc<Outline>,
    /// The bytes as they came.
    saved: Arc<[u8]>,
}

/// All that one program is built from.
#[derive(Clone, Debug)]
pub(crate) struct Sources {
    pub(crate) main: SourceFile,
    /// The files that a source names, and that the compiler or interpreter will look for itself.
    pub(crate) imported: Vec<SourceFile>,
    /// The files that the compiler must be given.
    pub(crate) linked: Vec<SourceFile>,
}

impl SourceFile {
    /// The file at the relative path `name`, however it was encoded and whatever ends its lines.
    pub fn new(name: &str, bytes: &[u8]) -> Self {
        let text = blizzard_core::decode(bytes).replace("\r\n", "\n").replace('\r', "\n");
        let outline = Outline::of(name.as_ref(), &text).into();
        Self { name: name.to_owned(), text: text.into(), outline, saved: bytes.into() }
    }

    /// Its path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its text, with LF for every line end.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The bytes that it was read from.
    pub fn saved(&self) -> &[u8] {
        &self.saved
    }

    /// The language that its extension stands for. A header has none.
    pub fn language(&self) -> Option<Language> {
        Language::of(self.name.as_ref())
    }

    /// Whether a program seems to start here: it has a `main`, or it is a script whose top level
    /// does more than define and assign.
    pub fn is_entry_point(&self) -> bool {
        self.language().is_some() && self.outline.is_entry_point
    }

    /// Those of `files` that it needs, directly or not: the ones that it includes or imports, and
    /// the ones that define the functions and classes that it uses.
    pub fn pulls_in<'a>(&self, files: &'a [Self]) -> Vec<&'a Self> {
        let Needed { imported, linked } = Needed::by(self, files);
        [imported, linked].concat()
    }

    /// The last part of its path.
    pub fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    /// All of its path before that.
    pub(crate) fn folder(&self) -> &str {
        &self.name[..self.name.len() - self.file_name().len()]
    }

    fn can_link(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.language(), other.language());
        let suits = ours == theirs || (ours, theirs) == (Some(Language::Cpp), Some(Language::C));
        suits && !other.outline.defines.contains("main")
    }
}

impl Sources {
    /// `main`, with those of `files` that it needs.
    pub(crate) fn gather(main: &SourceFile, files: &[SourceFile]) -> Self {
        let Needed { imported, linked } = Needed::by(main, files);
        let [imported, linked] = [imported, linked].map(|it| it.into_iter().cloned().collect());
        Self { main: main.clone(), imported, linked }
    }

    /// The same files, but with `text` in the main one.
    pub(crate) fn with_main_text(&self, text: &str) -> Self {
        Self { main: SourceFile { text: text.into(), ..self.main.clone() }, ..self.clone() }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &SourceFile> {
        [&self.main].into_iter().chain(&self.imported).chain(&self.linked)
    }
}

#[derive(Default)]
struct Needed<'a> {
    imported: Vec<&'a SourceFile>,
    linked: Vec<&'a SourceFile>,
}

impl<'a> Needed<'a> {
    fn by(main: &SourceFile, files: &'a [SourceFile]) -> Self {
        let mut spare: Vec<_> =
            files.iter().take(MAX_FILES).filter(|file| file.name != main.name).collect();
        // Where several define a name, one near the main file is likelier than a draft elsewhere.
        spare.sort_by_key(|file| {
            let shared = file.folder().split('/').zip(main.folder().split('/'));
            let nearness = shared.take_while(|(ours, theirs)| ours == theirs).count();
            (file.is_entry_point(), Reverse(nearness), file.name.len(), file.name())
        });
        let mut definers = HashMap::new();
        for &file in spare.iter().filter(|file| main.can_link(file)).rev() {
            definers.extend(file.outline.defines.iter().map(|name| (name, file)));
        }

        let mut needed = Self::default();
        let (mut unread, mut defined, mut used) = (vec![main], HashSet::new(), Vec::new());
        loop {
            // Imports come first, since they may define what is used.
            while let Some(SourceFile { outline, .. }) = unread.pop() {
                defined.extend(&outline.defines);
                used.extend(&outline.uses);
                for file in spare.extract_if(.., |file| outline.imports(Path::new(&file.name))) {
                    needed.imported.push(file);
                    unread.push(file);
                }
            }
            let Some(name) = used.pop() else { return needed };
            if let Some(&file) = definers.get(name).filter(|_| !defined.contains(name)) {
                spare.retain(|other| other.name != file.name);
                needed.linked.push(file);
                unread.push(file);
            }
        }
    }
}
