//! The marbles in spiral order. Exploding and regrouping both start from the list of groups.

use std::io::Read;

/// The legs go left, down, right, up, and are 1, 1, 2, 2, 3, ... long.
fn unroll(n: usize, grid: &[usize]) -> Vec<usize> {
    let mut place = n * n / 2;
    let legs = (0..).flat_map(|leg| vec![leg % 4; leg / 2 + 1]);
    legs.take(n * n - 1)
        .map(|heading| {
            place = match heading {
                0 => place - 1,
                1 => place + n,
                2 => place + 1,
                _ => place - n,
            };
            grid[place]
        })
        .collect()
}

/// Each group's size and colour, once the marbles have slid over the empty cells.
fn groups(line: &[usize]) -> Vec<(usize, usize)> {
    let mut groups: Vec<(usize, usize)> = Vec::new();
    for &marble in line.iter().filter(|&&marble| marble != 0) {
        match groups.last_mut() {
            Some((size, colour)) if *colour == marble => *size += 1,
            _ => groups.push((1, marble)),
        }
    }
    groups
}

/// One wave, and its points.
fn explode(line: &mut Vec<usize>) -> usize {
    let mut points = 0;
    for (size, colour) in groups(&std::mem::take(line)) {
        if size >= 4 {
            points += size * colour;
        } else {
            line.resize(line.len() + size, colour);
        }
    }
    points
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let n = numbers[0];
    let (grid, spells) = numbers[2..].split_at(n * n);
    let mut line = unroll(n, grid);
    let mut score = 0;
    for spell in spells.chunks(2) {
        for k in 1..=spell[1] {
            let cell = 4 * k * k - 3 * k + [6, 2, 0, 4][spell[0] - 1] * k;
            if let Some(marble) = line.get_mut(cell - 1) {
                *marble = 0;
            }
        }
        while let points @ 1.. = explode(&mut line) {
            score += points;
        }
        line = groups(&line).into_iter().flat_map(|(size, colour)| [size, colour]).collect();
        line.truncate(n * n - 1);
    }
    println!("{score}");
}
