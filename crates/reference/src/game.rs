//! The four steps of a spell.

use blizzard_core::{Board, Case, Spell};

use crate::{Position, spiral};

const EMPTY: u8 = 0;

/// The sum of the colours of all the marbles that explode in `case`.
pub fn answer(case: &Case) -> u64 {
    let mut game = Game::new(case.board());
    for &spell in case.spells() {
        game.cast(spell);
    }
    game.score()
}

/// A grid on which spells are cast one at a time.
#[derive(Clone, Debug)]
pub struct Game {
    grid: Vec<Vec<u8>>,
    spiral: Vec<Position>,
    exploded: [u64; 3],
    overflowed: u64,
}

/// A step of a spell. Their order is ice, slide, any number of wave and slide, regroup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The marbles under the ice are destroyed.
    Ice,
    /// The marbles close up towards the shark.
    Slide,
    /// All groups of four or more explode at once.
    Wave,
    /// Each group becomes its size and its colour.
    Regroup,
}

/// A maximal stretch of marbles of one colour in consecutively numbered cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The number of its first cell, from 1.
    pub first_cell: usize,
    /// How many marbles it has.
    pub size: usize,
    /// 1, 2 or 3.
    pub colour: u8,
}

impl Game {
    /// The game before its first spell.
    pub fn new(board: &Board) -> Self {
        Self {
            grid: board.rows().map(<[u8]>::to_vec).collect(),
            spiral: spiral(board.size()),
            exploded: [0; 3],
            overflowed: 0,
        }
    }

    /// Casts one spell.
    ///
    /// # Panics
    ///
    /// If the ice leaves the board, which no spell of the board's own [`Case`] does.
    pub fn cast(&mut self, spell: Spell) {
        self.cast_watched(spell, |_, _| {});
    }

    /// Casts one spell like [`cast`](Self::cast), and shows `watch` the game after each phase.
    pub fn cast_watched(&mut self, spell: Spell, mut watch: impl FnMut(Phase, &Self)) {
        self.ice(spell);
        watch(Phase::Ice, self);
        self.slide();
        watch(Phase::Slide, self);
        while self.wave() {
            watch(Phase::Wave, self);
            self.slide();
            watch(Phase::Slide, self);
        }
        self.regroup();
        watch(Phase::Regroup, self);
    }

    /// The marbles at distance 1 to s are destroyed, and score nothing.
    fn ice(&mut self, spell: Spell) {
        for position in self.under_ice(spell) {
            self.put(position, EMPTY);
        }
    }

    /// Each marble moves to the lowest-numbered cell that is free.
    fn slide(&mut self) {
        let mut free = 1;
        for cell in 1..=self.last_cell() {
            let marble = self.cell(cell);
            if marble != EMPTY {
                self.set_cell(cell, EMPTY);
                self.set_cell(free, marble);
                free += 1;
            }
        }
    }

    /// Every group of four or more explodes. Tells whether there was one.
    fn wave(&mut self) -> bool {
        let mut exploding = self.groups();
        exploding.retain(|group| group.size >= 4);
        for group in &exploding {
            for cell in group.first_cell..group.first_cell + group.size {
                self.set_cell(cell, EMPTY);
                self.exploded[usize::from(group.colour) - 1] += 1;
            }
        }
        !exploding.is_empty()
    }

    /// Each group becomes two marbles, its size and its colour; those that do not fit are lost.
    fn regroup(&mut self) {
        let mut marbles = Vec::new();
        for group in self.groups() {
            marbles.push(group.size as u8);
            marbles.push(group.colour);
        }
        let mut marbles = marbles.into_iter();
        for cell in 1..=self.last_cell() {
            self.set_cell(cell, marbles.next().unwrap_or(EMPTY));
        }
        self.overflowed += marbles.len() as u64;
    }

    /// The groups, from the shark outwards.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        let mut previous = EMPTY;
        for cell in 1..=self.last_cell() {
            let colour = self.cell(cell);
            match groups.last_mut() {
                _ if colour == EMPTY => {}
                Some(group) if colour == previous => group.size += 1,
                _ => groups.push(Group { first_cell: cell, size: 1, colour }),
            }
            previous = colour;
        }
        groups
    }

    /// Where the ice of `spell` falls, nearest first.
    fn under_ice(&self, spell: Spell) -> Vec<Position> {
        let shark = Position::shark(self.grid.len());
        (1..=spell.distance).map(|distance| shark.moved(spell.direction, distance)).collect()
    }

    /// The rows from top to bottom, with 0 for an empty cell and for the shark.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.grid.iter().map(Vec::as_slice)
    }

    /// The cells 1 to N² − 1, empty ones included.
    pub fn line(&self) -> Vec<u8> {
        (1..=self.last_cell()).map(|cell| self.cell(cell)).collect()
    }

    /// How many marbles of colour 1, 2 and 3 have exploded.
    pub fn exploded(&self) -> [u64; 3] {
        self.exploded
    }

    /// The sum of the colours of the marbles that have exploded.
    pub fn score(&self) -> u64 {
        self.exploded[0] + 2 * self.exploded[1] + 3 * self.exploded[2]
    }

    /// How many marbles regrouping has pushed past the last cell.
    pub fn overflowed(&self) -> u64 {
        self.overflowed
    }

    fn last_cell(&self) -> usize {
        self.spiral.len()
    }

    fn cell(&self, number: usize) -> u8 {
        let Position { row, column } = self.spiral[number - 1];
        self.grid[row][column]
    }

    fn set_cell(&mut self, number: usize, content: u8) {
        self.put(self.spiral[number - 1], content);
    }

    fn put(&mut self, Position { row, column }: Position, content: u8) {
        self.grid[row][column] = content;
    }
}
