//! The warriors as weighted stacks, laid out for vector lanes.

use fearless_simd::prelude::*;
use gridkit::Pos;

use super::stragglers::Stack;
use crate::Input;

/// The lanes of the widest vector. Padding to a multiple leaves no loop with a scalar tail.
const WIDEST: usize = 16;

/// A stack that is gone keeps its lane, with a weight of 0, until the next merge.
pub(super) struct Crowd {
    packing: Packing,
    cells: Vec<i32>,
    weights: Vec<i32>,
    len: usize,
    /// The warriors on each packed cell during a merge, and otherwise 0.
    tally: Vec<u16>,
}

/// Packs a cell into one number, with the row above the column's bits.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    col_bits: u32,
}

impl Crowd {
    pub(super) fn new(input: &Input) -> Self {
        let packing = Packing { col_bits: input.side().next_power_of_two().ilog2() };
        let len = input.warriors.len();
        let capacity = len.next_multiple_of(WIDEST);
        let (mut cells, mut weights) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        cells.extend(input.warriors.iter().map(|&warrior| packing.pack(warrior)));
        cells.resize(capacity, 0);
        weights.resize(len, 1);
        weights.resize(capacity, 0);
        Self { packing, cells, weights, len, tally: vec![0; input.side() << packing.col_bits] }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn capacity(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn packing(&self) -> Packing {
        self.packing
    }

    pub(super) fn stacks(&self) -> impl Iterator<Item = Stack> {
        let stacks = self.cells.iter().zip(&self.weights).take(self.len);
        stacks.map(|(&cell, &weight)| Stack {
            cell: self.packing.unpack(cell),
            weight: weight as u32,
        })
    }

    /// The packed cells and the weights, a vector's worth at a time.
    #[inline(always)]
    pub(super) fn squads<S: Simd>(&mut self) -> impl Iterator<Item = (&mut [i32], &mut [i32])> {
        let lanes = S::i32s::LEN;
        let padded = self.len.next_multiple_of(lanes);
        self.cells[..padded]
            .chunks_exact_mut(lanes)
            .zip(self.weights[..padded].chunks_exact_mut(lanes))
    }

    /// Joins the stacks that share a cell, and drops those that are gone.
    pub(super) fn merge(&mut self) {
        let (cells, weights) = (&mut self.cells[..self.len], &mut self.weights[..self.len]);
        let tally = self.tally.as_mut_slice();
        let mut kept = 0;
        for index in 0..cells.len() {
            let (cell, weight) = (cells[index], std::mem::take(&mut weights[index]) as u16);
            let earlier = tally[cell as usize];
            tally[cell as usize] = earlier + weight;
            // Writing always and counting sometimes avoids a branch that follows no pattern.
            cells[kept] = cell;
            kept += usize::from(earlier == 0) & usize::from(weight != 0);
        }
        for (&cell, weight) in cells[..kept].iter().zip(weights) {
            *weight = std::mem::take(&mut tally[cell as usize]).into();
        }
        self.len = kept;
    }
}

impl Packing {
    /// It is linear, so it packs a step between cells as well.
    pub(super) fn pack(self, cell: Pos) -> i32 {
        (cell.row << self.col_bits) + cell.col
    }

    fn unpack(self, cell: i32) -> Pos {
        Pos::new(cell >> self.col_bits, cell & self.col_mask())
    }

    /// How far `cells` lie below `origin`, and how far to its right.
    #[inline(always)]
    pub(super) fn relative<S: Simd>(self, cells: S::i32s, origin: Pos) -> (S::i32s, S::i32s) {
        ((cells >> self.col_bits) - origin.row, (cells & self.col_mask()) - origin.col)
    }

    fn col_mask(self) -> i32 {
        (1 << self.col_bits) - 1
    }
}
