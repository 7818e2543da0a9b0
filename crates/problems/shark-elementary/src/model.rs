//! The rules, written to be read. The numbers are those of `gridlab rules shark-elementary`.

use std::rc::Rc;

use gridkit::{Grid, Pos};
use problemkit::{Game, Model, Played, steps};

use crate::input::{Answer, Input, Student};

#[derive(Clone)]
pub(crate) struct Classroom {
    /// The students' numbers in the order of seating, and whom each number likes.
    pub queue: Rc<[usize]>,
    pub likes: Rc<[[usize; 4]]>,
    /// Rule 4, by the number of liked neighbours.
    pub points: [u32; 5],

    pub seats: Grid<Option<u16>>,
    pub seat_of: Vec<Option<Pos>>,
    /// The empty seats in reading order, and how many of them are beside each seat.
    pub vacant: Vec<Pos>,
    pub empty: Grid<u8>,
    pub scores: Grid<u32>,
}

impl Model for Classroom {
    type Input = Input;
    type Output = Answer;

    fn new(input: &Input) -> Self {
        let mut likes = vec![[0; 4]; input.students.len()];
        for &Student { number, likes: friends } in &input.students {
            likes[number] = friends;
        }
        let seats = Grid::new(input.side, input.side, None);
        Self {
            queue: input.students.iter().map(|student| student.number).collect(),
            likes: likes.into(),
            points: [0, 1, 10, 100, 1000],
            seat_of: vec![None; input.students.len()],
            vacant: seats.positions().collect(),
            empty: Grid::from_fn(input.side, input.side, |at| seats.neighbours(at).count() as u8),
            scores: Grid::default(),
            seats,
        }
    }

    fn play(game: &mut Game<'_, Self>) -> Played {
        for &student in Rc::clone(&game.queue).iter() {
            game.next_turn()?;
            let liked = game.step(Count { student })?;
            let seat = game.step(Choose { liked: &liked })?;
            game.step(Sit { student, seat })?;
        }
        game.step(Score)?;
        game.step(Print)
    }

    fn output(&self) -> Answer {
        Answer { total: self.scores.as_slice().iter().sum() }
    }
}

#[steps(Print)]
impl Classroom {
    /// Rule 1. It returns how many whom the student likes are beside each seat.
    #[step(Count)]
    fn count(&self, student: usize) -> Grid<u8> {
        let mut liked = self.seats.map(|_| 0);
        // Only the seats around the four friends need a visit.
        for seat in self.seats_of_friends(student) {
            self.seats.neighbours(seat).for_each(|next| liked[next] += 1);
        }
        liked
    }

    /// A friend who is listed twice counts once.
    pub(crate) fn seats_of_friends(&self, student: usize) -> impl Iterator<Item = Pos> {
        let friends = &self.likes[student];
        let firsts =
            (0..friends.len()).filter(|&index| !friends[..index].contains(&friends[index]));
        firsts.filter_map(|index| self.seat_of[friends[index]])
    }

    /// Rules 1 to 3. It returns the best seat. Only a better one replaces an earlier one.
    #[step(Choose)]
    fn choose(&self, liked: &Grid<u8>) -> Pos {
        let (mut best, mut choice) = (None, Pos::default());
        for &seat in &self.vacant {
            // A seat has at most 4 empty neighbours, so one liked neighbour outweighs them.
            let worth = Some(5 * liked[seat] + self.empty[seat]);
            if worth > best {
                (best, choice) = (worth, seat);
            }
        }
        choice
    }

    /// Rule 3.
    #[step(Sit)]
    fn sit(&mut self, student: usize, seat: Pos) {
        if let Ok(index) = self.vacant.binary_search(&seat) {
            self.vacant.remove(index);
            for next in self.seats.neighbours(seat) {
                self.empty[next] -= 1;
            }
        }
        self.seats[seat] = Some(student as u16);
        self.seat_of[student] = Some(seat);
    }

    /// Rule 4.
    #[step(Score)]
    pub(crate) fn score(&mut self) {
        let score = |seat| self.liked_beside(seat).map_or(0, |count| self.points[count]);
        self.scores = Grid::from_fn(self.seats.rows(), self.seats.cols(), score);
    }

    /// How many of its neighbours the student on `seat` likes.
    pub(crate) fn liked_beside(&self, seat: Pos) -> Option<usize> {
        let likes = self.likes[usize::from(self.seats[seat]?)];
        let neighbours = self.seats.neighbours(seat).filter_map(|next| self.seats[next]);
        Some(neighbours.filter(|&other| likes.contains(&other.into())).count())
    }
}
