//! Wrong ways to find the route, to step and to count.

use std::collections::{BTreeSet, VecDeque};
use std::iter;

use gridkit::{Dir4, Grid, Pos};

use crate::Input;
use crate::model::{Chase, March, RULES, Rules};

pub(super) fn cells(warriors: &[Pos]) -> usize {
    warriors.iter().collect::<BTreeSet<_>>().len()
}

pub(super) fn trample_one(warriors: &mut Vec<Pos>, medusa: Pos) {
    if let Some(index) = warriors.iter().position(|&warrior| warrior == medusa) {
        warriors.remove(index);
    }
}

pub(super) fn steps_of_starting_stacks(marches: &[March]) -> usize {
    marches.iter().collect::<BTreeSet<_>>().into_iter().map(March::steps).sum()
}

/// Stacks that meet after the first step count once in the second.
pub(super) fn steps_of_stacks_in_each_phase(marches: &[March]) -> usize {
    let moving_stacks = |phase: usize| {
        let movers = marches.iter().filter(|March(cells)| cells[phase] != cells[phase + 1]);
        cells(&movers.map(|March(cells)| cells[phase]).collect::<Vec<_>>())
    };
    moving_stacks(0) + moving_stacks(1)
}

pub(super) fn route_by_parents(rules: &Rules, input: &Input) -> Option<Vec<Pos>> {
    let mut parent = Grid::new(input.side(), input.side(), None);
    let mut queue = VecDeque::from([input.park]);
    while let Some(cell) = queue.pop_front() {
        for next in rules.route_order.map(|dir| cell.step(dir)) {
            if input.is_road(next) && next != input.park && parent[next].is_none() {
                parent[next] = Some(cell);
                queue.push_back(next);
            }
        }
    }
    Some(iter::successors(Some(parent[input.house]?), |&cell| parent[cell]).collect())
}

pub(super) fn preferred_step_only(chase: &Chase<'_>, from: Pos, order: [Dir4; 4]) -> Pos {
    chase.closer_cells(from, order).next().filter(|&cell| chase.may_enter(cell)).unwrap_or(from)
}

pub(super) fn halting_march(chase: &Chase<'_>, start: Pos) -> March {
    let march = (RULES.march)(chase, start);
    if march.0[1] == start { March([start; 3]) } else { march }
}
