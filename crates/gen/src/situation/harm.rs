//! The small ways in which a board can be wrong after a spell.

/// A marble added, lost or recoloured, at the head, the middle or the very end of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Harm(u8);

/// A set of harms, with bit `i` for `Harm(i)`.
pub(crate) type Harms = u32;

/// At each of the three places: a marble of colour 1, 2 or 3 is added; one is lost; one takes the
/// next colour, or the one after that.
const EDITS: u8 = 6;

impl Harm {
    pub(crate) const COUNT: usize = 3 * EDITS as usize;
    pub(crate) const EVERY: Harms = 0b111111_111111_111111;
    /// An empty line has no marble to lose or to recolour.
    pub(crate) const TO_AN_EMPTY_LINE: Harms = 0b000111_000111_000111;
    /// A full line has no cell at its end for one marble more.
    pub(crate) const TO_A_FULL_LINE: Harms = 0b111000_111111_111111;
    /// With N = 3 the ice falls only on odd cells, which after a regrouping hold sizes and part unlike
    /// colours. So nothing explodes again, and few harms can make it: a marble added or lost at the
    /// head, or the last one recoloured.
    pub(crate) const ON_THE_SMALLEST_BOARD: Harms = 0b110000_000000_001111;

    pub(crate) fn among(harms: Harms) -> impl Iterator<Item = Self> {
        (0..3 * EDITS).map(Self).filter(move |harm| harms & harm.bit() != 0)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn bit(self) -> Harms {
        1 << self.0
    }

    /// `line` with this harm done to it, unless it cannot be done.
    pub(crate) fn done_to(self, line: &[u8], capacity: usize) -> Option<Vec<u8>> {
        let (place, edit) = (usize::from(self.0 / EDITS), self.0 % EDITS);
        let marble = line.len().checked_sub(1).map(|last| [0, line.len() / 2, last][place]);
        let mut harmed = line.to_vec();
        match edit {
            0..3 => harmed.insert(place * line.len() / 2, edit + 1),
            3 => _ = harmed.remove(marble?),
            _ => harmed[marble?] = (line[marble?] + edit - 1) % 3 + 1,
        }
        harmed.truncate(capacity);
        (harmed != line).then_some(harmed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn done(line: &[u8], capacity: usize) -> (Harms, Vec<String>) {
        let lines = Harm::among(Harm::EVERY).filter_map(|harm| {
            Some((harm.bit(), harm.done_to(line, capacity)?.iter().map(u8::to_string).collect()))
        });
        let (bits, lines): (Vec<Harms>, _) = lines.unzip();
        (bits.iter().sum(), lines)
    }

    #[test]
    fn each_edit_is_made_at_each_place() {
        let head = ["11231", "21231", "31231", "231", "2231", "3231"];
        let middle = ["12131", "12231", "12331", "121", "1211", "1221"];
        let end = ["12311", "12312", "12313", "123", "1232", "1233"];
        assert_eq!(done(&[1, 2, 3, 1], 8).1, [head, middle, end].concat());
    }

    #[test]
    fn an_empty_and_a_full_line_allow_fewer() {
        assert_eq!(done(&[], 8).0, Harm::TO_AN_EMPTY_LINE);
        assert_eq!(done(&[1, 2, 3, 1, 2, 3, 1, 2], 8).0, Harm::TO_A_FULL_LINE);
    }
}
