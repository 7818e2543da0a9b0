//! The one list of problems. This library is internal: the stable interface is the command line.

use problemkit::AnyProblem;

/// Every problem, in the order that `gridlab list` prints.
#[doc(hidden)]
pub const PROBLEMS: &[&dyn AnyProblem] =
    &[teen_shark::PROBLEM, ancient_ruins::PROBLEM, medusa::PROBLEM];
