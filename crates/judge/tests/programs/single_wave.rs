//! A solution with the mistake `single-wave`, for tests that may use no compiler but Rust's.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let size = numbers[0];
    let (grid, spells) = numbers[2..].split_at(size * size);

    let steps = [-1, size as isize, 1, -(size as isize)];
    let walk = (0..).flat_map(|leg: usize| vec![steps[leg % 4]; leg / 2 + 1]);
    let mut at = size * size / 2;
    let mut line = Vec::new();
    for step in walk.take(size * size - 1) {
        at = at.wrapping_add_signed(step);
        line.push(grid[at]);
    }

    let mut score = 0;
    for spell in spells.chunks(2) {
        for k in 1..=spell[1] {
            let cell = 4 * k * k + [6, 2, 0, 4][spell[0] - 1] * k - 3 * k;
            if let Some(marble) = line.get_mut(cell - 1) {
                *marble = 0;
            }
        }
        line.retain(|&marble| marble != 0);
        let (gone, kept): (Vec<_>, Vec<_>) = line.chunk_by(usize::eq).partition(|g| g.len() >= 4);
        score += gone.concat().iter().sum::<usize>();
        let kept = kept.concat();
        let pairs = kept.chunk_by(usize::eq).flat_map(|group| [group.len().min(3), group[0]]);
        line = pairs.take(size * size - 1).collect();
    }
    println!("{score}");
}
