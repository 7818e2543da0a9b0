//! The few functions of the tools that need a problem's own types.
//!
//! They are compiled again for every problem, so all that can do without those types is in the
//! parent module.

use std::fmt::Display;
use std::marker::PhantomData;

use crate::layout::{Document, Part, Reader, outline};
use crate::trace::{Axes, Phase, Refusal, Selection, Sink, Trace};
use crate::{Conflict, Edition, Effort, Error, Fact, Field, Generate, Illegal, Info, Layout};
use crate::{Misread, Misreading, Observe, Occurrence, Played, Problem, Rng, ShapeInfo};
use crate::{Situation, View, engine, misread, observe, view};

/// A problem with all its parts.
pub trait Tools: Problem<Input: Generate> + Misread + Observe + View {}

impl<P: Problem<Input: Generate> + Misread + Observe + View> Tools for P {}

/// What is given a result to look at.
pub(super) type Show<'a> = &'a mut dyn FnMut(&dyn Display);

/// A shape, and what it asks of its inputs.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub about: ShapeInfo,
    pub shows: Option<Situation>,
    /// The id of a misreading.
    pub exposes: Option<&'static str>,
}

/// What the problem says of a legal input.
pub(super) struct Answered {
    pub document: Document,
    pub output: String,
    pub size: u64,
    pub is_large: bool,
    pub is_disputed: bool,
}

pub(super) trait AnyRules: Sync {
    fn has_fast_solver(&self) -> bool;
    fn read(&self, reader: &mut Reader<'_>, info: &Info) -> Result<Box<dyn AnyInput>, Error>;
    /// The misreading at `index` of the list.
    fn misreading(&self, index: usize) -> Option<Misreading>;
    fn conflict(&self, a: Misreading, b: Misreading) -> Option<Conflict>;
    fn shape(&self, index: usize) -> Option<Wanted>;
    fn make(&self, shape: usize, rng: &mut Rng, edition: Edition) -> Box<dyn AnyInput>;
    fn edge_cases(&self, edition: Edition) -> Vec<(&'static str, Box<dyn AnyInput>)>;
    fn field(&self, expected: &[&str], index: usize) -> Option<Field>;
}

pub(super) trait AnyInput {
    fn document(&self, axes: Axes) -> Document;
    fn outline(&self, axes: Axes) -> Option<Vec<Part>>;
    /// `reader` has read this input.
    fn answer(&self, reader: Reader<'_>, axes: Axes) -> Result<Answered, Illegal>;
    /// Shows the answer of the binary's solver, or else of the model, if there is one.
    fn show_answer(&self, is_by_model: bool, show: Show<'_>) -> Option<()>;
    fn simpler(self: Box<Self>) -> Box<dyn Iterator<Item = Box<dyn AnyInput>>>;
    fn simulate(&self, reading: &[Misreading]) -> Played<String>;
    fn record(
        &self,
        info: &Info,
        reading: &[Misreading],
        request: Selection,
        sink: Sink<'_>,
    ) -> Result<Trace, Refusal>;
    fn occurrences(&self, has_turns: bool) -> Vec<Occurrence>;
    fn facts(&self, reading: &[Misreading]) -> Vec<Fact>;
    fn phases(&self) -> Vec<&'static Phase>;
    fn frames_before(&self, info: &Info, time: usize) -> usize;
}

pub(super) struct Rules<P>(pub PhantomData<fn() -> P>);

struct Input<P: Tools>(P::Input);

fn boxed<P: Tools>(input: P::Input) -> Box<dyn AnyInput> {
    Box::new(Input::<P>(input))
}

impl<P: Tools> AnyRules for Rules<P> {
    fn has_fast_solver(&self) -> bool {
        P::HAS_FAST_SOLVER
    }

    fn read(&self, reader: &mut Reader<'_>, info: &Info) -> Result<Box<dyn AnyInput>, Error> {
        Ok(boxed::<P>(reader.read(info)?))
    }

    fn misreading(&self, index: usize) -> Option<Misreading> {
        Some(Misreading { index, ..P::MISREADINGS.get(index)?.0 })
    }

    fn conflict(&self, a: Misreading, b: Misreading) -> Option<Conflict> {
        misread::conflict::<P>(a, b)
    }

    fn shape(&self, index: usize) -> Option<Wanted> {
        let shape = P::Input::SHAPES.get(index)?;
        Some(Wanted { about: shape.about, shows: shape.shows, exposes: shape.exposes })
    }

    fn make(&self, shape: usize, rng: &mut Rng, edition: Edition) -> Box<dyn AnyInput> {
        boxed::<P>(P::Input::SHAPES[shape].make(rng, edition))
    }

    fn edge_cases(&self, edition: Edition) -> Vec<(&'static str, Box<dyn AnyInput>)> {
        let mut all = Vec::new();
        for (name, input) in P::Input::edge_cases(edition) {
            all.push((name, boxed::<P>(input)));
        }
        all
    }

    fn field(&self, expected: &[&str], index: usize) -> Option<Field> {
        P::field(expected, index)
    }
}

impl<P: Tools> AnyInput for Input<P> {
    fn document(&self, axes: Axes) -> Document {
        Document::of(&self.0, axes)
    }

    fn outline(&self, axes: Axes) -> Option<Vec<Part>> {
        outline(&self.0, axes)
    }

    fn answer(&self, reader: Reader<'_>, axes: Axes) -> Result<Answered, Illegal> {
        let Self(input) = self;
        let (answer, steps) =
            P::solve_counting(input).map_err(|error| Illegal::Unreadable(reader.place(error)))?;
        let mut broken = reader.broken();
        input.guarantees(&answer, &mut broken);
        if !broken.sentences.is_empty() {
            return Err(Illegal::Violations(broken.sentences));
        }
        let document = self.document(axes);
        let effort = Effort { length: document.length(), steps, roughness: document.roughness() };
        Ok(Answered {
            document,
            output: answer.to_string(),
            size: input.size(&answer, effort),
            is_large: input.is_large(&answer, effort),
            is_disputed: input.is_disputed(&answer),
        })
    }

    fn show_answer(&self, is_by_model: bool, show: Show<'_>) -> Option<()> {
        if is_by_model {
            show(&observe::play::<P>(&self.0).ok()?);
        } else {
            show(&P::solve(&self.0).ok()?);
        }
        Some(())
    }

    fn simpler(self: Box<Self>) -> Box<dyn Iterator<Item = Box<dyn AnyInput>>> {
        Box::new(self.0.simpler().map(boxed::<P>))
    }

    fn simulate(&self, reading: &[Misreading]) -> Played<String> {
        Ok(engine::run(&self.0, &misread::changes::<P>(reading), None).output?.to_string())
    }

    fn record(
        &self,
        info: &Info,
        reading: &[Misreading],
        request: Selection,
        sink: Sink<'_>,
    ) -> Result<Trace, Refusal> {
        view::record(info, &self.0, &misread::changes::<P>(reading), request, sink)
    }

    fn occurrences(&self, has_turns: bool) -> Vec<Occurrence> {
        observe::occurrences::<P>(&self.0, has_turns)
    }

    fn facts(&self, reading: &[Misreading]) -> Vec<Fact> {
        observe::facts::<P>(&self.0, &misread::changes::<P>(reading))
    }

    fn phases(&self) -> Vec<&'static Phase> {
        observe::phases::<P>(&self.0)
    }

    fn frames_before(&self, info: &Info, time: usize) -> usize {
        view::frames_before::<P>(info, &self.0, time)
    }
}
