//! The stepper on a made-up walk: in each turn a robot moves along the diagonal, then prints.

use crossterm::event::{KeyCode, KeyEvent};
use gridkit::Pos;
use problemkit::Lang;
use problemkit::trace::{Board, Frame, Kind, Phase, Piece, Role, Trace};
use unicode_width::UnicodeWidthStr;

use super::{Stepper, keys};
use crate::Replay;
use crate::samples::{ALL, pair, played, replay};
use crate::text::line::Line;

const SIDE: u32 = 40;
const ROBOT: &Kind = &Kind::new("robot", "R", Role::Hero, "robot", "로봇");
const PHASES: [&Phase; 2] =
    [&Phase::new("move", 1, "Move", "이동"), &Phase::new("print", 1, "Print", "출력")];

/// The robot stays in column 0 in the turns that it is `late`.
fn walk(late: &[u32]) -> Trace {
    let frame = |turn: u32, phase| {
        let cell = Pos::new(turn as i32, if late.contains(&turn) { 0 } else { turn as i32 });
        let caption = "로봇이 ↘ 방향으로 한 칸 이동합니다.".into();
        Frame { caption, pieces: vec![Piece::new(ROBOT, cell)], ..Frame::new(turn, phase) }
    };
    let frames = (0..SIDE).flat_map(|turn| PHASES.map(|phase| frame(turn, phase)));
    played(Board::new(SIDE as usize, SIDE as usize), frames.collect())
}

/// A stepper with a side for each list of late turns.
fn stepper(sides: &[&[u32]]) -> Stepper<'static> {
    let sides = sides.iter().map(|late| walk(late)).collect();
    Stepper::new(Box::leak(Box::new(replay(sides, Lang::Ko))))
}

/// The step after each of `keys`.
fn press(stepper: &mut Stepper<'_>, keys: &str) -> Vec<usize> {
    let after = |key| {
        stepper.act(keys::action(KeyEvent::from(KeyCode::Char(key))).expect("a bound key"));
        stepper.step
    };
    keys.chars().map(after).collect()
}

/// The screen at the step where `replay` opens, after `keys`.
pub(crate) fn screen(replay: &Replay, keys: &str, width: usize, height: usize) -> Vec<String> {
    let mut stepper = Stepper::new(replay);
    press(&mut stepper, keys);
    stepper.screen(width, height).iter().map(Line::to_string).collect()
}

fn board(stepper: &mut Stepper<'_>) -> Vec<String> {
    let lines = stepper.screen(80, 24);
    lines.iter().map(Line::to_string).filter(|line| line.contains('|')).collect()
}

#[test]
fn keys_move_by_phase_and_turn_and_stop_at_both_ends() {
    let mut stepper = stepper(&[&[]]);
    assert_eq!(press(&mut stepper, "hkljjlkkGljg"), [0, 0, 1, 2, 4, 5, 4, 2, 79, 79, 79, 0]);
}

#[test]
fn a_pair_opens_where_it_parts_and_cycles_through_its_differences() {
    let mut stepper = stepper(&[&[], &[3, 7]]);
    assert_eq!(stepper.step, 6);
    assert_eq!(press(&mut stepper, "nnnn"), [7, 14, 15, 6]);
    assert!(board(&mut stepper)[3].starts_with(" 3| !.  .  . !R"));
}

#[test]
fn playing_stops_at_the_end_or_at_a_step_and_starts_over() {
    let mut stepper = stepper(&[&[]]);
    press(&mut stepper, "Gh ");
    let usual = stepper.pace().unwrap();
    press(&mut stepper, "+");
    assert!(stepper.pace().unwrap() < usual);
    stepper.tick();
    assert_eq!((stepper.step, stepper.pace()), (79, None));
    assert_eq!((press(&mut stepper, " "), stepper.is_playing), (vec![0], true));
    assert_eq!((press(&mut stepper, "l"), stepper.is_playing), (vec![1], false));
}

#[test]
fn the_window_follows_the_hero_unless_it_is_scrolled() {
    let mut stepper = stepper(&[&[]]);
    let shows_robot = |stepper: &mut Stepper<'_>| board(stepper).concat().contains('R');
    for _ in 0..SIDE {
        assert!(shows_robot(&mut stepper), "step {}", stepper.step);
        press(&mut stepper, "j");
    }
    press(&mut stepper, &"w".repeat(30));
    assert!(board(&mut stepper)[0].starts_with(" 0|") && !shows_robot(&mut stepper));
    press(&mut stepper, "f");
    assert!(shows_robot(&mut stepper));
}

#[test]
fn help_covers_the_board_until_another_key() {
    let mut stepper = stepper(&[&[]]);
    assert_eq!((press(&mut stepper, "?j"), board(&mut stepper).len()), (vec![0, 0], 0));
    press(&mut stepper, "?");
    assert!(!board(&mut stepper).is_empty());
}

#[test]
fn every_size_of_screen_is_filled_exactly() {
    let walks = [vec![walk(&[])], vec![walk(&[]), walk(&[3])]].map(|it| replay(it, Lang::Ko));
    for replay in walks.into_iter().chain(ALL.map(|(_, sample)| pair(sample))) {
        for (width, height) in [(0, 0), (1, 1), (3, 2), (9, 5), (41, 12), (80, 24), (400, 100)] {
            for keys in ["", "g", "G", "Gssdddd", "?"] {
                let mut stepper = Stepper::new(&replay);
                press(&mut stepper, keys);
                let screen = stepper.screen(width, height);
                assert_eq!(screen.len(), height);
                let columns = |line: &Line| line.spans().map(|span| span.0.width()).sum();
                assert!(screen.iter().map(columns).all(|columns: usize| columns == width));
            }
        }
    }
}
