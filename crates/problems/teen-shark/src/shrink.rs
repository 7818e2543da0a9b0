//! Every sea has sixteen fish, so a smaller input is one with a smaller search.

use gridkit::Dir8;

use crate::Input;
use crate::input::FISH;
use crate::model::{self, RULES};

pub(crate) fn size(input: &Input) -> u64 {
    model::simulate(input, &RULES).meal_count() as u64
}

/// The smaller seas with one fish turned or two numbers exchanged, the smallest first.
pub(crate) fn simpler(input: &Input) -> Vec<Input> {
    let mut seas = Vec::new();
    for index in 0..FISH {
        for dir in Dir8::ALL {
            let mut sea = input.clone();
            sea.fish[index].dir = dir;
            seas.push(sea);
        }
        for other in 0..index {
            let mut sea = input.clone();
            sea.fish[index].number = input.fish[other].number;
            sea.fish[other].number = input.fish[index].number;
            seas.push(sea);
        }
    }
    let limit = size(input);
    let mut smaller: Vec<_> = seas.into_iter().map(|sea| (size(&sea), sea)).collect();
    smaller.retain(|(size, _)| *size < limit);
    smaller.sort_by_key(|(size, _)| *size);
    smaller.into_iter().map(|(_, sea)| sea).collect()
}
