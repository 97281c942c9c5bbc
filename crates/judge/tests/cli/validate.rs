//! `judge validate`.
