//! The rules on a linked list of groups: the witness for games that are too large for the reference.
//!
//! A spell costs one pass over the marbles, however many waves it has and however wide the board is.
//! Like the reference, this takes only the case type from `blizzard-core`: it walks its own spiral,
//! aims its own ice, and looks for long groups everywhere.

use blizzard_core::{Board, Spell};
use blizzard_gen::Profile;

use super::Counts;

pub(super) struct ListGame {
    /// The cells from 1 to the last marble.
    pub(super) line: Vec<u8>,
    pub(super) exploded: Counts,
    capacity: usize,
    /// Where the cells above, below, left and right of the shark lie in the line, nearest first.
    arms: [Vec<usize>; 4],
    /// The first and the last are empty, and mark the ends.
    groups: Vec<Group>,
}

#[derive(Clone, Copy)]
struct Group {
    colour: u8,
    size: u32,
    before: u32,
    after: u32,
}

impl ListGame {
    pub(super) fn new(board: &Board) -> Self {
        let rows: Vec<_> = board.rows().collect();
        let shark = rows.len() / 2;
        let (mut row, mut column) = (shark, shark);
        let (mut line, mut arms) = (Vec::new(), [const { Vec::new() }; 4]);
        for leg in 0..2 * rows.len() - 1 {
            for _ in 0..(leg / 2 + 1).min(rows.len() - 1) {
                match leg % 4 {
                    0 => column -= 1,
                    1 => row += 1,
                    2 => column += 1,
                    _ => row -= 1,
                }
                if column == shark {
                    arms[usize::from(row > shark)].push(line.len());
                } else if row == shark {
                    arms[2 + usize::from(column > shark)].push(line.len());
                }
                line.push(rows[row][column]);
            }
        }
        let capacity = line.len();
        Self { line: trimmed(line), exploded: [0; 3], capacity, arms, groups: Vec::new() }
    }

    pub(super) fn cast(&mut self, spell: Spell) -> Profile {
        let was_empty = self.line.is_empty();
        for &index in &self.arms[spell.direction.code() - 1][..spell.distance] {
            if let Some(cell) = self.line.get_mut(index) {
                *cell = 0;
            }
        }
        self.line.retain(|&cell| cell != 0);
        self.link();

        let mut profile = Profile::default();
        let mut due: Vec<_> =
            (0..self.groups.len()).filter(|&i| self.groups[i].size >= 4).collect();
        while !due.is_empty() {
            self.wave(&mut due);
            profile.waves += 1;
        }

        self.line.clear();
        for group in self.groups.iter().filter(|group| group.size > 0) {
            self.line.extend([group.size as u8, group.colour]);
        }
        (profile.spells, profile.deepest_chain) = (1, profile.waves);
        profile.boards_emptied = u64::from(!was_empty && self.line.is_empty());
        profile.overflows = u64::from(self.line.len() > self.capacity);
        self.line.truncate(self.capacity);
        profile
    }

    fn link(&mut self) {
        let found = self.line.chunk_by(u8::eq).map(|group| (group[0], group.len() as u32));
        let numbered = (0_u32..).zip([(0, 0)].into_iter().chain(found).chain([(u8::MAX, 0)]));
        self.groups.clear();
        numbered.for_each(|(index, (colour, size))| {
            self.groups.push(Group {
                colour,
                size,
                before: index.wrapping_sub(1),
                after: index + 1,
            });
        });
    }

    /// Explodes the groups that are `due`, in the line's order, and leaves there those of the next wave.
    fn wave(&mut self, due: &mut Vec<usize>) {
        for index in due.iter_mut() {
            let group = self.remove(*index);
            self.exploded[usize::from(group.colour) - 1] += u64::from(group.size);
            *index = group.before as usize;
        }
        // From the far end, so that a group has taken in its follower before it is taken in itself.
        for &index in due.iter().rev() {
            let next = self.groups[index].after as usize;
            if self.groups[next].colour == self.groups[index].colour {
                self.groups[index].size += self.remove(next).size;
            }
        }
        due.dedup();
        due.retain(|&index| self.groups[index].size >= 4);
    }

    fn remove(&mut self, index: usize) -> Group {
        let group = self.groups[index];
        self.groups[group.before as usize].after = group.after;
        self.groups[group.after as usize].before = group.before;
        self.groups[index].size = 0;
        group
    }
}

/// `line` up to its last marble.
pub(super) fn trimmed(mut line: Vec<u8>) -> Vec<u8> {
    line.truncate(line.iter().rposition(|&cell| cell != 0).map_or(0, |last| last + 1));
    line
}
