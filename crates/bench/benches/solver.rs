//! From text to answer, one measurement at a time, each against its own last run.
//!
//! For ratios, use `cargo xtask bench`: these are taken too far apart.

use std::hint::black_box;
use std::time::Duration;

use blizzard_bench::{Solver, TABLE, contenders, parse};
use criterion::{Criterion, SamplingMode, Throughput};

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .nresamples(10_000)
        .configure_from_args();
    for workload in TABLE {
        let mut group = criterion.benchmark_group(workload.name);
        group.throughput(Throughput::Elements(workload.cells_times_spells()));
        group.sampling_mode(SamplingMode::Flat);
        group.sample_size(if workload.is_long() { 10 } else { 40 });

        let pool = workload.pool();
        let parsing: Solver = Box::new(|text| black_box(parse(text)).spells().len() as u64);
        for (name, work) in contenders().into_iter().chain([("parse", parsing)]) {
            if !(name == "reference" && workload.is_long()) {
                let mut texts = pool.iter().map(|(text, _)| text).cycle();
                group.bench_function(name, |bencher| {
                    bencher.iter(|| work(black_box(texts.next().expect("the pool is not empty"))));
                });
            }
        }
        group.finish();
    }
    criterion.final_summary();
}
