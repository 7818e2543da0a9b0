use problemkit::console::printable;
use problemkit::trace::Refusal;

/// Why there is no replay.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input cannot be read, or is too much to draw in any way.
    #[error(transparent)]
    Refused(Refusal),
    /// All turns together are too much to draw.
    #[error("{0}. Pick one turn with --turn N")]
    TooManyTurns(Refusal),
    /// The page would be too large to open and send with ease.
    #[error("the page would take {:.1} MB, but the limit is {} MB. Pick one turn with --turn N", *.bytes as f64 / 1e6, .limit / 1_000_000)]
    PageTooLarge {
        /// Its size.
        bytes: usize,
        /// The largest size allowed.
        limit: usize,
    },
    /// The simulation ends before the turn that was asked for.
    #[error("there is no turn {turn}: the turns go from 0 (the start) to {last}")]
    NoSuchTurn {
        /// The turn asked for.
        turn: u32,
        /// The last one.
        last: u32,
    },
    /// The search never makes the choices that were asked for.
    #[error("there is no branch \"{}\". List the branches with --tree", printable(.0))]
    NoSuchBranch(String),
    /// A tree or a branch was asked of the problem with this id, which has no search.
    #[error("{0} has no search tree, so --tree and --branch do not apply")]
    NoSearch(&'static str),
}
