//! The progress bar. It draws on stderr, and only on a terminal.

use std::time::Duration;

use check::{Event, Options};
use indicatif::{ProgressBar, ProgressStyle};
use judge::Progress;
use problemkit::Lang;
use report::stage;

/// The first failing input stands above the bar, in at most this many lines.
const MOST_LINES: usize = 14;
const SPINNER: &str = "{spinner} {msg}";

pub(super) struct ProgressLine {
    bar: ProgressBar,
    lang: Lang,
    /// `None` under `--for`.
    total: Option<usize>,
}

impl ProgressLine {
    pub(super) fn start(options: &Options, lang: Lang) -> Self {
        let own: usize = options.own.iter().map(|input| input.cases.len()).sum();
        let total = options.duration.is_none().then_some(options.cases.saturating_add(own));
        let line = Self::new(total, lang);
        line.bar.set_message(stage::BUILDING.get(lang));
        line
    }

    /// For several sources, which are checked side by side.
    pub(super) fn of_sources(total: usize, lang: Lang) -> Self {
        let line = Self::new(Some(total), lang);
        line.bar.set_length(total as u64);
        line.draw("{spinner} [{bar:30}] {pos}/{len}");
        line
    }

    pub(super) fn count_source(&self) {
        self.bar.inc(1);
    }

    fn new(total: Option<usize>, lang: Lang) -> Self {
        let line = Self { bar: ProgressBar::no_length(), lang, total };
        line.draw(SPINNER);
        if !line.bar.is_hidden() {
            line.bar.enable_steady_tick(Duration::from_millis(100));
        }
        line
    }

    pub(super) fn show(&self, event: Event<'_>) {
        if let Some(stage) = stage::started_by(event) {
            self.bar.set_message(stage.get(self.lang));
        }
        match event {
            Event::Judging(Progress::Running, _) => {
                self.bar.set_position(0);
                self.bar.set_prefix("");
                self.bar.set_length(self.total.unwrap_or(0) as u64);
                let counted = "{spinner} {msg} [{bar:30}] {pos}/{len}";
                self.draw(self.total.map_or("{spinner} {msg} {pos}, {elapsed}", |_| counted));
            }
            Event::Judging(Progress::Ran, _) => self.bar.inc(1),
            Event::Judging(Progress::Failed(case), form) => {
                let input = stage::failed_input(case, form, MOST_LINES);
                self.bar.set_prefix(format!("{}\n{input}\n", stage::FAILED.get(self.lang)));
                self.bar.force_draw();
            }
            Event::Judging(Progress::Large, _) => {}
            Event::Locating => {
                self.bar.reset_elapsed();
                self.draw("{spinner} {msg}, {elapsed}");
            }
            _ => self.draw(SPINNER),
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub(super) fn pause<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.set_prefix("");
        self.bar.suspend(print)
    }

    fn draw(&self, template: &str) {
        let style = ProgressStyle::with_template(&format!("{{prefix}}{template}"))
            .expect("the templates are fixed");
        self.bar.set_style(style.progress_chars("=> "));
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
