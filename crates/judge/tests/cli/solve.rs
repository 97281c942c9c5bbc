//! `judge solve`.
