//! Drawing a model's steps as frames.

use std::fmt::Display;
use std::iter;
use std::ops::{Deref, DerefMut};

use crate::engine::{Spectator, run};
use crate::trace::{Board, Choice, Frame, Recorder, Refusal, Selection, Sink, Trace};
use crate::{Branch, Change, Field, Info, Lang, Model, Moment, Say, Steps, Style, watch};

/// How a model looks in a replay.
pub trait View: Model {
    /// The board's size and what never changes on it. It is taken from the last state of a game.
    fn board(&self) -> Board;

    /// Draws the state after a step. A frame about which nothing is said is left out.
    fn draw(now: &Moment<'_, Self>, canvas: &mut Canvas);

    /// A line on one choice of a search, for `--tree`.
    fn describe(_branch: &Branch<Self>, _style: Style) -> String {
        String::new()
    }

    /// What token `index` of an output means, where `problem.toml` cannot say it. The index may lie
    /// past the `expected` tokens.
    fn field(_expected: &[&str], _index: usize) -> Option<Field> {
        None
    }
}

/// The frame that is being drawn, to which it dereferences, and its reader's language.
pub struct Canvas {
    frame: Frame,
    finished: Vec<Frame>,
    style: Style,
}

impl Canvas {
    /// Adds a sentence to the caption.
    pub fn say(&mut self, sentence: impl Say) {
        self.add_to_caption(&sentence);
    }

    fn add_to_caption(&mut self, sentence: &dyn Say) {
        if !self.frame.caption.is_empty() {
            self.frame.caption.push(' ');
        }
        self.frame.caption += &sentence.say(self.style);
    }

    /// `value` in the reader's language and the statement's coordinates.
    pub fn words(&self, value: impl Say) -> String {
        value.say(self.style)
    }

    /// A row of a table.
    pub fn row(&self, entries: &[&dyn Say]) -> Vec<String> {
        entries.iter().map(|entry| entry.say(self.style)).collect()
    }

    /// Sets what the step prints.
    pub fn print(&mut self, output: impl Display) {
        output.to_string().trim_end().clone_into(&mut self.frame.output);
    }

    /// Goes on to an empty frame with the heading of `step`.
    pub fn next_frame(&mut self, step: impl Steps) {
        let next = Frame::new(self.frame.turn, step.phase());
        self.finished.push(std::mem::replace(&mut self.frame, next));
    }
}

impl Deref for Canvas {
    type Target = Frame;

    fn deref(&self) -> &Frame {
        &self.frame
    }
}

impl DerefMut for Canvas {
    fn deref_mut(&mut self) -> &mut Frame {
        &mut self.frame
    }
}

struct Painter<'a> {
    recorder: Recorder<'a>,
    style: Style,
}

impl<M: View> Spectator<M> for Painter<'_> {
    fn wants(&self, turn: u32) -> bool {
        self.recorder.wants(turn)
    }

    fn see(&mut self, now: &Moment<'_, M>) {
        frames_of(now, self.style).for_each(|frame| self.recorder.add(frame));
    }

    fn choose_in(&mut self, tree: &[Branch<M>]) -> Vec<String> {
        self.recorder.tree = choices(tree, self.style);
        self.recorder.request.branch.clone()
    }
}

fn frames_of<M: View>(now: &Moment<'_, M>, style: Style) -> impl Iterator<Item = Frame> + use<M> {
    let frame = Frame::new(now.turn, now.step.phase());
    let mut canvas = Canvas { frame, finished: Vec::new(), style };
    M::draw(now, &mut canvas);
    let frames = canvas.finished.into_iter().chain(iter::once(canvas.frame));
    frames.filter(|frame| !frame.caption.is_empty())
}

/// The number of frames that the first `steps` of the right simulation draw.
pub(crate) fn frames_before<M: View>(info: &Info, input: &M::Input, steps: usize) -> usize {
    let (style, mut left, mut frames) = (Style { lang: Lang::En, axes: info.axes }, steps, 0);
    let _ = watch::<M>(input, |now| {
        if left > 0 {
            (left, frames) = (left - 1, frames + frames_of(now, style).count());
        }
    });
    frames
}

fn choices<M: View>(branches: &[Branch<M>], style: Style) -> Vec<Choice> {
    let best = Branch::best_of(branches);
    let choice = |(index, branch): (usize, &Branch<M>)| Choice {
        name: branch.name(),
        caption: M::describe(branch, style),
        is_best: best == Some(index),
        next: choices(&branch.next, style),
    };
    branches.iter().enumerate().map(choice).collect()
}

pub(crate) fn record<M: View>(
    info: &Info,
    input: &M::Input,
    changes: &[Change<M>],
    request: Selection,
    sink: Sink<'_>,
) -> Result<Trace, Refusal> {
    let style = Style { lang: request.lang, axes: info.axes };
    let mut painter =
        Painter { recorder: Recorder::new(request, &M::new(input).board(), sink)?, style };
    let ended = run(input, changes, Some(&mut painter));
    let board = Board { axes: info.axes, ..ended.state.board() };
    Ok(painter.recorder.finish(board, ended.turns, ended.output.map(|output| output.to_string())))
}
