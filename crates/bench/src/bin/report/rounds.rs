//! Contenders that take turns.
//!
//! A shared machine's speed drifts by a third within a minute. So a ratio is never made of two
//! averages: each round gives one, from times taken moments apart, and the median of those is reported.

use std::fmt;

use blizzard_bench::Workload;

/// The nanoseconds that a turn should last at least, so that switching counts for nothing.
const TURN: f64 = 1e7;

pub(crate) trait Contender {
    /// The nanoseconds that `count` cases of the pool take, from case `first` on.
    fn time(&mut self, workload: Workload, first: usize, count: usize) -> anyhow::Result<f64>;
}

/// One contender's nanoseconds for a case, round by round.
pub(crate) struct Times(pub(crate) Vec<f64>);

/// The times of each of `contenders`.
pub(crate) fn play(
    contenders: &mut [&mut dyn Contender],
    workload: Workload,
    rounds: usize,
) -> anyhow::Result<Vec<Times>> {
    let mut rough = Vec::new();
    for contender in &mut *contenders {
        let cold = contender.time(workload, 0, 1)?;
        let count = (TURN / cold) as usize;
        rough.push(if count == 0 {
            cold
        } else {
            contender.time(workload, 1, count)? / count as f64
        });
    }
    // Beside a slow contender, a moment is too small a sample of the machine's speed.
    let turn = rough.iter().fold(TURN, |turn, time| turn.max(time / 10.0));
    let mut times: Vec<_> = contenders.iter().map(|_| Times(Vec::new())).collect();
    for round in 0..rounds {
        for ((contender, rough), times) in contenders.iter_mut().zip(&rough).zip(&mut times) {
            let count = (turn / rough).ceil() as usize;
            times.0.push(contender.time(workload, round * count, count)? / count as f64);
        }
    }
    Ok(times)
}

impl Times {
    pub(crate) fn median(&self) -> f64 {
        quartiles(self.0.clone())[1]
    }

    /// How many times as fast as `other` this is.
    pub(crate) fn against(&self, other: &Self) -> Ratio {
        let [low, median, high] =
            quartiles(other.0.iter().zip(&self.0).map(|(a, b)| a / b).collect());
        Ratio { median, spread: (high - low) / 2.0 / median }
    }
}

fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[(values.len() - 1) * quarter / 4])
}

pub(crate) struct Ratio {
    median: f64,
    /// Half the distance between the quartiles, as a share of the median.
    spread: f64,
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "**{}×** ±{:.0}%", three_figures(self.median), 100.0 * self.spread)
    }
}

/// The median.
impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (value, unit) = in_units(self.median());
        write!(f, "{} {unit}", three_figures(value))
    }
}

pub(crate) fn in_units(nanoseconds: f64) -> (f64, &'static str) {
    let mut units = [(1e9, "s"), (1e6, "ms"), (1e3, "µs")].into_iter();
    let (size, unit) = units.find(|&(size, _)| nanoseconds >= size).unwrap_or((1.0, "ns"));
    (nanoseconds / size, unit)
}

fn three_figures(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Takes so long for a case, on a machine that gets slower with every turn.
    struct Drifting<'a>(f64, &'a Cell<f64>);

    impl Contender for Drifting<'_> {
        fn time(&mut self, _: Workload, _: usize, count: usize) -> anyhow::Result<f64> {
            Ok(self.0 * count as f64 * self.1.replace(self.1.get() * 1.01))
        }
    }

    #[test]
    fn a_machine_that_slows_to_half_moves_a_ratio_by_one_turn() {
        let slowness = Cell::new(1.0);
        let [mut slow, mut fast] = [1.5e6, 2e4].map(|time| Drifting(time, &slowness));
        let times = play(&mut [&mut slow, &mut fast], blizzard_bench::TABLE[0], 41).unwrap();
        assert!(slowness.get() > 2.0);
        assert_eq!(times[1].against(&times[0]).to_string(), "**74.3×** ±0%");
    }

    #[test]
    fn the_spread_is_that_of_the_middle_half() {
        let times = Times(vec![1500.0; 5]);
        let other = Times([1.0, 9.0, 10.0, 11.0, 50.0].map(|ratio| 1500.0 * ratio).into());
        assert_eq!(format!("{times} {}", times.against(&other)), "1.50 µs **10.0×** ±10%");
    }
}
