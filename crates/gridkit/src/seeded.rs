//! Grids for tests, the same in every run.

use crate::{Grid, Pos};

/// A grid of every size up to `rows`×`cols`, filled with random numbers below `values`.
pub(crate) fn grids(rows: usize, cols: usize, values: u8) -> impl Iterator<Item = Grid<u8>> {
    let mut state = 1_u64;
    Pos::new(1, 1).rectangle(rows, cols).map(move |size| {
        Grid::from_fn(size.row as usize, size.col as usize, |_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 56) as u8 % values
        })
    })
}
