//! Case shapes, models of known mistakes, a test suite and a shrinker for Baekjoon 21611.
