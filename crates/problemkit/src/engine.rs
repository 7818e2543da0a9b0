//! The turn engine: it runs a model's steps, counts turns, and shows each step to a watcher.
//!
//! A model plays every rule through [`Game::step`]. That one door is also where a misreading's
//! [`Change`]s take effect, so the model needs no code for them.

mod change;
mod choose;
mod run;
mod search;
mod steps;
#[cfg(test)]
mod tests;
mod tree;

use std::fmt::Display;
use std::mem::take;
use std::ops::{Deref, DerefMut};

pub use change::Change;
pub use choose::Choose;
pub use run::{PanicGuard, set_panic_guard};
pub(crate) use run::{Spectator, run};
pub use search::every_line;
pub use steps::{HasSteps, Rule, Steps};
pub use tree::{Branch, Place, Search};

use crate::words::engine as text;
use crate::{Played, Stuck, Text};

/// The state of a simulation, and the rules that change it.
pub trait Model: HasSteps {
    /// What a simulation starts from.
    type Input;
    /// It displays as the judge's output.
    type Output: Display;

    /// The state before the first turn.
    fn new(input: &Self::Input) -> Self;

    /// Plays from the start to the end.
    ///
    /// # Errors
    /// If the rules cannot finish.
    fn play(game: &mut Game<'_, Self>) -> Played;

    /// The answer, once the game is over.
    fn output(&self) -> Self::Output;
}

/// A step that has just been played.
pub struct Moment<'a, M: Model> {
    /// From 1. What comes before the first turn is in turn 0.
    pub turn: u32,
    /// Which step it is.
    pub step: M::Step,
    /// The step with its arguments and its result.
    pub call: &'a M::Call,
    /// The state before it.
    pub before: &'a M,
    /// The state after it.
    pub after: &'a M,
    /// Where the turn lies in the tree, if the model searches.
    pub place: Option<&'a Place<M>>,
}

/// A simulation in progress. It dereferences to the model's state.
pub struct Game<'a, M: Model> {
    state: M,
    turn: u32,
    steps: u64,
    most_steps: u64,
    /// Until `steps` reaches this, a step is a direct call. It is 0 with a change or a watcher.
    direct_steps: u64,
    /// Gives a larger budget, once the first is spent. It is slow, and seldom needed.
    more_steps: Option<&'a dyn Fn() -> u64>,
    changes: &'a [Change<M>],
    delayed: Option<Delayed<M>>,
    stops_repeating: bool,
    place: Option<Place<M>>,
    watcher: Option<&'a mut dyn Spectator<M>>,
}

/// A step that a misreading plays later than the model asks.
struct Delayed<M: Model> {
    call: M::Call,
    until: M::Step,
}

/// What a game sets aside while nobody watches.
type SetAside<'a, M> = (Option<&'a mut dyn Spectator<M>>, Option<Delayed<M>>, bool);

impl<'a, M: Model> Game<'a, M> {
    /// The turn that is being played, from 1. It is 0 before the first.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Starts a turn.
    ///
    /// # Errors
    /// If the game has gone on for too long.
    #[inline]
    pub fn next_turn(&mut self) -> Played {
        if self.delayed.is_some() {
            self.play_delayed()?;
        }
        self.turn += 1;
        self.spend_a_step()
    }

    /// Plays a step, and returns its result.
    ///
    /// # Errors
    /// If the game has gone on for too long.
    #[inline]
    pub fn step<R: Rule<M>>(&mut self, rule: R) -> Played<R::Output> {
        // The solvers take this way, on which the rule is a direct call.
        if self.steps < self.direct_steps {
            self.steps += 1;
            return Ok(rule.play(&mut self.state));
        }
        self.step_with_changes(rule.into_call()).map(R::result_of)
    }

    /// It is marked as cold, so that a solver's loops are laid out without it.
    #[cold]
    fn step_with_changes(&mut self, mut call: M::Call) -> Played<M::Call> {
        let step = M::step_of(&call);
        for change in self.changes {
            match *change {
                Change::Skip(skipped) if skipped == step => {
                    return self.spend_a_step().map(|()| call);
                }
                Change::Delay { step: late, until } if late == step => {
                    self.play_delayed()?;
                    self.delayed = Some(Delayed { call: call.clone(), until });
                    return Ok(call);
                }
                _ => {}
            }
        }
        self.play_now(&mut call)?;
        if self.delayed.as_ref().is_some_and(|delayed| delayed.until == step) {
            self.play_delayed()?;
        }
        Ok(call)
    }

    /// Plays `round` again and again, until it returns `false`.
    ///
    /// # Errors
    /// If a round gets stuck.
    pub fn repeat(&mut self, mut round: impl FnMut(&mut Self) -> Played<bool>) -> Played {
        let outer = take(&mut self.stops_repeating);
        while round(self)? && !self.stops_repeating {
            self.spend_a_step()?;
        }
        self.stops_repeating = outer;
        Ok(())
    }

    /// Plays a misreading's own steps, which no frame shows.
    #[doc(hidden)]
    pub fn unwatched<T>(&mut self, play: impl FnOnce(&mut Self) -> Played<T>) -> Played<T> {
        let outer = self.stop_watching();
        let played = play(self);
        self.watch_again(outer, played.is_ok())?;
        played
    }

    fn stop_watching(&mut self) -> SetAside<'a, M> {
        (self.watcher.take(), self.delayed.take(), take(&mut self.stops_repeating))
    }

    fn watch_again(&mut self, outer: SetAside<'a, M>, has_finished: bool) -> Played {
        let played = if has_finished { self.play_delayed() } else { Ok(()) };
        (self.watcher, self.delayed, self.stops_repeating) = outer;
        played
    }

    /// What `play` would make of `state`. Nobody watches it, and the game stays as it is.
    ///
    /// # Errors
    /// If `play` gets stuck.
    pub fn try_out(
        &mut self,
        state: M,
        play: impl FnOnce(&mut Game<'_, M>) -> Played,
    ) -> Played<M> {
        let mut trial = Game {
            state,
            delayed: None,
            stops_repeating: false,
            place: None,
            watcher: None,
            direct_steps: if self.changes.is_empty() { self.most_steps } else { 0 },
            ..*self
        };
        let played = play(&mut trial).and_then(|()| trial.play_delayed());
        (self.steps, self.most_steps) = (trial.steps, trial.most_steps);
        played.map(|()| trial.state)
    }

    /// Ends the game without an answer. `why` is a clause, such as "the wall runs out".
    ///
    /// # Errors
    /// Always.
    pub fn give_up<T>(&self, why: Text) -> Played<T> {
        Err(Stuck { turn: self.turn, why })
    }

    fn play_now(&mut self, call: &mut M::Call) -> Played {
        self.spend_a_step()?;
        let is_watched = self.watcher.as_ref().is_some_and(|watcher| watcher.wants(self.turn));
        let before = is_watched.then(|| self.state.clone());
        let (step, mut instead) = (M::step_of(call), None);
        for change in self.changes {
            match *change {
                Change::Before(changed, first) if changed == step => {
                    M::play_hook(first, self, call)?;
                }
                Change::Replace(changed, wrong) if changed == step => instead = Some(wrong),
                Change::Once(changed) if changed == step => self.stops_repeating = true,
                _ => {}
            }
        }
        match instead {
            Some(wrong) => M::play_hook(wrong, self, call)?,
            None => self.state.play_call(call),
        }
        for change in self.changes {
            match *change {
                Change::After(changed, then) if changed == step => M::play_hook(then, self, call)?,
                _ => {}
            }
        }
        if let (Some(watcher), Some(before)) = (&mut self.watcher, &before) {
            let (turn, place) = (self.turn, self.place.as_ref());
            watcher.see(&Moment { turn, step, call, before, after: &self.state, place });
        }
        Ok(())
    }

    fn play_delayed(&mut self) -> Played {
        self.delayed.take().map_or(Ok(()), |mut delayed| self.play_now(&mut delayed.call))
    }

    #[inline]
    fn spend_a_step(&mut self) -> Played {
        self.steps += 1;
        if self.steps > self.most_steps { self.ask_for_more_steps() } else { Ok(()) }
    }

    #[cold]
    fn ask_for_more_steps(&mut self) -> Played {
        self.most_steps = self.more_steps.take().map_or(0, |more| more());
        if self.steps > self.most_steps { self.give_up(text::ENDLESS_GAME) } else { Ok(()) }
    }
}

impl<M: Model> Deref for Game<'_, M> {
    type Target = M;

    fn deref(&self) -> &M {
        &self.state
    }
}

impl<M: Model> DerefMut for Game<'_, M> {
    fn deref_mut(&mut self) -> &mut M {
        &mut self.state
    }
}
