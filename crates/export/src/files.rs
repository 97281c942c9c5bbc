//! A package in memory, before it becomes a folder or an archive.

use std::collections::BTreeMap;

use serde_json::Value;
use uuid::Uuid;

/// Contents by relative, `/`-separated path. Kept in order, so that equal trees give equal bytes.
#[derive(Clone, Default, PartialEq)]
pub struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub(crate) fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        let replaced = self.0.insert(path.into(), content.into());
        debug_assert!(replaced.is_none(), "two files of a package share a path");
    }

    pub(crate) fn add_yaml(&mut self, path: impl Into<String>, content: &Value) {
        self.add(path, yaml(content));
    }

    /// Sets the content at `path`, whether there was any or not.
    pub fn replace(&mut self, path: String, content: impl Into<Vec<u8>>) {
        self.0.insert(path, content.into());
    }

    /// Removes the file at `path`, if there is one.
    pub fn remove(&mut self, path: &str) {
        self.0.remove(path);
    }

    /// The content at `path`.
    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.0.get(path).map(Vec::as_slice)
    }

    /// Each path.
    pub fn paths(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.keys().map(String::as_str)
    }

    /// The same files inside `folder`.
    pub fn below(self, folder: &str) -> Self {
        Self(self.0.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect())
    }

    /// Each path with its content.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, content)| (path.as_str(), content.as_slice()))
    }
}

pub(crate) fn yaml(content: &Value) -> String {
    serde_saphyr::to_string(content).expect("YAML can say all that JSON can")
}

/// A short name for `content`, the same on every machine.
pub fn fingerprint(content: impl AsRef<[u8]>) -> Uuid {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, content.as_ref())
}
