//! What the site's pages ask for.

use problemkit::{AnyProblem, Lang, Message};
use serde::Deserialize;
use serde_json::{Value, json};
use study::{Attempt, Progress};

use crate::calls::{Call, Worker};
use crate::words::request as text;
use crate::{checking, contents, inputs};

#[derive(Deserialize)]
struct Request {
    lang: String,
    #[serde(flatten)]
    task: Task,
}

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "kebab-case")]
enum Task {
    /// The list and the statements, which are written out when the site is built.
    Contents,
    Check(checking::Task),
    Answer {
        problem: String,
        input: String,
    },
    Replay {
        problem: String,
        input: String,
        reading: Vec<String>,
    },
    /// The text of a file.
    Decode {
        bytes: Vec<u8>,
    },
    Progress {
        attempts: Vec<Value>,
    },
    ExamPair {
        attempts: Vec<Value>,
        seed: u64,
    },
}

/// Fetches one request from the `worker`, and sends it the reply.
pub fn serve(worker: &dyn Worker) {
    let call = match worker.ask(&Call::Request) {
        Ok(Request { lang, task }) => {
            let lang = lang.parse().unwrap_or(Lang::En);
            let failed = |error: Message| Call::Error { message: lang.say(error) };
            answer(task, lang, worker).map_or_else(failed, |value| Call::Reply { value })
        }
        Err(error) => Call::Error { message: error.to_string() },
    };
    worker.tell(&call);
}

fn answer(task: Task, lang: Lang, worker: &dyn Worker) -> Result<Value, Message> {
    // One damaged entry of the store must not hide the others.
    let readable = |all: Vec<Value>| -> Vec<Attempt> {
        all.into_iter().filter_map(|it| serde_json::from_value(it).ok()).collect()
    };
    Ok(match task {
        Task::Contents => contents::all(lang),
        Task::Check(task) => checking::run(&task, lang, worker)?,
        Task::Answer { problem, input } => inputs::answer(find(&problem)?, &input, lang),
        Task::Replay { problem, input, reading } => {
            inputs::replay(find(&problem)?, &input, &reading, lang)?.into()
        }
        Task::Decode { bytes } => problemkit::decode(&bytes).map_err(Message::of)?.into(),
        Task::Progress { attempts } => json!(Progress::of(&readable(attempts)).view(lang)),
        Task::ExamPair { attempts, seed } => {
            json!(study::exam_pair(&readable(attempts), seed).map(|info| info.id))
        }
    })
}

pub(crate) fn find(id: &str) -> Result<&'static dyn AnyProblem, Message> {
    catalogue::with_id(id).ok_or_else(|| Message::of(text::NoSuchProblem { id }))
}
