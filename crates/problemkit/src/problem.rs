//! Joining a problem's parts, and the functions that its library exports.

use std::fmt;

use crate::engine::run as play;
use crate::layout::{Document, Reader};
use crate::trace::Axes;
use crate::words::engine as text;
use crate::{Error, Info, Layout, Model, Stuck};

/// The answer type of the problem whose model is `P`.
pub(crate) type Answer<P> = <<P as Model>::Input as Layout>::Answer;

/// A model with its input and its solver. [`problem!`](crate::problem) implements this.
pub trait Problem: Model<Input: Layout> {
    /// Whether [`Self::solve`] is a second solver, apart from the model.
    const HAS_FAST_SOLVER: bool;

    /// The answer.
    ///
    /// # Errors
    /// If the rules cannot finish the input.
    fn solve(input: &Self::Input) -> Result<Answer<Self>, Error>;

    /// The answer for a check, and the steps that the model took for it if it was played.
    ///
    /// # Errors
    /// If the rules cannot finish the input.
    fn solve_counting(input: &Self::Input) -> Result<(Answer<Self>, u64), Error>;
}

/// The model's answer, and its steps.
///
/// # Errors
/// If the rules cannot finish the input.
pub fn solve_by_model<M: Model>(input: &M::Input) -> Result<(M::Output, u64), Error> {
    let ended = play::<M>(input, &[], None);
    Ok((ended.output.map_err(refusal)?, ended.steps))
}

#[cold]
fn refusal(Stuck { turn, why }: Stuck) -> Error {
    Error::new(text::StuckInTurn { why, turn })
}

/// Parses all of `text`.
///
/// # Errors
/// If it is not an input of the edition that `info` describes.
#[inline]
pub fn parse<L: Layout>(info: &Info, text: &str) -> Result<L, Error> {
    Reader::new(text, info)?.read(info)
}

/// Judge text in, judge text out.
///
/// # Errors
/// If `text` is not an input that has an answer.
#[inline]
pub fn run<P: Problem>(info: &Info, text: &str) -> Result<String, Error> {
    let mut reader = Reader::new(text, info)?;
    let input = reader.read(info)?;
    // No single number is to blame when the rules cannot finish, so the error points at the end.
    let answer = P::solve(&input).map_err(|error| reader.place(error))?;
    Ok(answer.to_string())
}

/// `input` in the official layout.
pub fn print<L: Layout>(input: &L, axes: Axes) -> impl fmt::Display + use<L> {
    Document::of(input, axes)
}

/// Makes a problem of the crate that calls it, in its `lib.rs`.
///
/// It reads `problem.toml` into a module `words`, and exports `run`, `parse`, `solve`, `Input` and
/// `Error`. With the crate's feature `tools` it exports `PROBLEM` too. The crate's own `Answer` must
/// be in scope.
///
/// | Call | For |
/// |---|---|
/// | `problem!(model::Hill)` | A problem whose model is its solver |
/// | `problem!(model::Hill, shortcut = fast::solve)` | A second solver. It returns the answer, or an `Option` that is `None` to leave an input to the model. A check still asks the model |
/// | `problem!(model::Hill, fast = fast::solve)` | One that returns a `Result`, and that a check asks too |
/// | `problem!(model::Hill, always = fast::solve)` | Such a one that cannot fail, and so `solve` cannot |
/// | `problem!(model::Hill, edition = codetree)` | Two editions. It may follow a solver |
#[macro_export]
macro_rules! problem {
    ($model:ty $(, edition = $edition:ident)?) => {
        $crate::problem!(@by_model $model, false, |_| None $(, $edition)?);
    };
    ($model:ty, shortcut = $solve:path $(, edition = $edition:ident)?) => {
        $crate::problem!(@by_model $model, true, |input| $solve(input).into() $(, $edition)?);
    };
    ($model:ty, fast = $solve:path $(, edition = $edition:ident)?) => {
        $crate::problem!(@items $model, true, |_| None, |input| Ok(($solve(input)?, 0)) $(, $edition)?);
        $crate::problem!(@solve);
    };
    ($model:ty, always = $solve:path $(, edition = $edition:ident)?) => {
        $crate::problem!(@items $model, true, |_| None, |input| Ok(($solve(input), 0)) $(, $edition)?);

        /// The answer to an input.
        pub fn solve(input: &Input) -> Answer {
            $solve(&input.0)
        }
    };
    (@by_model $model:ty, $is_fast:literal, $shortcut:expr $(, $edition:ident)?) => {
        $crate::problem!(@items $model, $is_fast, $shortcut, $crate::solve_by_model::<$model> $(, $edition)?);
        $crate::problem!(@solve);
    };
    (@solve) => {
        /// The answer to an input.
        ///
        /// # Errors
        /// If the rules cannot finish it. The error says why, and names the turn.
        pub fn solve(input: &Input) -> Result<Answer, Error> {
            <Rules as $crate::Problem>::solve(&input.0)
        }
    };
    (@items $model:ty, $is_fast:literal, $shortcut:expr, $solve:expr $(, $edition:ident)?) => {
        pub use $crate::Error;

        mod words {
            $crate::words!();
        }

        type Rules = $model;

        impl $crate::Problem for Rules {
            const HAS_FAST_SOLVER: bool = $is_fast;

            #[inline]
            fn solve(input: &Self::Input) -> Result<Answer, Error> {
                let shortcut: fn(&Self::Input) -> Option<Answer> = $shortcut;
                shortcut(input).map_or_else(|| Ok(Self::solve_counting(input)?.0), Ok)
            }

            #[inline]
            fn solve_counting(input: &Self::Input) -> Result<(Answer, u64), Error> {
                let solve: fn(&Self::Input) -> Result<(Answer, u64), Error> = $solve;
                solve(input)
            }
        }

        /// An input that has been read. It displays in the official layout.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Input(<Rules as $crate::Model>::Input, $crate::trace::Axes);

        impl ::std::fmt::Display for Input {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                ::std::fmt::Display::fmt(&$crate::print(&self.0, self.1), f)
            }
        }

        $crate::problem!(@edition words::INFO);
        $(
            /// The problem as Codetree poses it. [`solve`] answers the inputs of both editions.
            pub mod $edition {
                use super::{Error, Input, Rules, words};

                $crate::problem!(@edition words::CODETREE);
            }
        )?

        /// Each edition as the binary sees it. This is not a stable interface.
        #[doc(hidden)]
        pub static EDITIONS: &[$crate::Solver] = &[SOLVER $(, $edition::SOLVER)?];
    };
    (@edition $info:path) => {
        /// Judge text in, judge text out.
        ///
        /// # Errors
        /// If `input` cannot be parsed, or the rules cannot finish it.
        pub fn run(input: &str) -> Result<String, Error> {
            $crate::run::<Rules>(&$info, input)
        }

        /// Reads an input. It may break the contest's limits and guarantees, as long as the rules
        /// still define its answer.
        ///
        /// # Errors
        /// If `input` is no such text. The error names the place and the cause.
        pub fn parse(input: &str) -> Result<Input, Error> {
            Ok(Input($crate::parse(&$info, input)?, $info.axes))
        }

        /// The problem as gridlab's tools see it. This is not a stable interface.
        #[doc(hidden)]
        #[cfg(feature = "tools")]
        pub const PROBLEM: &dyn $crate::AnyProblem = &ERASED;

        // A static is compiled here, and a constant would be compiled again by each user.
        #[cfg(feature = "tools")]
        static ERASED: $crate::Erased = $crate::Erased::new::<Rules>(SOLVER);

        pub(crate) const SOLVER: $crate::Solver = $crate::Solver::new::<Rules>(&$info);
    };
}
