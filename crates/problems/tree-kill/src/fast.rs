//! Every rule is a pass without branches over one flat array. Running sums along the diagonals
//! give what a spray kills in four look-ups, however far it reaches.

use std::array;

use crate::input::{Answer, Input, WALL};
use crate::model::MOST_KILLED;

/// A larger forest is left to the model.
const SIDE: usize = 20;
/// Walls lie between the rows and around them, so no step needs a test for the edge.
const WIDTH: usize = SIDE + 1;
const FIRST: usize = WIDTH + 1;
const END: usize = FIRST + SIDE * WIDTH;
const CELLS: usize = 512;

/// Its passes wrap, since a check for overflow would stop vectorising. The limit on the trees
/// that are killed keeps every sum small.
struct Forest {
    /// The cells of the forest lie in `FIRST..end`.
    end: usize,
    trees: [i64; CELLS],
    /// 1 on a cell with trees, and 0 elsewhere.
    wooded: [u8; CELLS],
    /// The last year in which nothing can take root on a cell.
    barren: [u16; CELLS],
}

/// A diagonal through each cell, as far as a spray there would kill. Its cells are `STEP` apart.
struct Lines<const STEP: usize> {
    /// The cells of the line from this one upwards, and downwards. Both are 0 without trees.
    up: [u8; CELLS],
    down: [u8; CELLS],
    /// The trees on a cell and on all above it on the diagonal.
    sums: [i64; CELLS],
}

pub(crate) fn solve(&Input { years, reach, lasting, ref cells }: &Input) -> Option<Answer> {
    if cells.rows() > SIDE {
        return None;
    }
    let (end, barren) = (FIRST + cells.rows() * WIDTH, [u16::MAX; CELLS]);
    let mut forest = Forest { end, trees: [0; CELLS], wooded: [0; CELLS], barren };
    for (cell, &trees) in cells.iter().filter(|&(_, &trees)| i64::from(trees) != WALL) {
        let at = FIRST + cell.row as usize * WIDTH + cell.col as usize;
        (forest.trees[at], forest.wooded[at], forest.barren[at]) =
            (trees.into(), (trees > 0).into(), 0);
    }
    let (mut rising, mut falling) = (Lines::<{ WIDTH - 1 }>::NEW, Lines::<{ WIDTH + 1 }>::NEW);
    let mut killed = 0;
    for year in 1..=years as u16 {
        forest.grow();
        forest.breed(year);
        rising.measure(&forest, reach);
        falling.measure(&forest, reach);
        let both = |at| rising.trees(at).wrapping_add(falling.trees(at));
        let Some((toll, target)) = forest.choose(both) else { break };
        killed += toll;
        if killed > MOST_KILLED {
            return None;
        }
        for at in rising.covered(target, reach).chain(falling.covered(target, reach)) {
            (forest.trees[at], forest.wooded[at]) = (0, 0);
            forest.barren[at] = forest.barren[at].max(year + lasting as u16);
        }
    }
    Some(Answer { killed })
}

fn sides(at: usize) -> [usize; 4] {
    [at - WIDTH, at - 1, at + 1, at + WIDTH]
}

impl Forest {
    /// For each cell with trees, how many of its neighbours have a 1 in `marks`.
    fn beside_trees(&self, marks: &[u8; CELLS]) -> [u8; CELLS] {
        let mut counts = [0; CELLS];
        let [up, left, right, down] = sides(FIRST).map(|first| &marks[first..][..END - FIRST]);
        for (at, count) in counts[FIRST..END].iter_mut().enumerate() {
            let marked =
                up[at].wrapping_add(left[at]).wrapping_add(right[at]).wrapping_add(down[at]);
            *count = marked & self.wooded[FIRST + at].wrapping_neg();
        }
        counts
    }

    /// Rule 1.
    fn grow(&mut self) {
        let growth = self.beside_trees(&self.wooded);
        for (trees, &growth) in self.trees[..self.end].iter_mut().zip(&growth) {
            *trees = trees.wrapping_add(growth.into());
        }
    }

    /// Rule 2.
    fn breed(&mut self, year: u16) {
        let is_room = array::from_fn(|at| u8::from(self.barren[at] < year) & !self.wooded[at]);
        let rooms = self.beside_trees(&is_room);
        let (mut parents, mut count) = ([0_u16; CELLS], 0);
        for (at, &room) in rooms[..self.end].iter().enumerate() {
            parents[count % CELLS] = at as u16;
            count += usize::from(room > 0);
        }
        for at in parents[..count].iter().map(|&at| usize::from(at)) {
            let seeds = self.trees[at] / i64::from(rooms[at]);
            for side in sides(at) {
                self.trees[side] += seeds * i64::from(is_room[side]);
                self.wooded[side] |= is_room[side] & u8::from(seeds > 0);
            }
        }
    }

    /// Rule 3. It returns the trees that die and the cell to spray, unless no tree is left.
    fn choose(&self, on_both_lines: impl Fn(usize) -> i64) -> Option<(i64, usize)> {
        let mut best = (0, 0);
        for at in FIRST..self.end.min(END) {
            let toll = on_both_lines(at).wrapping_sub(self.trees[at]);
            if toll > best.0 {
                best = (toll, at);
            }
        }
        (best.0 > 0).then_some(best)
    }
}

impl<const STEP: usize> Lines<STEP> {
    const NEW: Self = Self { up: [0; CELLS], down: [0; CELLS], sums: [0; CELLS] };

    fn measure(&mut self, forest: &Forest, reach: usize) {
        let longest = reach.min(SIDE) as u8 + 1;
        let extend = |runs: &mut [u8; CELLS], row: usize, from: usize| {
            let (before, wooded) = (&runs[from..][..SIDE], &forest.wooded[row..][..SIDE]);
            let run =
                |col: usize| before[col].wrapping_add(1).min(longest) & wooded[col].wrapping_neg();
            let extended: [u8; SIDE] = array::from_fn(run);
            runs[row..][..SIDE].copy_from_slice(&extended);
        };
        for row in (FIRST..forest.end).step_by(WIDTH) {
            let opposite = FIRST + forest.end - WIDTH - row;
            extend(&mut self.up, row, row - STEP);
            extend(&mut self.down, opposite, opposite + STEP);
        }
        for at in FIRST..END {
            self.sums[at] = self.sums[at - STEP].wrapping_add(forest.trees[at]);
        }
    }

    /// The trees on the line through `at`.
    fn trees(&self, at: usize) -> i64 {
        let before = at.wrapping_sub(usize::from(self.up[at]) * STEP);
        let last = at + usize::from(self.down[at]) * STEP - STEP;
        self.sums[last % CELLS].wrapping_sub(self.sums[before % CELLS])
    }

    /// Rule 4: the herbicide also covers the cell that stops it.
    fn covered(&self, at: usize, reach: usize) -> impl Iterator<Item = usize> {
        let [up, down] = [self.up[at], self.down[at]].map(|run| reach.min(run.into()));
        (at - up * STEP..=at + down * STEP).step_by(STEP)
    }
}
