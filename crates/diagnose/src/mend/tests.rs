//! Edits of small sources.
