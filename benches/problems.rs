//! Times every problem on each of its workloads. The ids are `problem/workload/stage`.
//!
//! One iteration is one input, and the inputs take turns, so that the branch predictor cannot learn
//! them. No result is timed before it is checked against the model.

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, Throughput};
use problemkit::{AnyProblem, Stage};

/// In the order of [`AnyProblem::stages`].
const STAGES: [&str; 4] = ["parse", "model", "fast", "run"];
const INPUTS: u64 = 500;
const INPUTS_IN_A_TEST: u64 = 2;

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .sample_size(20)
        .configure_from_args();
    for &problem in gridlab::PROBLEMS {
        let mut group = criterion.benchmark_group(problem.info().id);
        group.throughput(Throughput::Elements(1)).sampling_mode(SamplingMode::Flat);
        for workload in problem.workloads() {
            time_workload(&mut group, problem, workload);
        }
        group.finish();
    }
    criterion.final_summary();
}

fn time_workload(group: &mut BenchmarkGroup<WallTime>, problem: &dyn AnyProblem, workload: &str) {
    // Lazy, so that a workload which the filter leaves out costs nothing.
    let inputs = LazyCell::new(|| checked_stages(problem, workload));
    for (stage, name) in STAGES.into_iter().enumerate() {
        let mut in_turn = None;
        group.bench_function(BenchmarkId::new(workload, name), |bencher| {
            let in_turn = in_turn.get_or_insert_with(|| inputs.iter().cycle());
            bencher.iter(|| {
                in_turn.next().expect("a cycle has no end")[stage](&mut |result| {
                    black_box(result);
                });
            });
        });
    }
}

/// The stages of each input of `workload`, once all have given the right result.
fn checked_stages(problem: &dyn AnyProblem, workload: &str) -> Vec<[Stage; 4]> {
    let shape = problem.shape_named(workload);
    let shape = shape.unwrap_or_else(|| panic!("the workload {workload} names no shape"));
    let checked = |seed| {
        let case = problem.generate(shape, seed);
        let stages = problem.stages(&case);
        let [parsed, model, fast, run] = stages.each_ref().map(result_of);
        assert_eq!(parsed, case.input, "parse on seed {seed}");
        assert_eq!(fast, model, "fast against the model on seed {seed}");
        assert_eq!(run, model, "run against the model on seed {seed}");
        stages
    };
    (1..=if is_test() { INPUTS_IN_A_TEST } else { INPUTS }).map(checked).collect()
}

fn result_of(stage: &Stage) -> String {
    let mut text = String::new();
    stage(&mut |result| text = result.to_string());
    text
}

/// Whether criterion runs each bench only once. It keeps its own answer private.
fn is_test() -> bool {
    let has = |flag| std::env::args().any(|arg| arg == flag);
    has("--test") || !has("--bench")
}
