//! The line is bytes. Few marbles are struck or burst, so those are cut out one by one, and only
//! regrouping touches them all. It has no branch on where a group ends.

use std::hint::select_unpredictable;

use problemkit::Model;

use crate::input::{Answer, Input, centre};
use crate::model::{ENOUGH, Maze};

pub(crate) fn solve(input: &Input) -> Answer {
    let Maze { places, strike_scores, capacity, line, .. } = Maze::new(input);
    let mut line: Vec<u8> = line.into_iter().map(|marble| marble as u8).collect();
    let (mut pairs, mut score) = (vec![[0; 2]; capacity], 0);
    for (turn, &(dir, distance)) in input.strikes.iter().enumerate() {
        // The farthest goes first, so that the others keep their places.
        for steps in (1..=distance as i32).rev() {
            let place = places[centre(places.rows()).steps(dir, steps)];
            if place < line.len() {
                score += u32::from(line.remove(place)) * u32::from(strike_scores);
            }
        }
        if turn == 0 {
            line.retain(|&marble| marble > 0);
        }
        while let points @ 1.. = burst(&mut line) {
            score += points;
        }
        let count = group(&line, &mut pairs).min(capacity / 2);
        line.clear();
        line.extend(pairs[..count].as_flattened());
    }
    Answer { score }
}

/// Cuts out the groups that are long enough as the line stands, and returns their points.
fn burst(line: &mut Vec<u8>) -> u32 {
    let (mut start, mut points) = (0, 0);
    let is_group = |marbles: &[u8]| marbles[1..] == marbles[..ENOUGH - 1];
    while let Some(skipped) = line[start..].windows(ENOUGH).position(is_group) {
        start += skipped;
        let length = line[start..].iter().take_while(|&&marble| marble == line[start]).count();
        points += line.drain(start..start + length).map(u32::from).sum::<u32>();
    }
    points
}

/// Writes each group's length and number to `pairs`, and returns how many groups there are.
fn group(line: &[u8], pairs: &mut [[u8; 2]]) -> usize {
    let Some(&first) = line.first() else { return 0 };
    let (mut last, mut length, mut number) = (0, 0_u8, first);
    for &marble in line {
        let is_new = marble != number;
        last += usize::from(is_new);
        (length, number) = (select_unpredictable(is_new, 0, length) + 1, marble);
        pairs[last] = [length, number];
    }
    last + 1
}
