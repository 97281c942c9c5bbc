//! The development tasks.

fn main() {}
