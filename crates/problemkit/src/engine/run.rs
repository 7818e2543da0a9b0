//! Playing a whole game, with the limits that keep wrong rules harmless.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Once, OnceLock};

use super::{Branch, Change, Game, Model, Moment, Played};
use crate::words::engine as text;

/// The right rules end long before this, on any input that a problem reads.
const MOST_STEPS: u64 = 100_000_000;
/// Wrong rules may always take this many steps.
const SPARE_STEPS: u64 = 20_000;
/// Beyond those, they may take this many times the steps of the right rules.
const MOST_TIMES_LONGER: u64 = 10;

/// Whoever follows a game: the view, the situations, or a shrinker that starts from a later turn.
pub(crate) trait Spectator<M: Model> {
    /// Whether to be shown the steps of `turn`. Showing one costs a copy of the state.
    fn wants(&self, _turn: u32) -> bool {
        true
    }

    fn see(&mut self, moment: &Moment<'_, M>);

    /// Sees the tree of a search, and names the choices to follow in it.
    fn choose_in(&mut self, _tree: &[Branch<M>]) -> Vec<String> {
        Vec::new()
    }
}

impl<M: Model, F: FnMut(&Moment<'_, M>)> Spectator<M> for F {
    fn see(&mut self, moment: &Moment<'_, M>) {
        self(moment);
    }
}

/// A game that is over.
pub(crate) struct Ended<M: Model> {
    pub output: Played<M::Output>,
    pub state: M,
    pub turns: u32,
    pub steps: u64,
}

/// Plays `input` under the right rules with `changes` made to them.
pub(crate) fn run<M: Model>(
    input: &M::Input,
    changes: &[Change<M>],
    watcher: Option<&mut dyn Spectator<M>>,
) -> Ended<M> {
    let is_misread = !changes.is_empty();
    let more_steps = || SPARE_STEPS + MOST_TIMES_LONGER * run::<M>(input, &[], None).steps;
    let mut game = Game {
        state: M::new(input),
        turn: 0,
        steps: 0,
        most_steps: if is_misread { SPARE_STEPS } else { MOST_STEPS },
        direct_steps: if is_misread || watcher.is_some() { 0 } else { MOST_STEPS },
        more_steps: is_misread.then_some(&more_steps),
        changes,
        delayed: None,
        stops_repeating: false,
        place: None,
        watcher: watcher.map(|watcher| watcher as _),
    };
    let mut play = || {
        for change in changes {
            if let Change::Set(_, set) = change {
                set(&mut game.state);
            }
        }
        game.step_with_changes(M::START)?;
        M::play(&mut game)?;
        game.play_delayed()?;
        Ok(game.state.output())
    };
    // A panic under the right rules is our own fault, so it must be seen.
    let mut output = None;
    let mut play_once = || output = Some(play());
    if is_misread {
        guarded(&mut play_once);
    } else {
        play_once();
    }
    let output = output.unwrap_or_else(|| game.give_up(text::CRASH));
    Ended { output, state: game.state, turns: game.turn, steps: game.steps }
}

/// Calls a function, and returns even if that panics.
pub type PanicGuard = fn(&mut dyn FnMut());

static GUARD: OnceLock<PanicGuard> = OnceLock::new();

/// Names the way to survive a misreading's panic where there is no unwinding, as in a browser.
pub fn set_panic_guard(guard: PanicGuard) {
    GUARD.get_or_init(|| guard);
}

/// Calls `work`, and returns even if it panics. That panic prints nothing.
fn guarded(work: &mut dyn FnMut()) {
    let was_quiet = set_quiet(true);
    match GUARD.get() {
        Some(guard) => guard(work),
        None => drop(panic::catch_unwind(AssertUnwindSafe(work))),
    }
    set_quiet(was_quiet);
}

/// Sets whether this thread's panics print nothing, and returns the setting from before.
fn set_quiet(is_quiet: bool) -> bool {
    thread_local!(static IS_QUIET: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_QUIET.get() {
                report(panic);
            }
        }));
    });
    IS_QUIET.replace(is_quiet)
}
