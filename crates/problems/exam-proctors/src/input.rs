//! The input and the answer.

use problemkit::{Layout, Walk, Walked, contest};

use crate::words::field;

/// The limit on every number of the input.
pub(crate) const MOST: i32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Input {
    /// The candidates in each room.
    pub rooms: Vec<i32>,
    /// B, the candidates that a chief can watch.
    pub per_chief: i32,
    /// C, those that an assistant can.
    pub per_assistant: i32,
}

impl Layout for Input {
    type Answer = Answer;

    fn walk(&mut self, walk: &mut impl Walk) -> Walked {
        let amount = || contest(1..=MOST).reads(1..=1_000_000_000);
        let count = walk.count(self.rooms.len(), field::ROOM_COUNT, 1..=MOST)?;
        walk.number_line(&mut self.rooms, count, field::ROOM, amount())?;
        walk.number(&mut self.per_chief, field::PER_CHIEF, amount())?;
        walk.number(&mut self.per_assistant, field::PER_ASSISTANT, amount())
    }
}

/// It displays as the judge's output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The chiefs and the assistants together.
    pub proctors: i64,
}

problemkit::prints!(Answer, |answer| [[answer.proctors]]);
