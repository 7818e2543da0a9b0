//! A simulation as plain data, phase by phase.

use crate::{Lang, Stuck};

/// What to record.
#[derive(Clone, Debug)]
pub struct Request {
    /// The language of captions.
    pub lang: Lang,
}

/// A recorded simulation.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The language of captions.
    pub lang: Lang,
    /// The whole output, or why there is none.
    pub outcome: Result<String, Stuck>,
}

/// Collects a trace while a model runs.
#[derive(Debug)]
pub struct Recorder {
    request: Request,
}

impl Recorder {
    pub(crate) fn new(request: Request) -> Self {
        Self { request }
    }

    pub(crate) fn finish(self, outcome: Result<String, Stuck>) -> Trace {
        Trace { lang: self.request.lang, outcome }
    }
}
