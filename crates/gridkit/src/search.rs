use std::collections::VecDeque;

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
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((cell, steps)) = queue.pop_front() {
            for next in self.neighbours(cell) {
                if distance[next].is_none() && open(next) {
                    distance[next] = Some(steps + 1);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        distance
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
        let mut visited = Grid::new(self.rows(), self.cols(), false);
        let mut regions = Vec::new();
        let mut region = Vec::new();
        for start in self.positions() {
            if std::mem::replace(&mut visited[start], true) {
                continue;
            }
            region.clear();
            region.push(start);
            let mut explored = 0;
            while let Some(&cell) = region.get(explored) {
                explored += 1;
                for next in self.neighbours(cell) {
                    if self[next] == self[start] && !std::mem::replace(&mut visited[next], true) {
                        region.push(next);
                    }
                }
            }
            if region.len() >= min_size {
                regions.push(region.clone());
            }
        }
        regions
    }
}
