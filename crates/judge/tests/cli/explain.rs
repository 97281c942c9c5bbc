//! `judge explain`.
