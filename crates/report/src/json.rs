//! The report as JSON. Fields may be added, but never removed or given another meaning.

use check::{Cause, Fault};
use judge::{Clue, Unit};
use locator::{Edit, LastWrite, Location, Sign};
use problemkit::{Form, Lang, steers_terminal};
use serde_json::{Value, json};

use crate::notes;
use crate::presenter::Presenter;

const FORMAT: u32 = 1;

impl Presenter<'_> {
    /// One line.
    pub fn json(&self) -> String {
        let (report, info) = (self.report, self.problem.info());
        let note = |it| json!({"id": notes::id(it), "message": notes::message(it, info, self.lang, self.medium), "line": it.line});
        let mut failures =
            (0..).zip(&report.faults).map(|(index, it)| self.failure_json(index, it));
        let mut fields = json!({
            "verdict": report.verdict_id(),
            "form": report.form.map(Form::id),
            "cases_run": report.tally.run(),
            "cases_failed": report.tally.failed(),
            "usage": report.usage.map(|it| json!({
                "seconds": it.cpu.as_secs_f64(),
                "memory_bytes": it.memory_bytes,
                "time_limit": it.limits.cpu.as_secs_f64(),
                "memory_limit": it.limits.memory_bytes,
            })),
            "warnings": self.all_warnings(),
            "notes": report.notes.iter().map(note).collect::<Value>(),
        });
        merge(&mut fields, failures.next().unwrap_or_default());
        fields["other_failures"] = failures.collect();
        if let Cause::DoesNotCompile(log) = &report.cause {
            fields["compile_log"] = log.as_str().into();
        }
        line(info.id, self.is_source.then_some(self.name), report.is_hint, report.seed, fields)
    }

    fn failure_json(&self, index: usize, fault: &Fault) -> Value {
        let Fault { run, texts, finding, diagnosis, .. } = fault;
        let causes = diagnosis.reading.iter().flat_map(|it| {
            it.causes
                .iter()
                .map(|cause| json!({"misreading": it.id, "description": cause.get(self.lang)}))
        });
        json!({
            "verdict": run.verdict.id(),
            "counterexample": {
                "input": texts.input,
                "expected": texts.expected,
                "actual": texts.actual,
                "other_actual": fault.other_run.as_ref().map(|it| &it.actual),
                "stderr": fault.own_stderr().to_owned() + finding.as_ref().map_or("", |it| &it.log),
                "message": self.what_went_wrong(fault),
                "sanitizer": finding.as_ref().map(|it| &it.summary),
            },
            "diagnosis": {
                "confidence": diagnosis.confidence.id(),
                "misreadings": diagnosis.reading.iter().map(|it| it.id).collect::<Value>(),
                "causes": causes.collect::<Value>(),
                "situations": diagnosis.needed_clues().iter().map(|it| situation(it, self.lang)).collect::<Value>(),
                "location": location(fault),
                "repair": self.report.repair.as_ref().map(|it| it.edits.iter().map(edit).collect::<Value>()),
            },
            "saved": self.saved(index),
        })
    }
}

/// The line for one of several sources that could not be checked.
pub fn unchecked_json(
    problem: &str,
    source: &str,
    is_hint: bool,
    seed: u64,
    error: &str,
) -> String {
    line(problem, Some(source), is_hint, seed, json!({"verdict": "not-checked", "error": error}))
}

fn edit(Edit { line, before, after }: &Edit) -> Value {
    json!({"line": line, "before": before, "after": after.join("\n")})
}

fn location(fault: &Fault) -> Option<Value> {
    let Location { line, sign, state, origin, array, span } = fault.location.as_ref()?;
    let kind = match sign {
        Sign::WrongState => "wrong-state",
        Sign::Crash => "crash",
        Sign::Sanitizer => "sanitizer",
        Sign::Loop => "loop",
        Sign::Busy => "busy",
        Sign::Repair => "repair",
        Sign::Lines => "lines",
    };
    let written = state.as_ref().and_then(|it| it.write.as_ref()).map(|(entry, write)| match write {
        LastWrite::NotInThisStep => json!({"entry": entry, "line": null, "values": {}}),
        LastWrite::At(line, values) => json!({"entry": entry, "line": line, "values": values.iter().cloned().collect::<Value>()}),
    });
    Some(json!({
        "kind": kind,
        "variable": state.as_ref().map(|it| &it.variable),
        "phase": state.as_ref().map(|it| it.now.fact.phase.id),
        "turn": state.as_ref().map(|it| it.now.fact.turn),
        "earlier_phases": state.iter().flat_map(|it| &it.unseen).map(|it| it.id).collect::<Value>(),
        "line": line,
        "first_line": span.as_ref().map_or(*line, |it| it.first_line),
        "last_line": span.as_ref().map_or(*line, |it| it.last_line),
        "read_first": span.is_some(),
        "last_write": written,
        "bad_value": origin.as_ref().map(|it| json!({"variable": it.variable, "value": it.value, "line": it.line})),
        "array": array.as_ref().map(|it| json!({"variable": it.variable, "length": it.length, "line": it.line})),
    }))
}

fn situation(clue: &Clue, lang: Lang) -> Value {
    json!({
        "id": clue.situation.id,
        "description": clue.situation.text.get(lang),
        "unit": if clue.unit == Unit::Turn { "turn" } else { "input" },
        "failed_with": clue.failed_with,
        "total_with": clue.with,
        "failed_without": clue.failed_without,
        "total_without": clue.without,
    })
}

/// Every field in its order, with those in `fields` filled in.
fn line(problem: &str, source: Option<&str>, is_hint: bool, seed: u64, fields: Value) -> String {
    let mut all = json!({
        "format": FORMAT, "problem": problem, "source": source, "verdict": null, "form": null,
        "hint": is_hint, "seed": seed, "cases_run": 0, "cases_failed": 0, "usage": null, "warnings": [],
        "notes": [], "counterexample": null, "diagnosis": null, "saved": null,
        "other_failures": [], "compile_log": null,
    });
    merge(&mut all, fields);
    // JSON does not escape DEL, the C1 controls or the bidi marks, and a terminal would act on them.
    let escaped =
        |c: char| if steers_terminal(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    all.to_string().chars().map(escaped).collect::<String>() + "\n"
}

fn merge(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}
