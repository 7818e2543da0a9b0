//! Wrong shadows, and ways of looking that agree with the rules only while shadows are right.

use gridkit::{Dir4, Dir8, Grid, Pos};

use crate::Input;
use crate::model::Rules;
use crate::model::sight::{Sight, Viewpoint, hides};

pub(super) fn two_wide(viewpoint: Viewpoint, warrior: Pos, cell: Pos) -> bool {
    let aside = |cell| viewpoint.ahead_and_aside(cell).1;
    hides(viewpoint, warrior, cell) && aside(cell).abs_diff(aside(warrior)) <= 1
}

pub(super) fn vertical(viewpoint: Viewpoint, warrior: Pos, cell: Pos) -> bool {
    let facing = match (warrior.row - viewpoint.eye.row).signum() {
        -1 => Dir4::Up,
        1 => Dir4::Down,
        _ => viewpoint.facing,
    };
    hides(Viewpoint { facing, ..viewpoint }, warrior, cell)
}

pub(super) fn integer_slope(viewpoint: Viewpoint, warrior: Pos, cell: Pos) -> bool {
    let (down, right) = (warrior.row - viewpoint.eye.row, warrior.col - viewpoint.eye.col);
    let rounds_to_zero = down * right > 0 && down / right == 0;
    let mirrored = Pos::new(2 * warrior.row - cell.row, cell.col);
    hides(viewpoint, warrior, if rounds_to_zero { mirrored } else { cell })
}

/// A hidden warrior casts no shadow.
pub(super) fn cast_by_the_seen(
    rules: &Rules,
    _: &Input,
    viewpoint: Viewpoint,
    warriors: &[Pos],
) -> Sight {
    let mut seen: Vec<Pos> = Vec::new();
    for cell in viewpoint.occupied(warriors) {
        if !seen.iter().any(|&nearer| (rules.hides)(viewpoint, nearer, cell)) {
            seen.push(cell);
        }
    }
    Sight::past(rules, viewpoint, seen)
}

/// Light spreads from cell to cell, and stops at warriors and shadows.
pub(super) fn spreading_light(
    rules: &Rules,
    input: &Input,
    viewpoint: Viewpoint,
    warriors: &[Pos],
) -> Sight {
    let forwards = |dir: &Dir8| viewpoint.cone_holds(viewpoint.eye.step(*dir));
    let forwards: Vec<Dir8> = Dir8::ALL.into_iter().filter(forwards).collect();
    let occupied = viewpoint.occupied(warriors);
    let mut lit = Grid::new(input.side(), input.side(), false);
    let (mut front, mut seen) = (vec![viewpoint.eye], Vec::<Pos>::new());
    while !front.is_empty() {
        let mut next = Vec::new();
        for cell in front.iter().flat_map(|cell| forwards.iter().map(|&dir| cell.step(dir))) {
            let in_shadow = || seen.iter().any(|&nearer| (rules.hides)(viewpoint, nearer, cell));
            if lit.get(cell) == Some(&false) && !in_shadow() {
                lit[cell] = true;
                if occupied.contains(&cell) { &mut seen } else { &mut next }.push(cell);
            }
        }
        front = next;
    }
    Sight { viewpoint, is_hidden: Box::new(move |cell| lit.get(cell) != Some(&true)) }
}
