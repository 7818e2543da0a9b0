//! Seeded generators. Walls keep the runners in the maze for long enough to meet and be turned.

use std::ops::RangeInclusive;

use gridkit::{Grid, Pos};
use problemkit::{Edition, Effort, Generate, Moment, Rng, Shape};

use crate::input::{Answer, Input};
use crate::model::Maze;
use crate::words::{Step, misreading, shape, situation};

impl Generate for Input {
    const SHAPES: &[Shape<Self>] = &[
        shape::SMALL.from(|rng| maze(rng, [4..=5, 1..=3, 1..=8])),
        shape::CROWD.from(crowd),
        shape::TOGETHER.from(together),
        shape::RIVAL_SQUARES.from(crowd).exposing(misreading::SQUARE_OF_FIRST_RUNNER),
        shape::WHOLE_MAZE
            .from(|rng| maze(rng, [4..=5, 1..=3, 1..=10]))
            .showing(situation::WHOLE_MAZE),
        shape::ROOMY.from(|rng| maze(rng, [7..=10, 2..=10, 5..=40])),
        shape::WIDEST_SQUARE.from(far_apart).showing(situation::WHOLE_MAZE),
        shape::MANY_SECONDS.from(|rng| maze(rng, [4..=8, 9..=10, 99..=100])),
        shape::LARGE
            .from(|rng| walled(rng, [10..=10, 10..=10, 100..=100], 90, 8..=9))
            .showing(situation::HUNDRED_SECONDS),
    ];

    fn edge_cases(_: Edition) -> Vec<(&'static str, Self)> {
        let open = |side, seconds, runners, exit| Self {
            seconds,
            walls: Grid::new(side, side, 0),
            runners,
            exit,
        };
        vec![
            ("smallest", open(4, 1, vec![Pos::new(0, 0)], Pos::new(0, 1))),
            ("far-corners", open(10, 100, vec![Pos::new(0, 0); 10], Pos::new(9, 9))),
        ]
    }

    /// The same game from each later second, without the runners who have escaped.
    fn simpler(self) -> impl Iterator<Item = Self> {
        problemkit::latest_first::<Maze>(&self, |&Moment { turn, step, after, .. }| {
            (step == Step::Wear).then(|| Self {
                seconds: self.seconds - turn,
                walls: after.walls.clone(),
                runners: after.cells().collect(),
                exit: after.exit,
            })
        })
    }

    /// An accepted program lists every shortest path of each runner in each second, which takes
    /// seconds in a long game, or if all start far from the exit.
    fn is_large(&self, _: &Answer, effort: Effort) -> bool {
        let is_long = self.walls.rows() == 10 && self.runners.len() as u64 * effort.steps > 3000;
        is_long || self.runners.iter().map(|cell| cell.manhattan(self.exit)).sum::<u32>() > 150
    }
}

/// The ranges of N, M and K.
type Sizes = [RangeInclusive<usize>; 3];

fn crowd(rng: &mut Rng) -> Input {
    maze(rng, [4..=7, 3..=10, 2..=14])
}

fn together(rng: &mut Rng) -> Input {
    let mut input = maze(rng, [4..=6, 1..=4, 2..=10]);
    for _ in 0..rng.range(1..=3) {
        input.runners.push(rng.pick(&input.runners));
    }
    rng.shuffle(&mut input.runners);
    input
}

/// The exit is on the border, and the runners are on the opposite side.
fn far_apart(rng: &mut Rng) -> Input {
    let mut input = maze(rng, [9..=10, 1..=3, 1..=20]);
    let last = input.walls.rows() as i32 - 1;
    let (line, is_row) = (rng.pick(&[0, last]), rng.percent(50));
    let lines = input.runners.iter_mut().map(|cell| (cell, last - line));
    for (cell, line) in lines.chain([(&mut input.exit, line)]) {
        *cell = if is_row { Pos::new(line, cell.col) } else { Pos::new(cell.row, line) };
        input.walls[*cell] = 0;
    }
    input
}

fn maze(rng: &mut Rng, sizes: Sizes) -> Input {
    let (percent, hardest) = (rng.pick(&[10, 30, 50, 75]), rng.pick(&[2, 4, 9, 9]));
    walled(rng, sizes, percent, 1..=hardest)
}

/// Nobody shares a cell at the start.
fn walled(rng: &mut Rng, sizes: Sizes, percent: i32, durability: RangeInclusive<i32>) -> Input {
    let [side, count, seconds] = sizes.map(|range| rng.length(range));
    let mut runners = rng.sample(Pos::new(0, 0).rectangle(side, side), count + 1);
    let walls = Grid::from_fn(side, side, |cell| {
        let is_wall = !runners.contains(&cell) && rng.percent(percent);
        if is_wall { rng.range(durability.clone()) as u8 } else { 0 }
    });
    let exit = runners.swap_remove(0);
    Input { seconds: seconds as u32, walls, runners, exit }
}

#[cfg(test)]
mod tests {
    #[test]
    fn ten_runners_in_the_far_corner_are_a_large_input() {
        let cases = crate::PROBLEM.edge_cases();
        let sizes: Vec<_> = cases.iter().map(|case| (case.origin, case.is_large)).collect();
        assert_eq!(sizes, [("smallest", false), ("far-corners", true)]);
    }
}
