use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use problemkit::{AnyProblem, Case, Form, Lang, Rng};
use terminal::Saying;

use crate::cases::FormArg;
use crate::names::{self, ProblemArg};
use crate::words::generate as text;
use crate::{save, screen, words};

/// The T of an input in the exam's form.
const EXAM_CASES: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    /// The same seed gives the same input, within one release [default: random, and reported on stderr]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The kind of input (see `gridlab list PROBLEM`) [default: picked from the seed]
    #[arg(long, value_name = "NAME")]
    shape: Option<String>,
    /// How many inputs to write, from consecutive seeds [default: 1]
    #[arg(long, value_name = "N", requires = "out", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
    /// Write SHAPE-SEED.in and SHAPE-SEED.out pairs here instead of printing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    form: FormArg,
}

pub(crate) fn run(args: &Args, lang: Lang) -> anyhow::Result<()> {
    let problem = args.problem.find()?;
    let (shapes, form) = (problem.shapes(), args.form.of(problem));
    let find_shape = |name| names::find(text::SHAPE, name, shapes.iter().map(|it| it.name));
    let shape = args.shape.as_deref().map(find_shape).transpose()?;
    let first_seed = args.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(0) % 1_000_000_000;
        terminal::notice(&lang.say(text::UsingSeed { seed }));
        seed
    });

    let Some(folder) = &args.out else {
        return screen::print(&input_and_output(problem, shape, first_seed, form)[0]);
    };
    fs::create_dir_all(folder).saying(words::save::CannotCreate { path: folder.display() })?;
    let count = args.count.unwrap_or(1);
    for seed in (0..count).map(|offset| first_seed.wrapping_add(offset)) {
        let name = match (form, shape) {
            (Form::Exam, None) => "exam".to_owned(),
            (Form::Exam, Some(shape)) => format!("exam-{}", shapes[shape].name),
            (Form::Single, None) => shapes[problem.shape_for(seed)].name.to_owned(),
            (Form::Single, Some(shape)) => shapes[shape].name.to_owned(),
        };
        let texts = input_and_output(problem, shape, seed, form);
        for (extension, text) in ["in", "out"].into_iter().zip(texts) {
            let path = folder.join(format!("{name}-{seed}.{extension}"));
            save::write(&path, text).saying(save::failed(&path))?;
        }
    }
    terminal::notice(&lang.say(text::Wrote { count, path: folder.display() }));
    Ok(())
}

fn input_and_output(
    problem: &dyn AnyProblem,
    shape: Option<usize>,
    seed: u64,
    form: Form,
) -> [String; 2] {
    let mut rng = Rng::new(seed);
    let seeds = match form {
        Form::Single => vec![seed],
        Form::Exam => (0..EXAM_CASES).map(|_| rng.seed()).collect(),
    };
    let case = |seed| problem.generate(shape.unwrap_or_else(|| problem.shape_for(seed)), seed);
    let cases: Vec<Case> = seeds.into_iter().map(case).collect();
    [
        form.input(cases.iter().map(|it| &*it.input)),
        form.output(cases.iter().map(|it| &*it.expected)),
    ]
}
