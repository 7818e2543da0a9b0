//! The one list of problems, and their pages in the manual. This crate is internal to gridlab.

mod lacking;
pub mod pages;
pub mod statement;
mod words {
    problemkit::texts!();
}

use std::cmp::Reverse;

pub use lacking::LACKING;
use problemkit::{AnyProblem, Info};

/// The problems in the order of every list that a learner sees. One without a date comes last.
pub fn newest_first() -> Vec<&'static Info> {
    let mut all: Vec<&Info> = PROBLEMS.iter().map(|problem| problem.info()).collect();
    all.sort_by_key(|info| Reverse(info.exam));
    all
}

/// The edition with exactly this id.
pub fn with_id(id: &str) -> Option<&'static dyn AnyProblem> {
    PROBLEMS.iter().copied().find(|problem| problem.info().id == id)
}

/// The id that both editions of a problem share.
pub fn family(id: &str) -> &str {
    id.strip_suffix("-codetree").unwrap_or(id)
}

/// The same problem as the other judge poses it, where the two differ.
pub fn other_edition(info: &Info) -> Option<&'static dyn AnyProblem> {
    let is_other = |other: &Info| other.id != info.id && family(other.id) == family(info.id);
    PROBLEMS.iter().copied().find(|problem| is_other(problem.info()))
}

/// Every edition of every problem.
#[rustfmt::skip]
pub static PROBLEMS: &[&dyn AnyProblem] = &[
    teen_shark::PROBLEM,
    ancient_ruins::PROBLEM,
    medusa::PROBLEM,
    heaters::PROBLEM,
    heaters::codetree::PROBLEM,
    marble_escape::PROBLEM,
    knight_duel::PROBLEM,
    rudolph::PROBLEM,
    hide_and_seek::PROBLEM,
    turrets::PROBLEM,
    artistry::PROBLEM,
    microbes::PROBLEM,
    sea_turtles::PROBLEM,
    baggage_belt::PROBLEM,
    maze_runner::PROBLEM,
    tree_kill::PROBLEM,
    bread_run::PROBLEM,
    unknown_space::PROBLEM,
    ai_vacuum::PROBLEM,
    baby_whale::PROBLEM,
    tail_catch::PROBLEM,
    battle_ground::PROBLEM,
    magic_forest::PROBLEM,
    mint_choco_milk::PROBLEM,
    parcel_unloading::PROBLEM,
    lake_waves::PROBLEM,
    adult_shark::PROBLEM,
    array_operations::PROBLEM,
    baby_shark::PROBLEM,
    blizzard::PROBLEM,
    blizzard::codetree::PROBLEM,
    dragon_curve::PROBLEM,
    dragon_curve::codetree::PROBLEM,
    fine_dust::PROBLEM,
    fireballs::PROBLEM,
    firestorm::PROBLEM,
    firestorm::codetree::PROBLEM,
    fish_cloning::PROBLEM,
    fish_cloning::codetree::PROBLEM,
    fishbowls::PROBLEM,
    fishing_king::PROBLEM,
    game_2048::PROBLEM,
    migration::PROBLEM,
    monominodomino::PROBLEM,
    rain_dance::PROBLEM,
    rain_dance::codetree::PROBLEM,
    robot_vacuum::PROBLEM,
    rolling_die::PROBLEM,
    rolling_die_2::PROBLEM,
    rolling_die_2::codetree::PROBLEM,
    shark_elementary::PROBLEM,
    shark_middle_school::PROBLEM,
    shark_middle_school::codetree::PROBLEM,
    snake::PROBLEM,
    spinning_discs::PROBLEM,
    spinning_discs::codetree::PROBLEM,
    stacking_game::PROBLEM,
    start_taxi::PROBLEM,
    tornado::PROBLEM,
    tree_investment::PROBLEM,
    laboratory::PROBLEM,
    chicken_delivery::PROBLEM,
    conveyor_robots::PROBLEM,
    cubing::PROBLEM,
    exam_proctors::PROBLEM,
    gears::PROBLEM,
    laboratory_3::PROBLEM,
    operators::PROBLEM,
    operators::codetree::PROBLEM,
    ramps::PROBLEM,
    resignation::PROBLEM,
    start_and_link::PROBLEM,
    surveillance::PROBLEM,
    tetromino::PROBLEM,
    dice_yut::PROBLEM,
    gerrymandering::PROBLEM,
    ladder::PROBLEM,
];
