//! A module for each command, with its `Args` and its `run`.

pub(crate) mod audit;
pub(crate) mod compare;
pub(crate) mod completions;
pub(crate) mod explain;
pub(crate) mod export;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod solve;
pub(crate) mod stress;
pub(crate) mod validate;
