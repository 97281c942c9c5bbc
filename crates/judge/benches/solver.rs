//! From text to answer, by each back end, the baseline and the reference.
//!
//! `cargo xtask bench` runs this and prints the ratios.

mod baseline;

use std::hint::black_box;
use std::time::Duration;

use blizzard_core::{Backend, Case, Spell};
use blizzard_gen::Shape;
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

struct Workload {
    name: &'static str,
    shape: Shape,
    size: usize,
    spells: usize,
    /// Whether every spell is stretched to the edge of the board.
    to_the_edge: bool,
}

const RANDOM: Workload =
    Workload { name: "random", shape: Shape::Uniform, size: 49, spells: 100, to_the_edge: false };

const WORKLOADS: [Workload; 6] = [
    RANDOM,
    Workload { name: "many-spells", spells: 100_000, ..RANDOM },
    Workload { name: "to-the-edge", to_the_edge: true, ..RANDOM },
    Workload { name: "deep-chain", shape: Shape::DeepChain, ..RANDOM },
    Workload { name: "small", size: 7, spells: 10, ..RANDOM },
    Workload { name: "large", size: 499, spells: 1_000, ..RANDOM },
];

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .nresamples(10_000)
        .configure_from_args();
    for workload in WORKLOADS {
        workload.measure(&mut criterion);
    }
    criterion.final_summary();
}

impl Workload {
    fn measure(&self, criterion: &mut Criterion) {
        let mut group = criterion.benchmark_group(self.name);
        group.throughput(Throughput::Elements(self.cells_times_spells()));
        group.sampling_mode(SamplingMode::Flat).sample_size(if self.is_long() { 10 } else { 40 });

        let pool = self.pool();
        rotate(&mut group, "parse", &pool, parse);
        for backend in Backend::available() {
            rotate(&mut group, backend.name(), &pool, |text| backend.solve(&parse(text)).score());
        }
        rotate(&mut group, "baseline", &pool, baseline::answer);
        if !self.is_long() {
            rotate(&mut group, "reference", &pool, |text| blizzard_reference::answer(&parse(text)));
        }
        group.finish();

        // A ratio means nothing unless both sides get the answer.
        for text in &pool[..if self.is_long() { 1 } else { pool.len() }] {
            let expected = baseline::answer(text);
            assert!(
                Backend::available().all(|backend| backend.solve(&parse(text)).score() == expected)
            );
        }
    }

    /// So many different cases that the branch predictor cannot learn them.
    fn pool(&self) -> Vec<String> {
        let seeds = 0..if self.is_long() { 64 } else { 512 };
        seeds.map(|seed| self.case(seed).to_string()).collect()
    }

    fn case(&self, seed: u64) -> Case {
        let case = self.shape.generate(self.size, self.spells, seed).expect("a valid N and M");
        if !self.to_the_edge {
            return case;
        }
        let stretched = |spell: &Spell| Spell::new(spell.direction, case.board().radius());
        let spells = case.spells().iter().map(stretched).collect();
        Case::new(case.board().clone(), spells).expect("the edge is on the board")
    }

    fn cells_times_spells(&self) -> u64 {
        ((self.size * self.size - 1) * self.spells) as u64
    }

    /// Whether the baseline takes about a second for one case.
    fn is_long(&self) -> bool {
        self.cells_times_spells() > 100_000_000
    }
}

/// Measures `work`, giving it the next text of `pool` each time.
fn rotate<T>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    name: &str,
    pool: &[String],
    work: impl Fn(&str) -> T,
) {
    let mut texts = pool.iter().cycle();
    group.bench_function(name, |bencher| {
        bencher.iter(|| work(black_box(texts.next().expect("the pool is not empty"))));
    });
}

fn parse(text: &str) -> Case {
    text.parse().expect("generated text is a case")
}
