//! The commands, run as their users run them.

mod audit;
mod compare;
mod explain;
mod export;
mod generate;
mod grade;
mod grade_confinement;
mod grade_languages;
mod grade_support;
mod help;
mod readme;
mod solve;
mod stress;
mod support;
mod validate;
