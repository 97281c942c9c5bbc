//! `judge stress`.
