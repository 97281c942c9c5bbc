//! The rules of Baekjoon 21611 acted out literally on the grid, phase by phase.
