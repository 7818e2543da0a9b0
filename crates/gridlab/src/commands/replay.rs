use std::env;
use std::io::{self, BufWriter, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use problemkit::{AnyProblem, Conflict, Lang, Message, Misreading};
use replay::{Replay, ReplayOptions, TextReplay, TextStyle};
use same_file::Handle;
use terminal::Saying;

use crate::cases::{self, InputArgs};
use crate::words::replay as text;
use crate::{names, save, screen};

const MOST_MISREADINGS: usize = 2;

#[derive(clap::Args)]
#[command(after_help = "On a terminal it opens a stepper: press ? there for the keys. \
    Into a pipe or a file it prints the frames as text.")]
pub(crate) struct Args {
    #[command(flatten)]
    input: InputArgs,
    /// Which case of an input in the exam's form to show [default: the last]
    #[arg(long, value_name = "N", requires = "form")]
    case: Option<NonZeroUsize>,
    /// Show only this turn; 0 is the start
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    /// Show a misreading, or two at once, beside the right rules (see `gridlab rules PROBLEM --traps`)
    #[arg(long = "as", value_name = "MISREADING", value_delimiter = ',')]
    misreadings: Vec<String>,
    /// Follow this branch of a search, such as 7-12-3 [default: the best one]
    #[arg(long, value_name = "NAME")]
    branch: Option<String>,
    /// List every branch of a search
    #[arg(long, conflicts_with_all = ["turn", "branch", "html", "json"])]
    tree: bool,
    /// Print each frame as grids of numbers, to compare with your own debug prints
    #[arg(long, conflicts_with_all = ["misreadings", "tree", "html", "json"])]
    plain: bool,
    /// Write a web page that works offline
    #[arg(long, value_name = "OUT", conflicts_with = "json")]
    html: Option<PathBuf>,
    /// Start the page at this turn, where the whole game is too long for one
    #[arg(long, value_name = "TURN", requires = "html", conflicts_with_all = ["turn", "branch"])]
    from: Option<u32>,
    /// Leave out this many frames after the start of that turn
    #[arg(long, value_name = "N", requires = "from", default_value_t = 0)]
    skip: usize,
    /// Print the frames as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, lang: Lang) -> anyhow::Result<()> {
    let problem = args.input.problem.find()?;
    let reading = find_reading(problem, &args.misreadings)?;
    let (whole, form) = args.input.read(problem, lang)?;
    let cases = cases::split(problem, &whole, form)?;
    let (count, number) = (cases.len(), args.case.map_or(cases.len(), usize::from));
    let (name, input) = cases.get(number - 1).saying(text::NoSuchCase { number, count })?;
    if count > 1 && args.case.is_none() {
        terminal::notice(&lang.say(text::LastCase { count }));
    }
    terminal::with_warnings(problem.solve(input), name, lang)?;

    // A tree needs no frames, so it must not be refused for having too many.
    let turn = if args.tree { Some(0) } else { args.turn };
    let options = ReplayOptions { lang, turn, branch: args.branch.as_deref(), reading: &reading };
    let record = || Replay::record(problem, input, options);
    // A long walk is tens of megabytes, so it is streamed, and `| head` cuts it short.
    let stdout = || BufWriter::new(io::stdout().lock());
    if args.tree {
        screen::print(&record()?.tree()?)?;
    } else if let Some(out) = &args.html {
        let file = args.input.file.as_deref();
        ensure!(!is_the_input(out, file), Message::of(text::IsTheInput { path: out.display() }));
        ensure!(save::may_hold_page(out), Message::of(text::IsNotHtml { path: out.display() }));
        // The page is made to be sent to others, who need not see the sender's folders.
        let name = Path::new(&whole.name).file_name().unwrap_or_default().to_string_lossy();
        let from = args.from.map(|turn| (turn, args.skip));
        let (replay, page) = replay::replay_page(problem, (&name, input), options, from)?;
        save::write(out, page).saying(save::failed(out))?;
        for notice in [replay.window_notice(), replay.verdict()].iter().flatten() {
            terminal::notice(notice);
        }
        terminal::notice(&lang.say(text::OpenThePage { path: out.display() }));
    } else if args.json {
        let replay = record()?;
        terminal::stream(stdout(), |out| replay.write_json(out))?;
    } else if !args.plain
        && io::stdout().is_terminal()
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
    {
        record()?.step_in_terminal().saying(text::NO_TERMINAL)?;
    } else {
        let style = if args.plain { TextStyle::Plain } else { TextStyle::Symbols };
        let replay = TextReplay::new(problem, input, options)?;
        terminal::stream(stdout(), |out| replay.write(style, out))?;
    }
    Ok(())
}

fn find_reading(problem: &dyn AnyProblem, typed: &[String]) -> anyhow::Result<Vec<Misreading>> {
    let known = problem.distinct_misreadings();
    let ids = || known.iter().map(|misreading| misreading.id);
    let find = |id: &String| names::find(text::MISREADING, id, ids());
    let mut indices = typed.iter().map(find).collect::<Result<Vec<_>, _>>()?;
    indices.sort_unstable();
    indices.dedup();
    let (count, most) = (indices.len(), MOST_MISREADINGS);
    ensure!(count <= most, Message::of(text::TooMany { most, count }));
    if let [first, second] = indices[..]
        && let Some(conflict) = problem.conflict(known[first], known[second])
    {
        let part = match conflict {
            Conflict::Step(step) => Message::of(text::Step { step }),
            Conflict::Rule => Message::of(text::SAME_PART),
        };
        let (first, second) = (known[first].id, known[second].id);
        bail!(Message::of(text::Conflict { first, second, part }));
    }
    Ok(indices.into_iter().map(|index| known[index]).collect())
}

/// Links and a redirected stdin count too.
fn is_the_input(out: &Path, file: Option<&Path>) -> bool {
    let input = match file {
        Some(path) if path.is_file() => Handle::from_path(path),
        _ => Handle::stdin(),
    };
    out.is_file() && input.is_ok_and(|input| Handle::from_path(out).is_ok_and(|out| out == input))
}
