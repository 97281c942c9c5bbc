//! `judge compare`.
