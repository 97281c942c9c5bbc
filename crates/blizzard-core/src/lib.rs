//! Cases and a bit-parallel solver for Baekjoon 21611, Wizard Shark and Blizzard.
