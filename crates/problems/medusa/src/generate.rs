//! Seeded generators. Most uniform towns have no route, and hardly any has a stack.

mod edges;
mod gazes;
mod towns;

pub(crate) use edges::edge_cases;
use gridkit::{Dir4, Pos};
use problemkit::Quota::{AtMost, Share};
use problemkit::{Rng, Shape};

use self::towns::{any_cell, scatter_warriors, town, walkable_town};
pub(crate) use self::towns::{reframed, route};
use crate::Input;
use crate::input::{BLOCKED, ROAD};

pub(crate) const SHAPES: &[Shape<Input>] = &[
    Shape::new("tiny", Share(4), "N up to 6, one to four warriors", |rng| {
        let (side, count) = (rng.range(4..=6), rng.range(1..=4));
        scattered(rng, side, 20, count)
    }),
    Shape::new("sparse", Share(2), "N up to 12, a few warriors", |rng| {
        let (side, count) = (rng.range(7..=12), rng.range(2..=10));
        scattered(rng, side, 20, count)
    }),
    Shape::new("crowded", Share(2), "N up to 10, up to 40 warriors", |rng| {
        let (side, count) = (rng.range(4..=10), rng.range(10..=40));
        scattered(rng, side, 15, count)
    }),
    Shape::new("open", Share(1), "all road, so many shortest routes", |rng| {
        let (side, count) = (rng.range(4..=9), rng.range(1..=8));
        scattered(rng, side, 0, count)
    }),
    Shape::new("stacks", Share(3), "warriors start in stacks, some on her route", stacks),
    Shape::new("gaze-up", Share(3), "shadows on one side of an upward gaze", |rng| {
        gazes::isolated(rng, Dir4::Up)
    }),
    Shape::new("gaze-down", Share(3), "the same, downwards", |rng| {
        gazes::isolated(rng, Dir4::Down)
    }),
    Shape::new("gaze-left", Share(3), "the same, leftwards", |rng| {
        gazes::isolated(rng, Dir4::Left)
    }),
    Shape::new("gaze-right", Share(3), "the same, rightwards", |rng| {
        gazes::isolated(rng, Dir4::Right)
    }),
    Shape::new("border", Share(1), "the only road runs around the edge", border),
    Shape::new("winding", Share(1), "a road that snakes through a small town", |rng| {
        let (side, count) = (rng.range(5..=15), rng.range(1..=12));
        winding(rng, side, count)
    }),
    Shape::new("no-route", Share(2), "the park cannot be reached", no_route),
    Shape::new("next-door", AtMost(5), "the park is next to the house", |rng| {
        let (side, count) = (rng.range(4..=7), rng.range(0..=4));
        let mut input = scattered(rng, side, 20, count);
        input.park = route(&input)[0];
        input
    }),
    Shape::new("no-warriors", AtMost(5), "M = 0", |rng| {
        let side = rng.range(4..=8);
        walkable_town(rng, side, 20)
    }),
    Shape::new("wide", AtMost(6), "N = 50, a short walk and a few warriors by a corner", wide),
    Shape::new("large", AtMost(3), "N = 50 and M = 300, a fifth of the cells blocked", |rng| {
        scattered(rng, 50, 20, 300)
    }),
    Shape::new(
        "large-winding",
        AtMost(1),
        "N = 50 and M = 300, a walk of 1,250 turns or more",
        |rng| winding(rng, 50, 300),
    ),
];

fn scattered(rng: &mut Rng, side: i32, blocked_percent: i32, count: i32) -> Input {
    let input = walkable_town(rng, side, blocked_percent);
    scatter_warriors(rng, input, count)
}

fn winding(rng: &mut Rng, side: i32, count: i32) -> Input {
    let input = towns::snake(rng, side);
    scatter_warriors(rng, input, count)
}

fn stacks(rng: &mut Rng) -> Input {
    let side = rng.range(4..=8);
    let mut input = walkable_town(rng, side, 15);
    let route = route(&input);
    for _ in 0..rng.range(2..=5) {
        let early = &route[..route.len().min(2)];
        let cell = if rng.percent(20) { rng.pick(early) } else { any_cell(rng, &input) };
        input.warriors.extend(std::iter::repeat_n(cell, rng.pick(&[1, 1, 2, 3, 4])));
    }
    rng.shuffle(&mut input.warriors);
    input
}

fn border(rng: &mut Rng) -> Input {
    let (side, count) = (rng.range(4..=10), rng.range(1..=10));
    let on_edge = |cell: Pos| [cell.row, cell.col].iter().any(|&at| at == 0 || at == side - 1);
    let input = town(rng, side, |_, cell| if on_edge(cell) { ROAD } else { BLOCKED });
    scatter_warriors(rng, input, count)
}

fn no_route(rng: &mut Rng) -> Input {
    let (side, count) = (rng.range(4..=9), rng.range(0..=5));
    let input = rng.until(|rng| {
        let input = town(rng, side, |rng, _| if rng.percent(40) { BLOCKED } else { ROAD });
        route(&input).is_empty().then_some(input)
    });
    scatter_warriors(rng, input, count)
}

/// A small town's walk moved to a corner of the largest one, with a warrior in the far corner.
fn wide(rng: &mut Rng) -> Input {
    const SMALL: i32 = 6;
    let count = rng.range(1..=4);
    let small = scattered(rng, SMALL, 10, count);
    let corner = Pos::new(rng.pick(&[0, 50 - SMALL]), rng.pick(&[0, 50 - SMALL]));
    let mut input = towns::reframed(&small, 50, Pos::new(-corner.row, -corner.col));
    let far = |at| if at == 0 { 49 } else { 0 };
    input.warriors.push(Pos::new(far(corner.row), far(corner.col)));
    input
}
