//! The solution that speed is measured against: a plain list, and one pass over it for each wave.
//!
//! It is what a careful contestant writes, so it trusts its input and shares no code with the solver.

/// The answer to the case in `text`.
pub fn answer(text: &str) -> u64 {
    let mut numbers = Numbers(text.as_bytes().iter());
    let (size, spells) = (numbers.next(), numbers.next());
    let grid: Vec<u32> = (0..size * size).map(|_| numbers.next() as u32).collect();
    let mut line = unroll(&grid, size);
    let mut spare = line.clone();
    let mut length = line.len();
    let mut score = 0;
    for _ in 0..spells {
        let (direction, distance) = (numbers.next(), numbers.next());
        let eighths = [7, 3, 1, 5][direction - 1];
        for ring in 1..=distance {
            line[4 * ring * (ring - 1) + eighths * ring - 1] = 0;
        }
        loop {
            length = slide(&mut line[..length]);
            match explode(&mut line[..length]) {
                0 => break,
                points => score += points,
            }
        }
        length = regroup(&line[..length], &mut spare);
        std::mem::swap(&mut line, &mut spare);
    }
    score
}

fn unroll(grid: &[u32], size: usize) -> Vec<u32> {
    let down = size.cast_signed();
    let mut line = Vec::with_capacity(grid.len());
    let mut index = grid.len() / 2;
    for (leg, step) in [-1, down, 1, -down].into_iter().cycle().take(2 * size - 1).enumerate() {
        for _ in 0..(leg / 2 + 1).min(size - 1) {
            index = index.wrapping_add_signed(step);
            line.push(grid[index]);
        }
    }
    line
}

/// Closes the gaps, and returns the new length.
fn slide(line: &mut [u32]) -> usize {
    let mut kept = 0;
    for index in 0..line.len() {
        if line[index] != 0 {
            line[kept] = line[index];
            kept += 1;
        }
    }
    kept
}

/// Empties the long groups, and returns their points.
fn explode(line: &mut [u32]) -> u64 {
    let mut points = 0;
    for group in line.chunk_by_mut(|a, b| a == b) {
        if group.len() >= 4 {
            points += u64::from(group[0]) * group.len() as u64;
            group.fill(0);
        }
    }
    points
}

/// Fills `next` with sizes and colours, and returns its length.
fn regroup(line: &[u32], next: &mut [u32]) -> usize {
    let mut length = 0;
    for (pair, group) in next.as_chunks_mut().0.iter_mut().zip(line.chunk_by(|a, b| a == b)) {
        *pair = [group.len() as u32, group[0]];
        length += 2;
    }
    length
}

/// Numbers with one byte of white space after each.
struct Numbers<'a>(std::slice::Iter<'a, u8>);

impl Numbers<'_> {
    fn next(&mut self) -> usize {
        let digits = self.0.by_ref().take_while(|byte| byte.is_ascii_digit());
        digits.fold(0, |number, digit| 10 * number + usize::from(digit - b'0'))
    }
}
