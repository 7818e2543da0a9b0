//! On a bit board a search is so cheap that everybody looks for his way anew in each minute.

use gridkit::{BitBoard, Pos};

use crate::input::{Answer, CAMP, Input};
use crate::model::STEP_ORDER;

/// A larger town is left to the model, and so is one in which somebody cannot arrive.
type Board = BitBoard<16>;

pub(crate) fn solve(Input { board, shops }: &Input) -> Option<Answer> {
    let (mut open, camps) = (Board::of(board, |_| true)?, Board::of(board, |&it| it == CAMP)?);
    let mut walkers: Vec<(Pos, Pos)> = Vec::with_capacity(shops.len());
    let mut minutes = 0;
    while minutes < shops.len() || !walkers.is_empty() {
        for (cell, shop) in &mut walkers {
            *cell = open.step_towards(*cell, *shop, STEP_ORDER)?;
        }
        for (_, shop) in walkers.extract_if(.., |(cell, shop)| cell == shop) {
            open.set(shop, false);
        }
        if let Some(&shop) = shops.get(minutes) {
            let camp = open.nearest(shop, camps)?.1.first()?;
            open.set(camp, false);
            walkers.push((camp, shop));
        }
        minutes += 1;
    }
    Some(Answer { minutes })
}
