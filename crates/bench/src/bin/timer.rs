//! Times a contender when asked to, so that two builds of the solver can take turns.
//!
//! A request is the line `CONTENDER WORKLOAD N M FIRST COUNT`. The reply is the nanoseconds of CPU that
//! so many cases of the pool took.

use std::hint::black_box;
use std::io;

use blizzard_bench::{TABLE, Workload, contenders};
use cpu_time::ThreadTime;

fn main() -> io::Result<()> {
    let contenders = contenders();
    let (mut pooled, mut pool) = (None, Vec::new());
    for request in io::stdin().lines() {
        let request = request?;
        let words: Vec<_> = request.split(' ').collect();
        let [size, spells, first, count] =
            [2, 3, 4, 5].map(|i| words[i].parse().expect("a number"));
        // A commit that has no `tuned-512` answers for it with its `tuned`.
        let fitting = contenders.iter().filter(|(name, _)| words[0].starts_with(name));
        let (_, solve) = fitting.max_by_key(|(name, _)| name.len()).expect("a contender");
        let name = TABLE.iter().find(|row| row.name == words[1]).expect("a workload").name;
        let workload = Workload { name, size, spells };
        if pooled.replace(workload) != Some(workload) {
            pool = workload.pool();
        }

        let cases = pool.iter().cycle().skip(first % pool.len()).take(count);
        let started = ThreadTime::now();
        for (text, answer) in cases {
            // A ratio means nothing unless both sides get the answer.
            assert_eq!(solve(black_box(text)), *answer, "{request}");
        }
        println!("{}", started.elapsed().as_nanos());
    }
    Ok(())
}
