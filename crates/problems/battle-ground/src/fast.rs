//! A pile is a set of bits, so arming has no loop. Each player's next move is looked up ahead of
//! time, and the loser finds the way out without a branch.

mod pile;

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::mem;

use gridkit::{Bordered, Dir4};

use self::pile::{Large, Pile};
use crate::input::{Answer, Input, Player};
use crate::model::Arena;

const LONGEST_SIDE: usize = 20;
const BOARD: Bordered = Bordered::new(LONGEST_SIDE, LONGEST_SIDE, 1);
/// The cells fit with a wall around them. A remainder by this saves the check of an index.
const CELLS: usize = 512;
/// Clockwise from up, and modulo [`CELLS`].
const STRIDES: [usize; 4] = [CELLS - BOARD.width(), 1, BOARD.width(), CELLS - 1];
const FREE: u8 = 254;
const WALL: u8 = 255;

/// A cell times 4, plus a direction.
type Stance = u16;

struct Runner {
    stance: Stance,
    next: Stance,
    gun: usize,
    /// The ability in both halves. With a gun's power in the upper one, the larger wins a fight.
    might: u64,
    points: u64,
}

pub(crate) fn solve(input: &Input) -> Answer {
    if input.guns.rows() > LONGEST_SIDE {
        return problemkit::play::<Arena>(input).expect("every round can be played");
    }
    let guns = input.guns.iter().filter(|&(_, &power)| power > 0);
    let mut guns: Vec<_> = guns.map(|(cell, &power)| (power, BOARD.index(cell) as u32)).collect();
    guns.sort_unstable_by_key(|&(power, _)| Reverse(power));
    if guns.len() <= u64::NO_GUN { play::<u64>(input, &guns) } else { play::<Large>(input, &guns) }
}

/// `guns` has each gun's power and cell, the strongest first.
fn play<P: Pile>(input: &Input, guns: &[(u32, u32)]) -> Answer {
    let (mut piles, mut powers) = (vec![P::EMPTY; CELLS], [0; CELLS]);
    for (gun, &(power, at)) in guns.iter().enumerate() {
        piles[at as usize].put(gun);
        powers[gun] = u64::from(power) << 32;
    }
    let (mut board, mut moves) = ([WALL; CELLS], [[0; 4]; CELLS]);
    input.guns.positions().for_each(|cell| board[BOARD.index(cell)] = FREE);
    for at in input.guns.positions().map(|cell| BOARD.index(cell)) {
        let facing = |dir| if board[ahead(at, dir)] == WALL { dir ^ 2 } else { dir };
        moves[at] = [0, 1, 2, 3].map(|dir| step(at, facing(dir)));
    }
    let with_next =
        |stance: Stance| (stance, moves.as_flattened()[usize::from(stance) % (4 * CELLS)]);
    let mut runners = Vec::with_capacity(input.players.len());
    for &Player { cell, dir, ability, .. } in &input.players {
        let dir = Dir4::CLOCKWISE.iter().take_while(|&&other| other != dir).count();
        let (stance, next) = with_next((4 * BOARD.index(cell) + dir) as Stance);
        let might = u64::from(ability) << 32 | u64::from(ability);
        board[BOARD.index(cell)] = runners.len() as u8;
        runners.push(Runner { stance, next, gun: P::NO_GUN, might, points: 0 });
    }

    for _ in 0..input.rounds {
        for mover in 0..runners.len() {
            let it = &mut runners[mover];
            let at = cell_of(it.next);
            let rival = mem::replace(&mut board[at], mover as u8);
            board[cell_of(it.stance)] = FREE;
            (it.stance, it.next) = with_next(it.next);
            if rival == FREE {
                it.gun = piles[at].exchange(it.gun);
                continue;
            }
            let rival = usize::from(rival);
            let might = |it: &Runner| it.might + powers[it.gun % CELLS];
            let (own, other) = (might(&runners[mover]), might(&runners[rival]));
            let (winner, loser) = select_unpredictable(own > other, (mover, rival), (rival, mover));

            let it = &mut runners[loser];
            let is_free = |dir| u32::from(board[ahead(at, dir)] == FREE);
            let free = (0..4).fold(0, |free, dir| free | is_free(dir) << dir);
            let dir = usize::from(it.stance % 4);
            let turns = ((free << 4 | free) >> dir).trailing_zeros() as usize;
            (it.stance, it.next) = with_next(step(at, (dir + turns) % 4));
            (board[at], board[cell_of(it.stance)]) = (winner as u8, loser as u8);
            let dropped = mem::replace(&mut it.gun, piles[cell_of(it.stance)].take());

            let it = &mut runners[winner];
            it.points += (own >> 32).abs_diff(other >> 32);
            piles[at].put(it.gun.max(dropped));
            it.gun = piles[at].exchange(it.gun.min(dropped));
        }
    }
    Answer { points: runners.iter().map(|it| it.points).collect() }
}

fn ahead(at: usize, dir: usize) -> usize {
    at.wrapping_add(STRIDES[dir]) % CELLS
}

fn step(at: usize, dir: usize) -> Stance {
    (4 * ahead(at, dir) + dir) as Stance
}

fn cell_of(stance: Stance) -> usize {
    usize::from(stance / 4) % CELLS
}
