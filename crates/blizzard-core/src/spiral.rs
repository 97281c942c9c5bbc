//! The corridor from the shark to the top-left corner.

/// Fills `line` with the cells 1, 2, … N² − 1 of a grid that is stored by rows.
#[inline]
pub(crate) fn unroll<T: Copy>(by_rows: &[T], size: usize, mut line: &mut [T]) {
    for ring in 1..size / 2 + 1 {
        let (side, corner) = (2 * ring, (size / 2 - ring) * (size + 1));
        let mut next_side = || line.split_off_mut(..side).expect("the line has N² − 1 cells");
        let (left, bottom, right, top) = (next_side(), next_side(), next_side(), next_side());
        let (first_row, mut rest) = by_rows[corner..].split_at(side);
        let last_row = &by_rows[corner + side * size + 1..][..side];
        bottom.copy_from_slice(last_row);
        top.iter_mut().zip(first_row.iter().rev()).for_each(|(to, &from)| *to = from);
        // From a row's cell on the right side, the next row's on the left is always equally far.
        let rights = right.as_rchunks_mut().1.iter_mut().rev();
        for (left, right) in left.as_chunks_mut().0.iter_mut().zip(rights) {
            let rows = rest.split_off(..2 * size).expect("the grid has N rows");
            *left = [rows[size - side], rows[2 * size - side]];
            *right = [rows[size], rows[0]];
        }
    }
}

/// Where the cells 1, 2, … N² − 1 lie in a grid that is stored by rows.
pub(crate) fn indices(size: usize) -> impl Iterator<Item = usize> {
    let by_rows: Vec<u32> = (0..(size * size) as u32).collect();
    let mut line = vec![0; by_rows.len() - 1];
    unroll(&by_rows, size, &mut line);
    line.into_iter().map(|index| index as usize)
}
