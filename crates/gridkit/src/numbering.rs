//! Numbering the regions of a grid in one scan, without a search.

use std::hint::select_unpredictable;

use crate::Grid;

impl<T: PartialEq> Grid<T> {
    /// For each cell the index of its region in [`regions(1)`](Grid::regions), and how many
    /// regions there are. It is several times faster than listing their cells.
    ///
    /// ```
    /// let grid = gridkit::Grid::from_vec(2, 3, "abaaac".chars().collect());
    /// let (numbers, count) = grid.region_numbers();
    /// assert_eq!((numbers.as_slice(), count), (&[0, 1, 2, 0, 0, 3][..], 4));
    /// ```
    pub fn region_numbers(&self) -> (Grid<usize>, usize) {
        let (values, cols) = (self.as_slice(), self.cols());
        // Each cell links to an earlier one of its region, and the first links to itself.
        let mut links = vec![0; values.len()];
        for row in 0..self.rows() {
            let (first, mut left) = (row * cols, 0);
            for at in first..first + cols {
                let up = at.saturating_sub(cols);
                let joins_left = at > first && values[at] == values[at - 1];
                let joins_up = row > 0 && values[at] == values[up];
                let above = select_unpredictable(joins_up, links[up], at);
                left = select_unpredictable(joins_left, left, above);
                links[at] = left;
                if select_unpredictable(joins_up, above, left) != left {
                    left = unite(&mut links, above, left);
                }
            }
        }
        let mut count = 0;
        for at in 0..links.len() {
            let is_first = links[at] == at;
            links[at] = select_unpredictable(is_first, count, links[links[at]]);
            count += usize::from(is_first);
        }
        (Grid::from_vec(self.rows(), cols, links), count)
    }
}

/// Makes one region of those of two cells, and returns its first cell.
fn unite(links: &mut [usize], a: usize, b: usize) -> usize {
    let mut first_of = |mut at: usize| {
        while links[at] != at {
            // Skipping a link keeps the chains short.
            links[at] = links[links[at]];
            at = links[at];
        }
        at
    };
    let (a, b) = (first_of(a), first_of(b));
    links[a.max(b)] = a.min(b);
    a.min(b)
}

#[cfg(test)]
mod tests {
    use crate::seeded;

    #[test]
    fn a_cell_has_the_number_of_the_region_that_lists_it() {
        for grid in (1..=3).flat_map(|values| seeded::grids(16, 16, values)) {
            let ((numbers, count), regions) = (grid.region_numbers(), grid.regions(1));
            assert_eq!(count, regions.len());
            for (number, cells) in regions.iter().enumerate() {
                assert!(cells.iter().all(|&cell| numbers[cell] == number), "{grid}");
            }
        }
    }
}
