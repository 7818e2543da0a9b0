//! The bowls move in the same way in every round. So the model plays one round with labels for
//! fish, which shows the bowls that touch and where each ends up, and no round moves a bowl again.

use gridkit::Dir4;
use problemkit::Model;

use crate::input::{Answer, Input};
use crate::model::Shelf;

pub(crate) fn solve(input: &Input) -> Option<Answer> {
    let mut shelf = Shelf::new(&Input { goal: 0, fish: (0..input.fish.len() as i32).collect() });
    while shelf.roll() {}
    let rolled = touching(&shelf);
    shelf.line_up();
    shelf.fold();
    shelf.fold();
    let folded = touching(&shelf);
    shelf.line_up();

    let (mut fish, mut before, mut rounds) = (input.fish.clone(), input.fish.clone(), 0);
    loop {
        let fewest = *fish.iter().min()?;
        if fish.iter().max()? - fewest <= input.goal {
            return Some(Answer { rounds });
        }
        rounds += 1;
        for count in &mut fish {
            *count += i32::from(*count == fewest);
        }
        for pairs in [&rolled, &folded] {
            before.copy_from_slice(&fish);
            for &[from, to] in pairs {
                let flow = (before[from] - before[to]) / 5;
                fish[from] -= flow;
                fish[to] += flow;
            }
        }
        before.copy_from_slice(&fish);
        fish.iter_mut()
            .zip(&shelf.bowls)
            .for_each(|(count, bowl)| *count = before[bowl.fish as usize]);
    }
}

/// The labels of each two bowls that touch.
fn touching(shelf: &Shelf) -> Vec<[usize; 2]> {
    let (labels, mut pairs) = (shelf.fish_by_place(), Vec::with_capacity(2 * shelf.bowls.len()));
    for dir in [Dir4::Down, Dir4::Right] {
        for bowl in &shelf.bowls {
            if let Some(&Some(other)) = labels.get(bowl.place.step(dir)) {
                pairs.push([bowl.fish as usize, other as usize]);
            }
        }
    }
    pairs
}
