//! The time and memory that a program gets.

use std::time::Duration;

use judge::Limits;
use problemkit::Runtime;
use source::Language;

use crate::host::Runnable;
use crate::job::Job;
use crate::sanitizers;

/// For a run that is not judged.
pub const ROOMY_LIMITS: Limits =
    Limits { cpu: SMALL_CPU, memory_bytes: 1 << 30, output_bytes: 1 << 20, attempt: 0 };
/// A small input is far lighter than a judge's tests, so a program that needs longer for one is stuck.
const SMALL_CPU: Duration = Duration::from_secs(3);
/// What nearly every run on a small input needs at most, where the runtime starts at once.
pub const USUAL_CPU: Duration = Duration::from_millis(100);
const USUAL_CPU_WITH_A_SLOW_START: Duration = Duration::from_millis(500);
const EXAM_MEMORY_BYTES: u64 = 256 << 20;
/// The learner's machine may be this much slower than the judge's.
const MARGIN: f64 = 1.5;
/// PyPy may run a simulation this many times as fast as CPython does.
const PYPY_SPEED: u32 = 8;
const LONGEST_GRACE: Duration = Duration::from_secs(40);

/// The limits of one program.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowed {
    pub small: Limits,
    pub large: Limits,
    /// A small input first gets only this, so that a hang costs little.
    pub usual_cpu: Duration,
    /// A program that ends a large input within this might be in time under PyPy, which is absent.
    pub grace: Duration,
}

impl Allowed {
    pub(crate) fn new(Job { problem, options, host, .. }: Job<'_>, program: &dyn Runnable) -> Self {
        let runtime = match program.language() {
            Some(Language::C | Language::Cpp | Language::Rust) => Runtime::Native,
            Some(Language::Python) if program.is_pypy() => Runtime::PyPy,
            Some(Language::Java) => Runtime::Java,
            Some(Language::JavaScript) => Runtime::JavaScript,
            // A command may be in any language.
            Some(Language::Python) | None => Runtime::Python,
        };
        let (info, slowdown) =
            (problem.info(), if options.sanitize { sanitizers::SLOWDOWN } else { 1 });
        let allowance = info.allowance(runtime);
        let usual = allowance.time.mul_f64(MARGIN);
        let small = if info.is_slow_on_small_inputs { usual } else { usual.min(SMALL_CPU) };
        let memory_bytes = if options.exam { EXAM_MEMORY_BYTES } else { allowance.memory_bytes };
        let memory_bytes = options.memory_limit.unwrap_or(memory_bytes);
        let [small, large] = [small, usual].map(|cpu| Limits {
            cpu: options.time_limit.unwrap_or(cpu * slowdown),
            memory_bytes,
            ..ROOMY_LIMITS
        });
        let lacks_pypy = program.language() == Some(Language::Python)
            && runtime == Runtime::Python
            && options.python.is_none()
            && options.time_limit.is_none()
            && host.pypy().is_none();
        let grace = if lacks_pypy {
            (allowance.time * PYPY_SPEED).min(LONGEST_GRACE)
        } else {
            Duration::ZERO
        };
        let starts_at_once = program.source().is_some()
            && matches!(runtime, Runtime::Native | Runtime::Python)
            && !options.sanitize;
        let usual_cpu = if starts_at_once { USUAL_CPU } else { USUAL_CPU_WITH_A_SLOW_START };
        Self { small, large, usual_cpu, grace: grace.max(large.cpu) }
    }

    pub(crate) fn on(&self, case: &problemkit::Case) -> Limits {
        if case.is_large { self.large } else { self.small }
    }
}
