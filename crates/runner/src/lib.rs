//! Builds a source file and runs it, measured, limited and confined.
