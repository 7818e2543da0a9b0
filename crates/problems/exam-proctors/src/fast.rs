//! One sum, without a turn for each room, and with a product in place of each division.
//!
//! No number is over 10⁹, so nothing overflows. The sums wrap only because checks would keep them
//! from becoming vector code.

use crate::input::{Answer, Input};

pub(crate) fn solve(input: &Input) -> Answer {
    let proctors = input.rooms.iter().copied().map(proctors_by_room(input));
    Answer { proctors: proctors.fold(0, i64::wrapping_add) }
}

/// The proctors that a room needs, as a function of its candidates.
pub(crate) fn proctors_by_room(input: &Input) -> impl Fn(i32) -> i64 + use<> {
    let (per_chief, per_assistant) = (input.per_chief as u32, input.per_assistant as u32);
    // With this many binary places, the reciprocal gives exact quotients of all 31-bit numbers.
    let places = 31 + per_assistant.next_power_of_two().ilog2();
    let reciprocal = (1_u64 << places).div_ceil(per_assistant.into()) as u32;
    let rounding = per_assistant - 1;
    move |room| {
        let rest = (room as u32).saturating_sub(per_chief).wrapping_add(rounding);
        let assistants = (u64::from(rest) * u64::from(reciprocal)).wrapping_shr(places);
        (assistants as i64).wrapping_add(1)
    }
}
