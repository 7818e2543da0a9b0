//! What must hold for every problem in `gridlab::PROBLEMS`. No test here names a problem.

mod diagnosis;
mod generators;
mod judging;
mod saved_forms;
mod support;
mod test_data;
mod words;
