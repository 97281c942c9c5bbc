//! The table for CPUs that can shuffle bytes, but cannot drop them by a mask. It serves eight pairs at a time.

/// Aligned, so that no entry lies across two cache lines.
#[repr(align(16))]
pub(super) struct Shuffles(pub(super) [[u8; 16]; 256]);

/// Entry `kept` lists the bytes of the pairs whose bits are set in it: 0b101 gives 0, 1, 4, 5.
pub(super) static KEEP_PAIRS: Shuffles = {
    let mut table = [[0; 16]; 256];
    let mut kept = 0;
    while kept < table.len() {
        let (mut rest, mut slot) = (kept, 0);
        while rest != 0 {
            let pair = rest.trailing_zeros() as u8;
            (table[kept][slot], table[kept][slot + 1]) = (2 * pair, 2 * pair + 1);
            (rest, slot) = (rest & (rest - 1), slot + 2);
        }
        kept += 1;
    }
    Shuffles(table)
};
