//! Only the seats around a student's four friends can have a liked neighbour. If none is vacant,
//! a bit board for each number of empty neighbours gives the best seat without a scan.

use std::cmp::Reverse;

use gridkit::BitBoard;
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::Classroom;

/// A larger room is left to the model.
type Board = BitBoard<20>;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let mut room = Classroom::new(input);
    let mut vacant_with = [Board::EMPTY; 5];
    for (empty, seats) in (0..).zip(&mut vacant_with) {
        *seats = Board::of(&room.empty, |&count| count == empty)?;
    }
    // The last student to like a neighbour of each seat, and how many of them he likes.
    let mut liked = room.seats.map(|_| (usize::MAX, 0));
    for student in &input.students {
        let mut best = None;
        for friend in room.seats_of_friends(student.number) {
            for seat in friend.sides().into_iter().filter(|&it| room.seats.get(it) == Some(&None)) {
                let (by, count) = liked[seat];
                let count = if by == student.number { count + 1 } else { 1_u8 };
                liked[seat] = (student.number, count);
                best = best.max(Some((count, room.empty[seat], Reverse(seat))));
            }
        }
        let seat = match best {
            Some((_, _, Reverse(seat))) => seat,
            None => vacant_with.iter().rev().find(|seats| !seats.is_empty())?.first()?,
        };
        vacant_with[usize::from(room.empty[seat])].set(seat, false);
        for side in seat.sides().into_iter().filter(|&it| room.seats.get(it) == Some(&None)) {
            let empty = &mut room.empty[side];
            vacant_with[usize::from(*empty)].set(side, false);
            *empty -= 1;
            vacant_with[usize::from(*empty)].set(side, true);
        }
        room.seats[seat] = Some(student.number as u16);
        room.seat_of[student.number] = Some(seat);
    }
    room.score();
    Some(room.output())
}
