//! `judge audit`.
