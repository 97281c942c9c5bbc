//! The corridor from the shark to the top-left corner.

/// The cells 1, 2, … N² − 1 of a grid that is stored by rows.
pub(crate) fn unroll<T: Copy>(by_rows: &[T], size: usize) -> Vec<T> {
    let mut line = Vec::with_capacity(by_rows.len());
    let centre = size / 2;
    for ring in 1..=centre {
        let (near, far) = (centre - ring, centre + ring);
        let rows_from = |row: usize| by_rows[row * size..][..2 * ring * size].chunks_exact(size);
        line.extend(rows_from(near + 1).map(|row| row[near]));
        line.extend(&by_rows[far * size..][near + 1..=far]);
        line.extend(rows_from(near).rev().map(|row| row[far]));
        line.extend(by_rows[near * size..][near..far].iter().rev());
    }
    line
}

/// Where the cells 1, 2, … N² − 1 lie in a grid that is stored by rows.
pub(crate) fn indices(size: usize) -> impl Iterator<Item = usize> {
    let by_rows: Vec<u32> = (0..(size * size) as u32).collect();
    unroll(&by_rows, size).into_iter().map(|index| index as usize)
}
