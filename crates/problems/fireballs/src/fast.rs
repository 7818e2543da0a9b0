//! A flight is one addition and one look-up, and fireballs that meet are summed on their cell
//! instead of being sorted.

use std::{array, mem};

use gridkit::Dir8;

use crate::input::{self, Answer, Input};
use crate::model::Merged;

/// Cells are numbered on a board of twice the side, which no flight down and to the right leaves.
#[derive(Clone, Copy, Default)]
struct Ball {
    cell: u16,
    flight: u16,
    mass: u16,
    /// Twice the speed, plus 1 for a diagonal direction. Those are the odd ones of [`Dir8`].
    motion: u16,
}

/// It leaves to the model a fireball that outgrows 16 bits, which takes a great crowd on one cell.
pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let side = input.side as u16;
    let number = |row: u16, col: u16| row * 2 * side + col;
    let flights_at = |speed| {
        let along = |sign: i32| [side - speed, 0, speed][(sign + 1) as usize];
        Dir8::ALL.map(Dir8::offset).map(|(rows, cols)| number(along(rows), along(cols)))
    };
    let flights: Vec<_> = (0..side).map(flights_at).collect();
    // No mean of speeds is higher than the highest, and a look-up is faster than a remainder.
    let highest = input.balls.iter().map(|ball| ball.speed as usize).max().unwrap_or(0);
    let by_speed: Vec<_> = flights.iter().cycle().take(highest + 1).collect();
    let launcher = |cell, mass, speed: u32| {
        let flights = by_speed[speed as usize];
        let motion = (2 * speed) as u16;
        move |dir: Dir8| Ball {
            cell,
            flight: flights[dir as usize],
            mass,
            motion: motion | (dir as u16 % 2),
        }
    };
    let mut wrapped = Vec::with_capacity(4 * input.side * input.side);
    for row in (0..2 * side).flat_map(|row| [row % side; 2]) {
        wrapped.extend(number(row, 0)..number(row, side));
    }
    let launch = |ball: &input::Ball| {
        let cell = number(ball.cell.row as u16, ball.cell.col as u16);
        launcher(cell, ball.mass as u16, ball.speed)(ball.dir)
    };
    let mut balls: Vec<_> = input.balls.iter().map(launch).collect();

    let mut counts = vec![0_u8; wrapped.len() / 2];
    // For each cell: the count, the mass, the speed and the diagonal directions that meet there.
    let mut sums = vec![[0_u32; 4]; counts.len()];
    let (mut crowded, mut calm_turns) = (Vec::new(), 0);
    for _ in 0..input.turns {
        counts.fill(0);
        for ball in &mut balls {
            ball.cell = wrapped[usize::from(ball.cell) + usize::from(ball.flight)];
            let count = &mut counts[usize::from(ball.cell)];
            *count = count.saturating_add(1);
        }
        let meeting = set_aside(&mut balls, &mut crowded, |it| counts[usize::from(it.cell)] > 1);
        // After N turns without a meeting, every fireball is back where it was.
        calm_turns = if meeting == 0 { calm_turns + 1 } else { 0 };
        if calm_turns == side {
            break;
        }
        // The first fireball of each cell stands for them all.
        let (crowded, mut cells) = (&mut crowded[..meeting], 0);
        for at in 0..meeting {
            let Ball { cell, mass, motion, .. } = crowded[at];
            let sum = &mut sums[usize::from(cell)];
            let is_first = sum[0] == 0;
            let own = [1, mass, motion / 2, motion % 2].map(u32::from);
            // A check for overflow would keep this from being one addition. The model has it.
            *sum = array::from_fn(|field| sum[field].wrapping_add(own[field]));
            crowded[cells].cell = cell;
            cells += usize::from(is_first);
        }
        for &Ball { cell, .. } in &crowded[..cells] {
            let [count, mass, speed, odd] = mem::take(&mut sums[usize::from(cell)]);
            let (mass, speed, dirs) =
                Merged { count, mass, speed, odd, ..Merged::default() }.parts();
            if mass > 0 {
                balls.extend(dirs.into_iter().map(launcher(cell, mass.try_into().ok()?, speed)));
            }
        }
    }
    Some(Answer { mass: balls.iter().map(|ball| u32::from(ball.mass)).sum() })
}

/// Moves the `wanted` balls to the start of `aside`, and returns how many they are.
///
/// Each is written to both lists, since a branch could not be predicted.
fn set_aside(
    balls: &mut Vec<Ball>,
    aside: &mut Vec<Ball>,
    wanted: impl Fn(&Ball) -> bool,
) -> usize {
    aside.resize(aside.len().max(balls.len()), Ball::default());
    let (all, aside, mut moved) = (balls.as_mut_slice(), aside.as_mut_slice(), 0);
    for at in 0..all.len() {
        let is_wanted = wanted(&all[at]);
        aside[moved] = all[at];
        all[at - moved] = all[at];
        moved += usize::from(is_wanted);
    }
    balls.truncate(balls.len() - moved);
    moved
}
