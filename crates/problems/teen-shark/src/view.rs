//! The model's phases as frames.

use problemkit::Stuck;
use problemkit::trace::Recorder;

use crate::Input;
use crate::model::Rules;

pub(crate) fn record(input: &Input, rules: &Rules, _: &mut Recorder) -> Result<String, Stuck> {
    <crate::TeenShark as problemkit::Problem>::simulate(input, rules)
}
