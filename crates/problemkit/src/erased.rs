//! [`AnyProblem`], written and compiled once for all problems.

mod typed;

use std::fmt;
use std::marker::PhantomData;

use self::typed::{Answered, AnyInput, AnyRules, Rules, Show, Tools, Wanted};
use crate::any_problem::Timed;
use crate::layout::{Part, Peak, Reader};
use crate::observe::is_among;
use crate::trace::{Axes, Phase, Refusal, Selection, Sink, Trace};
use crate::{AnyProblem, Case, Conflict, Error, Fact, Field, Illegal, Info, Misreading};
use crate::{Occurrence, Rng, ShapeInfo, Solved, Solver, Stuck};

/// A shape that gives no legal input in this many attempts is broken.
const MOST_ATTEMPTS: usize = 10_000;

/// One edition of a problem, as the tools see it.
pub struct Erased {
    solver: Solver,
    rules: &'static dyn AnyRules,
}

impl Erased {
    /// The edition that `solver` answers, of the problem whose model is `P`.
    pub const fn new<P: Tools>(solver: Solver) -> Self {
        Self { solver, rules: &Rules::<P>(PhantomData) }
    }

    fn axes(&self) -> Axes {
        self.info().axes
    }

    fn input_of(&self, case: &Case) -> Box<dyn AnyInput> {
        parse(self.rules, self.info(), &case.input).expect("a case was parsed when it was made")
    }

    /// `text` as a case, and whether its answer is disputed.
    fn legal(&self, text: &str) -> Result<(Case, bool), Illegal> {
        let mut reader = Reader::new(text, self.info()).map_err(Illegal::Unreadable)?;
        let input = self.rules.read(&mut reader, self.info()).map_err(Illegal::Unreadable)?;
        let Answered { document, output, size, is_large, is_disputed } =
            input.answer(reader, self.axes())?;
        let (input, is_worst_case) = (document.to_string(), is_large);
        let case = Case { input, expected: output, size, is_large, is_worst_case, origin: "given" };
        Ok((case, is_disputed))
    }

    /// Inputs are judged by their text, since only the reader knows every condition on them.
    fn text_of(&self, input: &dyn AnyInput) -> String {
        input.document(self.axes()).to_string()
    }

    /// `text` as a case, if a check may run it without being asked to.
    fn fair_case(&self, text: &str) -> Result<Case, String> {
        let (case, is_disputed) = self.legal(text).map_err(|why| why.to_string())?;
        if is_disputed { Err("its answer is disputed".to_owned()) } else { Ok(case) }
    }

    fn is_wanted(&self, shape: &Wanted, case: &Case) -> bool {
        let is_shown = |wanted| is_among(wanted, &self.input_of(case).occurrences(true));
        let is_exposed = |id| {
            // A misreading of the other edition asks nothing of this one.
            self.misreadings().into_iter().find(|known| known.id == id).is_none_or(|wrong| {
                self.simulate(case, &[wrong]).is_ok_and(|output| output != case.expected)
            })
        };
        shape.shows.is_none_or(is_shown) && shape.exposes.is_none_or(is_exposed)
    }
}

fn parse(rules: &dyn AnyRules, info: &Info, text: &str) -> Result<Box<dyn AnyInput>, Error> {
    rules.read(&mut Reader::new(text, info)?, info)
}

/// `case` as the input of a shape or an edge case.
fn named(case: Case, origin: &'static str, is_worst_case: bool) -> Case {
    Case { origin, is_worst_case, is_large: case.is_large || is_worst_case, ..case }
}

/// `work` shows its result, or returns `None` if it has none.
fn timed(work: impl Fn(Show<'_>) -> Option<()> + 'static) -> Timed {
    Box::new(move |show| work(show).unwrap_or_else(|| show(&"no result")))
}

/// An input that is printed only when it is looked at, so that printing is not timed.
struct Parsed(Box<dyn AnyInput>, Axes);

impl fmt::Display for Parsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.document(self.1).fmt(f)
    }
}

impl AnyProblem for Erased {
    fn info(&self) -> &'static Info {
        self.solver.info
    }

    fn misreadings(&self) -> Vec<Misreading> {
        let all = (0..usize::MAX).map_while(|index| self.rules.misreading(index));
        all.filter(|misreading| self.info().misreadings.contains(&misreading.id)).collect()
    }

    fn conflict(&self, a: Misreading, b: Misreading) -> Option<Conflict> {
        self.rules.conflict(a, b)
    }

    fn shapes(&self) -> Vec<ShapeInfo> {
        (0..usize::MAX).map_while(|index| Some(self.rules.shape(index)?.about)).collect()
    }

    fn timed_parts(&self, case: &Case) -> Vec<(&'static str, Timed)> {
        let (rules, Solver { info, run, .. }) = (self.rules, self.solver);
        let answer = |is_by_model| {
            let input = self.input_of(case);
            timed(move |show| input.show_answer(is_by_model, show))
        };
        let (text, same_text) = (case.input.clone(), case.input.clone());
        let read = timed(move |show| {
            parse(rules, info, &text).map(|input| show(&Parsed(input, info.axes))).ok()
        });
        let mut parts = vec![("parse", read), ("model", answer(true))];
        parts.extend(rules.has_fast_solver().then(|| ("fast", answer(false))));
        parts.push(("run", timed(move |show| run(info, &same_text).map(|it| show(&it)).ok())));
        parts
    }

    fn solve(&self, text: &str) -> Result<Solved, Error> {
        self.solver.solve(text)
    }

    fn case(&self, text: &str) -> Result<Case, Illegal> {
        self.legal(text).map(|(case, _)| case).map_err(|why| match why {
            Illegal::Unreadable(error) => {
                Illegal::Unreadable(self.solver.unless_of_several_cases(text, error))
            }
            violations @ Illegal::Violations(_) => violations,
        })
    }

    fn split<'a>(&self, text: &'a str) -> Result<Vec<&'a str>, Error> {
        let mut texts = Vec::new();
        self.solver.read_cases(text, &mut texts)?;
        Ok(texts)
    }

    fn outline(&self, case: &Case) -> Option<Vec<Part>> {
        self.input_of(case).outline(self.axes())
    }

    fn peaks(&self, case: &Case) -> Vec<Peak> {
        self.input_of(case).document(self.axes()).peaks()
    }

    fn generate(&self, shape: usize, seed: u64) -> Case {
        let wanted = self.rules.shape(shape).expect("a shape has that number");
        let mut rng = Rng::new(seed);
        let mut last_fault = String::from("what it waits for never comes up");
        for _ in 0..MOST_ATTEMPTS {
            let text = self.text_of(&*self.rules.make(shape, &mut rng, self.info().edition));
            match self.fair_case(&text) {
                Ok(case) if self.is_wanted(&wanted, &case) => {
                    return named(case, wanted.about.name, wanted.about.is_worst_case);
                }
                Ok(_) => {}
                Err(why) => last_fault = format!("{why}:\n{text}"),
            }
        }
        panic!("the shape {} gives no input: {last_fault}", wanted.about.name)
    }

    fn edge_cases(&self) -> Vec<Case> {
        let case = |(origin, input): (_, Box<dyn AnyInput>)| {
            let text = self.text_of(&*input);
            let case = self.fair_case(&text);
            let case = case.unwrap_or_else(|why| panic!("{origin}: {why}:\n{text}"));
            named(case, origin, false)
        };
        self.rules.edge_cases(self.info().edition).into_iter().map(case).collect()
    }

    fn simpler<'a>(&'a self, case: &Case) -> Box<dyn Iterator<Item = Case> + 'a> {
        let (input, size) = (self.input_of(case), case.size);
        let by_layout = input.document(self.axes()).simpler();
        let texts = input.simpler().map(|input| self.text_of(&*input)).chain(by_layout);
        let cases = texts.filter_map(|text| self.fair_case(&text).ok());
        Box::new(cases.filter(move |simpler| simpler.size < size))
    }

    fn simulate(&self, case: &Case, reading: &[Misreading]) -> Result<String, Stuck> {
        self.input_of(case).simulate(reading)
    }

    fn stream(
        &self,
        text: &str,
        reading: &[Misreading],
        request: Selection,
        sink: Sink<'_>,
    ) -> Result<Trace, Refusal> {
        parse(self.rules, self.info(), text)?.record(self.info(), reading, request, sink)
    }

    fn occurrences(&self, case: &Case) -> Vec<Occurrence> {
        self.input_of(case).occurrences(self.info().prints_each_turn)
    }

    fn facts(&self, case: &Case, reading: &[Misreading]) -> Vec<Fact> {
        self.input_of(case).facts(reading)
    }

    fn phases(&self, case: &Case) -> Vec<&'static Phase> {
        self.input_of(case).phases()
    }

    fn frames_before(&self, case: &Case, time: usize) -> usize {
        self.input_of(case).frames_before(self.info(), time)
    }

    fn field(&self, expected: &[&str], index: usize) -> Field {
        self.rules.field(expected, index).unwrap_or_else(|| self.info().field(index))
    }
}
