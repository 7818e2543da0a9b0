//! A border that is open today touches a country that changed yesterday: otherwise it was open
//! then too, and both sides became equal. So a day looks only at those countries.

use std::hint::select_unpredictable;
use std::mem::{replace, swap};

use gridkit::Bordered;

use crate::input::{Answer, Input};

/// It differs too much from any population for a border to open.
const SEA: i32 = -1000;

#[derive(Clone, Copy)]
struct Country {
    people: i32,
    /// The last day on which it was in a union.
    united_on: u32,
}

#[expect(clippy::needless_bitwise_bool, reason = "a branch would often be mispredicted")]
pub(crate) fn solve(Input { least, most, people }: &Input) -> Answer {
    // Sea around the land saves the test for the edge.
    let board = Bordered::new(people.rows(), people.cols(), 1);
    let width = board.width();
    let mut land = vec![Country { people: SEA, united_on: 0 }; board.area()];
    let (mut changed, mut changing, mut union) = (Vec::new(), Vec::new(), vec![0; land.len()]);
    for (cell, &people) in people.iter() {
        let at = board.index(cell);
        land[at].people = people as i32;
        changed.push(at);
    }
    let is_open = |a: i32, b: i32| (a.abs_diff(b) >= *least) & (a.abs_diff(b) <= *most);
    let mut day = 0;
    while !changed.is_empty() {
        day += 1;
        for &first in &changed {
            if land[first].united_on == day {
                continue;
            }
            land[first].united_on = day;
            union[0] = first;
            let (mut total, mut done, mut size) = (0, 0, 1);
            while done < size {
                let at = union[done];
                let ours = land[at].people;
                (total, done) = (total + ours, done + 1);
                for next in [at - width, at - 1, at + 1, at + width] {
                    let theirs = &mut land[next];
                    let joins = is_open(ours, theirs.people) & (theirs.united_on != day);
                    theirs.united_on = select_unpredictable(joins, day, theirs.united_on);
                    union[size] = next;
                    size += usize::from(joins);
                }
            }
            // No later union of this day looks at these countries, so they can share at once.
            let each = total / size as i32;
            for &at in &union[..size] {
                if replace(&mut land[at].people, each) != each {
                    changing.push(at);
                }
            }
        }
        swap(&mut changed, &mut changing);
        changing.clear();
    }
    Answer { days: day - 1 }
}
