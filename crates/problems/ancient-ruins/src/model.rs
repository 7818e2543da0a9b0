//! The rules, written to be read. The numbers are those of `gridlab rules ancient-ruins`.

use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Break, Continue};

use gridkit::{Grid, Pos};
use problemkit::{Stuck, Text};

use crate::input::SMALLEST_RELIC;
use crate::{Answer, Input};

/// The rules that people read in different ways.
pub(crate) struct Rules {
    /// In degrees, the preferred one first.
    pub(crate) angles: &'static [u32],
    pub(crate) rotate: fn(&mut Grid<u8>, Rotation),
    pub(crate) appraise: fn(&Rules, Site<'_>, Rotation) -> usize,
    pub(crate) centre_rank: fn(Pos) -> [i32; 2],
    /// Joins the ranks of an angle and a centre. The smallest wins.
    pub(crate) tie_break: fn(i32, [i32; 2]) -> [i32; 3],
    pub(crate) dead_turn: fn(&mut Grid<u8>, &mut Vec<u32>) -> ControlFlow<()>,
    pub(crate) applied: fn(Rotation) -> Rotation,
    pub(crate) relics: fn(&Grid<u8>, Rotation) -> Vec<Relic>,
    pub(crate) hole_rank: fn(Pos) -> [i32; 2],
    pub(crate) refill_order: fn(&Rules, &[Relic]) -> Vec<Pos>,
    /// Where a turn starts on the wall, given how much is used.
    pub(crate) wall_start: fn(usize) -> usize,
    pub(crate) longest_chain: usize,
    pub(crate) report: fn(u32, &mut Vec<u32>) -> ControlFlow<()>,
}

pub(crate) const RULES: Rules = Rules {
    angles: &[90, 180, 270],
    rotate,
    appraise: first_value,
    centre_rank: |centre| [centre.col, centre.row],
    tie_break: |angle, [col, row]| [angle, col, row],
    dead_turn: |_, _| Break(()),
    applied: |chosen| chosen,
    relics: |board, _| board.regions(SMALLEST_RELIC),
    hole_rank: |hole| [hole.col, -hole.row],
    refill_order,
    wall_start: |used| used,
    longest_chain: usize::MAX,
    report: |value, printed| {
        printed.push(value);
        Continue(())
    },
};

pub(crate) type Relic = Vec<Pos>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rotation {
    pub(crate) centre: Pos,
    pub(crate) angle: u32,
}

impl Rotation {
    pub(crate) fn covers(self, cell: Pos) -> bool {
        cell.row.abs_diff(self.centre.row) <= 1 && cell.col.abs_diff(self.centre.col) <= 1
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) rotation: Rotation,
    pub(crate) value: usize,
}

#[derive(Clone)]
pub(crate) struct Site<'a> {
    pub(crate) turn: u32,
    pub(crate) board: Grid<u8>,
    pub(crate) wall: &'a [u8],
    pub(crate) wall_used: usize,
}

/// What has just happened to the site.
#[derive(Clone, Copy)]
pub(crate) enum Event<'a> {
    /// The candidates, best first.
    Ranked(&'a [Candidate]),
    Rotated(Rotation),
    Found(&'a [Relic]),
    /// The holes, in the order of filling.
    Refilled(&'a [Pos]),
    /// What the turn adds to the output.
    Printed(&'a [u32]),
}

pub(crate) fn simulate(
    input: &Input,
    rules: &Rules,
    mut watch: impl FnMut(&Site<'_>, Event<'_>),
) -> Result<Answer, Stuck> {
    let mut site = Site { turn: 0, board: input.board.clone(), wall: &input.wall, wall_used: 0 };
    let mut turn_values = Vec::new();
    for turn in 1..=input.turns {
        site.turn = turn;
        site.wall_used = (rules.wall_start)(site.wall_used);
        let candidates = rank_candidates(rules, &site);
        watch(&site, Event::Ranked(&candidates));

        let printed = turn_values.len();
        let next = if candidates[0].value == 0 {
            (rules.dead_turn)(&mut site.board, &mut turn_values)
        } else {
            let rotation = (rules.applied)(candidates[0].rotation);
            (rules.rotate)(&mut site.board, rotation);
            watch(&site, Event::Rotated(rotation));
            (rules.report)(collect(rules, &mut site, rotation, &mut watch)?, &mut turn_values)
        };
        watch(&site, Event::Printed(&turn_values[printed..]));
        if next.is_break() {
            break;
        }
    }
    Ok(Answer { turn_values })
}

/// Rule 1.
pub(crate) fn rotate(board: &mut Grid<u8>, Rotation { centre, angle }: Rotation) {
    for _ in 0..angle / 90 {
        board.rotate_clockwise(Pos::new(centre.row - 1, centre.col - 1), 3);
    }
}

/// Rule 2.
fn rank_candidates(rules: &Rules, site: &Site<'_>) -> Vec<Candidate> {
    let mut ranked = Vec::new();
    for (angle_rank, &angle) in (0..).zip(rules.angles) {
        for centre in (1..=3).flat_map(|row| (1..=3).map(move |col| Pos::new(row, col))) {
            let rotation = Rotation { centre, angle };
            let mut trial = site.clone();
            (rules.rotate)(&mut trial.board, rotation);
            let value = (rules.appraise)(rules, trial, rotation);
            let rank = (rules.tie_break)(angle_rank, (rules.centre_rank)(centre));
            ranked.push((Candidate { rotation, value }, rank));
        }
    }
    ranked.sort_by_key(|&(candidate, rank)| (Reverse(candidate.value), rank));
    ranked.into_iter().map(|(candidate, _)| candidate).collect()
}

/// Rule 2: the value of a rotated site, before any refill.
#[expect(clippy::needless_pass_by_value, reason = "an appraisal may play on its copy")]
fn first_value(rules: &Rules, site: Site<'_>, rotation: Rotation) -> usize {
    (rules.relics)(&site.board, rotation).iter().map(Vec::len).sum()
}

/// Rules 4 and 5: takes relics until none is left, and returns their value.
pub(crate) fn collect(
    rules: &Rules,
    site: &mut Site<'_>,
    rotation: Rotation,
    mut watch: impl FnMut(&Site<'_>, Event<'_>),
) -> Result<u32, Stuck> {
    let mut value = 0;
    for _ in 0..rules.longest_chain {
        let relics = (rules.relics)(&site.board, rotation);
        if relics.is_empty() {
            break;
        }
        watch(site, Event::Found(&relics));
        let holes = (rules.refill_order)(rules, &relics);
        refill(site, &holes)?;
        watch(site, Event::Refilled(&holes));
        value += holes.len() as u32;
    }
    Ok(value)
}

/// Rule 4: the holes of all relics are sorted together.
pub(crate) fn refill_order(rules: &Rules, relics: &[Relic]) -> Vec<Pos> {
    let mut holes = relics.concat();
    holes.sort_by_key(|&hole| (rules.hole_rank)(hole));
    holes
}

/// Rule 4.
fn refill(site: &mut Site<'_>, holes: &[Pos]) -> Result<(), Stuck> {
    let why = Text::new("the wall runs out", "벽면의 조각이 모자랍니다");
    for &hole in holes {
        site.board[hole] = *site.wall.get(site.wall_used).ok_or(Stuck { turn: site.turn, why })?;
        site.wall_used += 1;
    }
    Ok(())
}
