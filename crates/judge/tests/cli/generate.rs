//! `judge generate`.
