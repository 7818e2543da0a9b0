//! The rules, written to be read. The numbers are those of `gridlab rules medusa`.

pub(crate) mod sight;

use std::cmp::Reverse;

use gridkit::Dir4::{self, Down, Left, Right, Up};
use gridkit::Pos;

use self::sight::{Sight, Viewpoint};
use crate::{Answer, Input, Turn};

/// The rules that people read in different ways.
pub(crate) struct Rules {
    pub(crate) route_order: [Dir4; 4],
    pub(crate) find_route: fn(&Rules, &Input) -> Option<Vec<Pos>>,
    pub(crate) trample: fn(&mut Vec<Pos>, Pos),
    pub(crate) gaze_order: [Dir4; 4],
    pub(crate) gaze_merit: fn(&[Pos]) -> usize,
    pub(crate) look: fn(&Rules, &Input, Viewpoint, &[Pos]) -> Sight,
    pub(crate) hides: fn(Viewpoint, Pos, Pos) -> bool,
    pub(crate) step_orders: [[Dir4; 4]; 2],
    pub(crate) walkable: fn(&Input, Pos) -> bool,
    pub(crate) shunned: fn(&Sight, Pos) -> bool,
    pub(crate) step: fn(&Chase<'_>, Pos, [Dir4; 4]) -> Pos,
    pub(crate) march: fn(&Chase<'_>, Pos) -> March,
    pub(crate) attacks: fn(&March, Pos) -> bool,
    pub(crate) count_steps: fn(&[March]) -> usize,
    pub(crate) count_stones: fn(&[Pos]) -> usize,
    pub(crate) count_attackers: fn(&Scene) -> usize,
    pub(crate) no_route_output: fn() -> String,
}

pub(crate) const RULES: Rules = Rules {
    route_order: [Up, Down, Left, Right],
    find_route,
    trample: |warriors, medusa| warriors.retain(|&warrior| warrior != medusa),
    gaze_order: [Up, Down, Left, Right],
    gaze_merit: <[Pos]>::len,
    look: sight::look,
    hides: sight::hides,
    step_orders: [[Up, Down, Left, Right], [Left, Right, Up, Down]],
    walkable: |_, _| true,
    shunned: Sight::sees,
    step,
    march,
    attacks: |march, medusa| march.end() == medusa,
    count_steps: |marches| marches.iter().map(March::steps).sum(),
    count_stones: <[Pos]>::len,
    count_attackers: |scene| scene.attackers,
    no_route_output: || Answer::NoRoute.to_string(),
};

/// What she would see in one direction.
pub(crate) struct Gaze {
    pub(crate) sight: Sight,
    /// A cell for each warrior seen, so a stack repeats.
    pub(crate) seen: Vec<Pos>,
}

/// One warrior's cells: at the start, after the first step and after the second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct March(pub(crate) [Pos; 3]);

/// What a warrior takes into account when he steps.
pub(crate) struct Chase<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) input: &'a Input,
    pub(crate) sight: &'a Sight,
}

/// Everything that happened in a turn before the arrival.
pub(crate) struct Scene {
    pub(crate) medusa: Pos,
    pub(crate) trampled: usize,
    /// Up, down, left, right.
    pub(crate) gazes: [Gaze; 4],
    pub(crate) facing: Dir4,
    /// The warriors who are not stone.
    pub(crate) marches: Vec<March>,
    pub(crate) attackers: usize,
}

/// What has just happened.
#[derive(Clone, Copy)]
pub(crate) enum Event<'a> {
    /// The cells after the house, up to the park.
    Routed(Option<&'a [Pos]>),
    /// A turn, its figures, and the warriors whom it leaves.
    Played(&'a Scene, Turn, &'a [Pos]),
}

/// The judge's output.
pub(crate) fn simulate(input: &Input, rules: &Rules, mut watch: impl FnMut(Event<'_>)) -> String {
    let route = (rules.find_route)(rules, input);
    watch(Event::Routed(route.as_deref()));
    let Some(route) = route else { return (rules.no_route_output)() };

    let mut warriors = input.warriors.clone();
    let mut turns = Vec::new();
    for medusa in route.into_iter().take_while(|&cell| cell != input.park) {
        let scene = play_turn(rules, input, medusa, &mut warriors);
        let turn = figures(rules, &scene);
        watch(Event::Played(&scene, turn, &warriors));
        turns.push(turn);
    }
    Answer::Walk(turns).to_string()
}

/// Rule 1: distances are taken from the park, so that ties are broken from her side.
pub(crate) fn find_route(rules: &Rules, input: &Input) -> Option<Vec<Pos>> {
    let distance = input.town.distances_from(input.park, |cell| input.is_road(cell));
    let mut route = Vec::new();
    let mut medusa = input.house;
    for left in (0..distance[input.house]?).rev() {
        let next = rules.route_order.map(|dir| medusa.step(dir));
        medusa = next.into_iter().find(|&cell| distance.get(cell) == Some(&Some(left)))?;
        route.push(medusa);
    }
    Some(route)
}

/// Rules 1 to 5, once she has stepped onto `medusa`.
fn play_turn(rules: &Rules, input: &Input, medusa: Pos, warriors: &mut Vec<Pos>) -> Scene {
    let before = warriors.len();
    (rules.trample)(warriors, medusa);
    let trampled = before - warriors.len();

    let gazes = Dir4::ALL.map(|facing| {
        let sight = (rules.look)(rules, input, Viewpoint { eye: medusa, facing }, warriors);
        Gaze { seen: warriors.iter().copied().filter(|&cell| sight.sees(cell)).collect(), sight }
    });
    let facing = choose_gaze(rules, &gazes);
    let Gaze { sight, seen: stones } = &gazes[facing as usize];

    let chase = Chase { rules, input, sight };
    let free = warriors.iter().filter(|&&warrior| !sight.sees(warrior));
    let marches: Vec<March> = free.map(|&warrior| (rules.march)(&chase, warrior)).collect();

    let survivors = marches.iter().filter(|march| !(rules.attacks)(march, medusa));
    *warriors = survivors.map(March::end).chain(stones.iter().copied()).collect();
    let attackers = before - trampled - warriors.len();
    Scene { medusa, trampled, gazes, facing, marches, attackers }
}

/// Rule 2. Of equal keys, `min_by_key` returns the first.
fn choose_gaze(rules: &Rules, gazes: &[Gaze; 4]) -> Dir4 {
    let merit = |dir: &Dir4| Reverse((rules.gaze_merit)(&gazes[*dir as usize].seen));
    rules.gaze_order.into_iter().min_by_key(merit).expect("four directions")
}

/// Rule 4.
fn march(chase: &Chase<'_>, start: Pos) -> March {
    let Rules { step, step_orders: [first_order, second_order], .. } = *chase.rules;
    let first = step(chase, start, first_order);
    March([start, first, step(chase, first, second_order)])
}

/// Rule 4: a warrior with nowhere to go stays.
fn step(chase: &Chase<'_>, from: Pos, order: [Dir4; 4]) -> Pos {
    chase.closer_cells(from, order).find(|&cell| chase.may_enter(cell)).unwrap_or(from)
}

/// Rule 6.
fn figures(rules: &Rules, scene: &Scene) -> Turn {
    Turn {
        steps: (rules.count_steps)(&scene.marches) as u32,
        petrified: (rules.count_stones)(&scene.gaze().seen) as u32,
        attackers: (rules.count_attackers)(scene) as u32,
    }
}

impl Chase<'_> {
    pub(crate) fn closer_cells(&self, from: Pos, order: [Dir4; 4]) -> impl Iterator<Item = Pos> {
        let medusa = self.sight.viewpoint.eye;
        let next = order.into_iter().map(move |dir| from.step(dir));
        next.filter(move |cell| cell.manhattan(medusa) < from.manhattan(medusa))
    }

    pub(crate) fn may_enter(&self, cell: Pos) -> bool {
        (self.rules.walkable)(self.input, cell) && !(self.rules.shunned)(self.sight, cell)
    }
}

impl March {
    pub(crate) fn end(&self) -> Pos {
        self.0[2]
    }

    pub(crate) fn steps(&self) -> usize {
        self.0[0].manhattan(self.end()) as usize
    }
}

impl Scene {
    /// The gaze that she chose.
    pub(crate) fn gaze(&self) -> &Gaze {
        &self.gazes[self.facing as usize]
    }

    /// The warriors as they stood when she looked.
    pub(crate) fn warriors(&self) -> impl Iterator<Item = Pos> {
        self.gaze().seen.iter().copied().chain(self.marches.iter().map(|march| march.0[0]))
    }
}
