use std::{iter, mem};

use crate::{Grid, Pos};

impl<T> Grid<T> {
    /// The fewest side steps from `start` to each cell, entering only cells that are `open`.
    /// A cell that cannot be reached has `None`. Takes time linear in the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let road = Grid::from_vec(1, 4, vec![true, true, false, true]);
    /// let distance = road.distances_from(Pos::new(0, 0), |cell| road[cell]);
    /// assert_eq!(distance.as_slice(), [Some(0), Some(1), None, None]);
    /// ```
    ///
    /// # Panics
    /// If `start` is outside.
    pub fn distances_from(
        &self,
        start: Pos,
        mut open: impl FnMut(Pos) -> bool,
    ) -> Grid<Option<u32>> {
        let mut distance = Grid::new(self.rows(), self.cols(), None);
        distance[start] = Some(0);
        let (mut queue, mut explored) = (self.queue(), 0);
        queue.push((start, 0));
        while let Some(&(cell, steps)) = queue.get(explored) {
            explored += 1;
            for next in cell.sides() {
                if distance.get(next) == Some(&None) && open(next) {
                    distance[next] = Some(steps + 1);
                    queue.push((next, steps + 1));
                }
            }
        }
        distance
    }

    /// The fewest side steps from `start` to a cell that is `wanted`, and all such cells at that
    /// distance. It is `None` if none can be reached. `start` itself may be the one.
    ///
    /// Only cells that are `open` are entered. The cells come in the order in which a search that
    /// tries up, down, left and right finds them, so `min` gives the first in reading order. The
    /// search stops at that distance.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let sea = Grid::from_vec(2, 3, "f.ff#f".chars().collect());
    /// let fish = sea.nearest(Pos::new(0, 1), |cell| sea[cell] != '#', |cell| sea[cell] == 'f');
    /// assert_eq!(fish, Some((1, vec![Pos::new(0, 0), Pos::new(0, 2)])));
    /// ```
    ///
    /// # Panics
    /// If `start` is outside.
    pub fn nearest(
        &self,
        start: Pos,
        mut open: impl FnMut(Pos) -> bool,
        mut wanted: impl FnMut(Pos) -> bool,
    ) -> Option<(u32, Vec<Pos>)> {
        let mut seen = Grid::new(self.rows(), self.cols(), false);
        seen[start] = true;
        let (mut queue, mut ring, mut steps) = (self.queue(), 0..1, 0);
        queue.push(start);
        while !ring.is_empty() {
            if let Some(first) = ring.clone().find(|&at| wanted(queue[at])) {
                let others = queue[first + 1..].iter().copied().filter(|&cell| wanted(cell));
                return Some((steps, iter::once(queue[first]).chain(others).collect()));
            }
            for at in ring.clone() {
                for next in queue[at].sides() {
                    if seen.get_mut(next).is_some_and(|seen| !mem::replace(seen, true))
                        && open(next)
                    {
                        queue.push(next);
                    }
                }
            }
            ring = ring.end..queue.len();
            steps += 1;
        }
        None
    }

    /// The groups of at least `min_size` equal values joined through their sides, in the reading
    /// order of their first cells. Takes time linear in the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let grid = Grid::from_vec(2, 2, vec![1, 2, 1, 3]);
    /// assert_eq!(grid.regions(2), [[Pos::new(0, 0), Pos::new(1, 0)]]);
    /// ```
    pub fn regions(&self, min_size: usize) -> Vec<Vec<Pos>>
    where
        T: PartialEq,
    {
        self.large_regions(min_size, |a, b| self[a] == self[b])
    }

    /// The fewest moves from any of `starts` to each cell, or `None` for a cell out of reach.
    ///
    /// `moves` lists the cells that are one move from a cell. Those outside the grid are ignored.
    /// It is called once for each cell reached, so the time is linear in the grid and the moves.
    ///
    /// ```
    /// use gridkit::{Dir8, Grid, Pos};
    ///
    /// let board = Grid::new(2, 3, ());
    /// let distance = board.distances_by([Pos::new(0, 0)], |cell| Dir8::DIAGONALS.map(|dir| cell.step(dir)));
    /// assert_eq!(distance.as_slice(), [Some(0), None, Some(2), None, Some(1), None]);
    /// ```
    ///
    /// # Panics
    /// If a start is outside.
    pub fn distances_by<Moves: IntoIterator<Item = Pos>>(
        &self,
        starts: impl IntoIterator<Item = Pos>,
        moves: impl FnMut(Pos) -> Moves,
    ) -> Grid<Option<u32>> {
        let mut distance = self.map(|_| None);
        search(&mut self.map(|_| false), starts, None, moves, |cell, previous| {
            distance[cell] =
                previous.map_or(Some(0), |previous| distance[previous].map(|steps| steps + 1));
        });
        distance
    }

    /// The cells in the order in which a breadth-first search from `start` meets them.
    ///
    /// `moves` is as for [`Grid::distances_by`], and so is the time. Its order breaks ties.
    ///
    /// ```
    /// use gridkit::{Dir4, Grid, Pos};
    ///
    /// let row = Grid::new(1, 4, ());
    /// let order = row.search_order(Pos::new(0, 1), |cell| [Dir4::Right, Dir4::Left].map(|dir| cell.step(dir)));
    /// assert_eq!(order, [1, 2, 0, 3].map(|col| Pos::new(0, col)));
    /// ```
    ///
    /// # Panics
    /// If `start` is outside.
    pub fn search_order<Moves: IntoIterator<Item = Pos>>(
        &self,
        start: Pos,
        moves: impl FnMut(Pos) -> Moves,
    ) -> Vec<Pos> {
        let mut order = Vec::new();
        search(&mut self.map(|_| false), [start], None, moves, |cell, _| order.push(cell));
        order
    }

    /// The cells entered on a shortest way from `start` to `goal`, or `None` if there is no way.
    /// The list ends with `goal` and leaves out `start`, so its length is the number of moves.
    ///
    /// `moves` is as for [`Grid::distances_by`], but the search stops at `goal`. Its order breaks
    /// ties: at each cell, the path takes the first move that lies on a shortest way.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// let maze = Grid::from_vec(2, 3, "..#...".chars().collect());
    /// let open = |cell| maze.neighbours(cell).filter(|&next| maze[next] == '.');
    /// let path = maze.shortest_path(Pos::new(0, 0), Pos::new(1, 1), open);
    /// assert_eq!(path, Some(vec![Pos::new(1, 0), Pos::new(1, 1)]));
    /// assert_eq!(maze.shortest_path(Pos::new(0, 0), Pos::new(0, 2), open), None);
    /// ```
    ///
    /// # Panics
    /// If `start` or `goal` is outside.
    pub fn shortest_path<Moves: IntoIterator<Item = Pos>>(
        &self,
        start: Pos,
        goal: Pos,
        moves: impl FnMut(Pos) -> Moves,
    ) -> Option<Vec<Pos>> {
        let mut came_from = self.map(|_| None);
        let mut seen = self.map(|_| false);
        search(&mut seen, [start], Some(goal), moves, |cell, previous| came_from[cell] = previous);
        seen[goal].then(|| {
            let backwards = iter::successors(Some(goal), |&cell| came_from[cell]);
            let mut path: Vec<Pos> = backwards.take_while(|&cell| cell != start).collect();
            path.reverse();
            path
        })
    }

    /// `start`, and then every cell that side steps reach from it, nearest first.
    ///
    /// `joined(from, to)` says whether a step is allowed. It sees only cells inside, and may allow
    /// a step one way only. Takes time linear in the grid.
    ///
    /// ```
    /// use gridkit::{Grid, Pos};
    ///
    /// // 0 matches any colour.
    /// let blocks = Grid::from_vec(1, 4, vec![3, 0, 3, 2]);
    /// let group = blocks.region_from(Pos::new(0, 0), |_, to| [0, 3].contains(&blocks[to]));
    /// assert_eq!(group, [Pos::new(0, 0), Pos::new(0, 1), Pos::new(0, 2)]);
    /// ```
    ///
    /// # Panics
    /// If `start` is outside.
    pub fn region_from(&self, start: Pos, mut joined: impl FnMut(Pos, Pos) -> bool) -> Vec<Pos> {
        let mut region = self.queue();
        fill(&mut self.map(|_| false), start, &mut joined, &mut region);
        region
    }

    /// Splits all cells into regions, in the reading order of their first cells. A cell that is
    /// joined to nothing is a region of its own.
    ///
    /// `joined` says whether two cells that share a side belong together. It sees only cells inside,
    /// and must not depend on their order. Takes time linear in the grid.
    ///
    /// ```
    /// use gridkit::Grid;
    ///
    /// let people = Grid::from_vec(1, 4, vec![10_u32, 15, 20, 90]);
    /// let unions = people.regions_by(|a, b| people[a].abs_diff(people[b]) <= 5);
    /// assert_eq!(unions.iter().map(Vec::len).collect::<Vec<_>>(), [3, 1]);
    /// ```
    pub fn regions_by(&self, joined: impl FnMut(Pos, Pos) -> bool) -> Vec<Vec<Pos>> {
        self.large_regions(1, joined)
    }

    fn large_regions(
        &self,
        min_size: usize,
        mut joined: impl FnMut(Pos, Pos) -> bool,
    ) -> Vec<Vec<Pos>> {
        let (mut seen, mut region, mut regions) = (self.map(|_| false), self.queue(), Vec::new());
        for start in self.positions() {
            if !seen[start] {
                fill(&mut seen, start, &mut joined, &mut region);
                if region.len() >= min_size {
                    regions.push(region.clone());
                }
            }
        }
        regions
    }

    /// It has room for every cell, so a search never waits for it to grow.
    fn queue<Entry>(&self) -> Vec<Entry> {
        Vec::with_capacity(self.as_slice().len())
    }
}

/// Makes `region` that of `start`, without the cells that are already `seen`.
#[inline]
fn fill(
    seen: &mut Grid<bool>,
    start: Pos,
    joined: &mut impl FnMut(Pos, Pos) -> bool,
    region: &mut Vec<Pos>,
) {
    seen[start] = true;
    region.clear();
    region.push(start);
    let mut explored = 0;
    while let Some(&cell) = region.get(explored) {
        explored += 1;
        for next in cell.sides() {
            if seen.get(next) == Some(&false) && joined(cell, next) {
                seen[next] = true;
                region.push(next);
            }
        }
    }
}

/// Breadth-first search. It calls `visit` once for each new cell, with the cell that led to it,
/// and ends once a move has led to `goal`.
fn search<Moves: IntoIterator<Item = Pos>>(
    seen: &mut Grid<bool>,
    starts: impl IntoIterator<Item = Pos>,
    goal: Option<Pos>,
    mut moves: impl FnMut(Pos) -> Moves,
    mut visit: impl FnMut(Pos, Option<Pos>),
) {
    let (mut queue, mut explored) = (seen.queue(), 0);
    for start in starts {
        if !mem::replace(&mut seen[start], true) {
            visit(start, None);
            queue.push(start);
        }
    }
    while let Some(&cell) = queue.get(explored) {
        explored += 1;
        for next in moves(cell) {
            if seen.get_mut(next).is_some_and(|seen| !mem::replace(seen, true)) {
                visit(next, Some(cell));
                if Some(next) == goal {
                    return;
                }
                queue.push(next);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dir4;

    /// Every 3×3 pattern of open cells.
    fn mazes() -> impl Iterator<Item = Grid<bool>> {
        (0..1 << 9)
            .map(|bits| Grid::from_fn(3, 3, |cell| bits >> (3 * cell.row + cell.col) & 1 == 1))
    }

    #[test]
    fn distances_from_several_starts_are_the_least_of_each_ones() {
        let starts = [Pos::new(0, 0), Pos::new(2, 1), Pos::new(0, 0)];
        for maze in mazes() {
            let moves = |cell| maze.neighbours(cell).filter(|&next| maze[next]);
            let each = starts.map(|start| maze.distances_from(start, |cell| maze[cell]));
            let least =
                Grid::from_fn(3, 3, |cell| each.iter().filter_map(|distance| distance[cell]).min());
            assert_eq!(maze.distances_by(starts, moves), least);
        }
    }

    #[test]
    fn the_nearest_cells_are_those_at_the_least_distance() {
        let start = Pos::new(1, 0);
        for maze in mazes() {
            let distance = maze.distances_from(start, |cell| maze[cell]);
            for column in 0..3 {
                let goals = || maze.positions().filter(|cell| cell.col == column);
                let least = goals().filter_map(|cell| distance[cell]).min();
                let cells: Vec<Pos> = goals().filter(|&cell| distance[cell] == least).collect();
                let mut found = maze.nearest(start, |cell| maze[cell], |cell| cell.col == column);
                if let Some((_, cells)) = &mut found {
                    cells.sort();
                }
                assert_eq!(found, least.map(|steps| (steps, cells)));
            }
        }
    }

    #[test]
    fn a_shortest_path_takes_the_first_move_that_gets_closer() {
        for maze in mazes() {
            let moves = |cell: Pos| {
                let wrapped = Dir4::CLOCKWISE.map(|dir| maze.wrapped(cell.step(dir)));
                wrapped.into_iter().filter(|&next| maze[next])
            };
            let start = Pos::new(0, 1);
            for goal in maze.positions() {
                let left = |cell| maze.distances_by([cell], moves)[goal];
                let closer = |&cell: &Pos| {
                    let steps = left(cell)?.checked_sub(1)?;
                    moves(cell).find(|&next| left(next) == Some(steps))
                };
                let walk =
                    left(start).map(|_| iter::successors(Some(start), closer).skip(1).collect());
                assert_eq!(maze.shortest_path(start, goal, moves), walk);
            }
        }
    }

    #[test]
    fn regions_by_equality_are_the_regions_of_equal_values() {
        for maze in mazes() {
            let equal = |a, b| maze[a] == maze[b];
            assert_eq!(maze.regions_by(equal), maze.regions(1));
            for region in maze.regions(1) {
                assert_eq!(maze.region_from(region[0], equal), region);
            }
        }
    }
}
