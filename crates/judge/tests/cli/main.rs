//! The commands, run as their users run them.

mod audit;
mod compare;
mod explain;
mod export;
mod generate;
mod grade;
mod help;
mod json;
mod korean;
mod long_work;
mod mend;
mod place;
mod programs;
mod readme;
mod solve;
mod stress;
mod support;
mod test_sets;
mod validate;
