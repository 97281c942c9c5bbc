//! The corridor from the shark to the top-left corner.

/// Calls `visit` with the row-major index of cell 1, 2, … N² − 1.
#[inline]
pub(crate) fn walk(size: usize, mut visit: impl FnMut(usize)) {
    let centre = size / 2;
    for ring in 1..=centre {
        let (near, far) = (centre - ring, centre + ring);
        (near + 1..=far).for_each(|row| visit(row * size + near));
        (near + 1..=far).for_each(|column| visit(far * size + column));
        (near..far).rev().for_each(|row| visit(row * size + far));
        (near..far).rev().for_each(|column| visit(near * size + column));
    }
}
