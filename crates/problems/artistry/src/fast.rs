//! A shared side is worth the product of its two colours for each cell of either group. So a group
//! scores its size times the products along its edge, and no pair of groups is ever listed.

use std::iter::zip;

use gridkit::Grid;
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::Studio;

pub(crate) fn solve(input: &Input) -> Answer {
    let mut studio = Studio::new(input);
    let mut total = score(&studio.picture);
    for _ in 0..studio.rotations {
        studio.turn_cross();
        studio.turn_squares();
        total += score(&studio.picture);
    }
    Answer { total }
}

fn score(picture: &Grid<u8>) -> u64 {
    let (numbers, count) = picture.region_numbers();
    let mut groups = vec![(0_u32, 0_u32); count];
    for (&number, products) in zip(numbers.as_slice(), edge_products(picture)) {
        let (size, edge) = &mut groups[number];
        *size += 1;
        *edge += u32::from(products);
    }
    groups.into_iter().map(|(size, edge)| u64::from(size) * u64::from(edge)).sum()
}

/// For each cell, its colour times those of its neighbours that have another.
fn edge_products(picture: &Grid<u8>) -> Vec<u16> {
    let (colours, side) = (picture.as_slice(), picture.cols());
    let product = |(&a, &b): (&u8, &u8)| if a == b { 0 } else { u16::from(a) * u16::from(b) };
    let mut sums = vec![0_u16; colours.len()];
    for step in [1, side] {
        let mut products: Vec<u16> = zip(colours, &colours[step..]).map(product).collect();
        if step == 1 {
            // The end of a row does not touch the start of the next.
            products.iter_mut().skip(side - 1).step_by(side).for_each(|product| *product = 0);
        }
        for first in [0, step] {
            // Four products fit, and a check for overflow would stop vectorising.
            zip(&mut sums[first..], &products).for_each(|(sum, &it)| *sum = sum.wrapping_add(it));
        }
    }
    sums
}
