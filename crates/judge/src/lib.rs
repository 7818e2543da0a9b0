//! Tests a program on a problem, shrinks its failure and says which rule it misread.
//!
//! A program is a function from an input to an outcome, so this crate starts no process. It knows
//! no problem and prints nothing. It is internal to gridlab.

mod budget;
mod compare;
mod diagnosis;
mod failure;
mod habit;
mod judgement;
mod outcome;
mod plan;
mod run;
mod scheduler;
mod series;
mod settings;
mod shrink;
mod suite;
mod tally;
mod tester;
mod variation;
mod verdict;

pub use compare::{Difference, first_difference, is_right, same_layout, same_tokens};
pub use diagnosis::{Clue, Confidence, Diagnosis, Unit};
pub use failure::Failure;
pub use habit::Habit;
pub use judgement::{Judgement, judge, judge_unless, passes};
pub use outcome::{Crash, Ending, LOG_GAP, Limits, Outcome, SHORT_LOG_BYTES, WHOLE_LOG_BYTES};
pub use plan::{plan, put_rarest_shapes_first};
pub use run::Run;
pub use scheduler::Scheduler;
pub use series::{Series, SeriesCause, SeriesFault, without_first_number};
pub use settings::{DEFAULT_CASES, Progress, Settings};
pub use shrink::smallest_counterexample;
pub use tally::{Slow, Tally};
pub use tester::{RunFn, TIMES_THE_USUAL};
pub use variation::Variation;
pub use verdict::Verdict;
