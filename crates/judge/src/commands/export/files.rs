//! A package in memory, before it becomes a folder or an archive.

use std::collections::BTreeMap;

use serde::Serialize;
use uuid::Uuid;

/// Contents by relative, `/`-separated path. Kept in order, so that equal trees give equal bytes.
#[derive(Default)]
pub(super) struct Files(BTreeMap<String, Vec<u8>>);

impl Files {
    pub(super) fn add(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        let replaced = self.0.insert(path.into(), content.into());
        debug_assert!(replaced.is_none(), "two files of a package share a path");
    }

    pub(super) fn add_yaml(
        &mut self,
        path: impl Into<String>,
        content: &impl Serialize,
    ) -> anyhow::Result<()> {
        self.add(path, serde_saphyr::to_string(content)?);
        Ok(())
    }

    /// The same files inside `folder`.
    pub(super) fn below(self, folder: &str) -> Self {
        Self(self.0.into_iter().map(|(path, bytes)| (format!("{folder}/{path}"), bytes)).collect())
    }

    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(path, content)| (path.as_str(), content.as_slice()))
    }

    pub(super) fn paths(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

/// A short name for `content`, the same on every machine.
pub(super) fn fingerprint(content: impl AsRef<[u8]>) -> Uuid {
    Uuid::new_v5(&Uuid::NAMESPACE_OID, content.as_ref())
}
