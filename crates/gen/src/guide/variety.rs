//! What a game does with the spells that its goals leave free: it serves the situations that nobody
//! has listed. Spells should differ from each other, and the end of the line should keep exploding,
//! since that is what brings a wrong last marble to the score.

use crate::situation::Trace;

const TRAITS: usize = 10;
const PAIRS: usize = TRAITS * (TRAITS - 1) / 2;

/// Knows nothing of the list of situations, so that a new one changes no game.
#[derive(Clone, Copy)]
pub(super) struct Variety {
    /// For each two traits, which of the 8 × 8 pairs of their values have come up.
    met: [u64; PAIRS],
    /// Spells since the end of the line last exploded or was pushed off the board.
    unchecked: i64,
    /// Spells after which it exploded before it was pushed off.
    checked: i64,
}

impl Default for Variety {
    fn default() -> Self {
        Self { met: [0; PAIRS], unchecked: 0, checked: 0 }
    }
}

impl Variety {
    pub(super) fn after(mut self, trace: &Trace) -> Self {
        let traits = traits(trace).map(|value| value.min(7));
        let pairs = (0..TRAITS).flat_map(|i| (0..i).map(move |j| 8 * traits[i] + traits[j]));
        self.met.iter_mut().zip(pairs).for_each(|(met, pair)| *met |= 1 << pair);
        if trace.any_blast(|blast| blast.after == 0) {
            self.checked += std::mem::take(&mut self.unchecked);
        }
        self.unchecked = if trace.lost() > 0 { 1 } else { self.unchecked + 1 };
        self
    }

    pub(super) fn merit(&self) -> i64 {
        let met: u32 = self.met.iter().map(|met| met.count_ones()).sum();
        i64::from(met / 2) + 3 * self.checked + 2 * self.unchecked.min(12)
    }
}

fn traits(trace: &Trace) -> [usize; TRAITS] {
    let (blasts, mut groups) = (&trace.game.blasts, trace.groups());
    let ends = usize::from(trace.any_blast(|blast| blast.before == 0))
        + 2 * usize::from(trace.any_blast(|blast| blast.after == 0));
    let last_hit = trace.spell.cells().take(trace.hits).last().unwrap_or(0);
    [
        2 * (trace.spell.direction.code() - 1) + usize::from(trace.hits < trace.spell.distance),
        trace.start.len() - last_hit,
        trace.game.waves,
        ends + 4 * usize::from(blasts.len() > trace.game.waves),
        blasts.iter().map(|blast| blast.size - 3).max().unwrap_or(0),
        blasts.iter().fold(0, |colours, blast| colours | 1 << (blast.colour - 1)),
        trace.settled().isqrt(),
        (trace.made + 3).saturating_sub(trace.settled()),
        (trace.made + 8).saturating_sub(trace.game.capacity) / 2,
        groups.next_back().map_or(0, |group| 3 * (group.len() - 1) + usize::from(group[0] - 1)),
    ]
}
