//! The model's phases as frames.

mod candidates;

use gridkit::{Grid, Pos};
use problemkit::trace::{Frame, Kind, Phase, Piece, Recorder, Role};
use problemkit::{Lang, Stuck, Text, say};

use crate::Input;
use crate::input::SIDE;
use crate::model::{self, Candidate, Event, Relic, Rotation, Rules, Site};

const PIECE: &Kind = &Kind::new("piece", "", Role::Tile, "piece", "유물 조각");
const BLOCK: &Kind = &Kind::new("block", "*", Role::Lit, "the 3×3 block", "회전하는 3×3 격자");
const RELIC: &Kind = &Kind::new("relic", "=", Role::Picked, "relic", "유물");
const FILLED: &Kind = &Kind::new(
    "filled",
    "+",
    Role::Fresh,
    "refilled, with its place in the order",
    "새로 채운 칸과 채운 순서",
);

const CHOOSE: &Phase = &Phase::new("choose", 2, "Choosing a rotation", "회전 선택");
const ROTATE: &Phase = &Phase::new("rotate", 1, "Rotation", "회전");
const TAKE: &Phase = &Phase::new("take", 4, "Relics", "유물 1차 획득");
const CHAIN: &Phase = &Phase::new("take", 5, "Chain", "유물 연쇄 획득");
const REFILL: &Phase = &Phase::new("refill", 4, "Refill", "조각 채우기");
const PRINT: &Phase = &Phase::new("print", 5, "End of the turn", "턴 종료");
const DEAD_END: &Phase = &Phase::new("print", 3, "No relic", "유물 없음");

const ANGLE: Text = Text::new("angle", "회전 각도");
const VALUE: Text = Text::new("turn's value", "이번 턴의 가치");
const WALL_USED: Text = Text::new("wall used", "쓴 벽면 조각");
const WALL_NEXT: Text = Text::new("next on the wall", "벽면의 다음 조각");
const WALL_PREVIEW: usize = 8;

/// What the turn has yielded so far.
#[derive(Default)]
struct Haul {
    is_dead: bool,
    rounds: usize,
    value: usize,
}

pub(crate) fn record(input: &Input, rules: &Rules, to: &mut Recorder) -> Result<String, Stuck> {
    to.stage(SIDE, SIDE, Vec::new())?;
    to.draw(0, Phase::START, |frame, lang| draw_start(frame, lang, input));
    let mut haul = Haul::default();
    let answer = model::simulate(input, rules, |site, event| {
        let phase = haul.note(event);
        to.draw(site.turn, phase, |frame, lang| {
            draw_site(frame, site, &haul);
            match event {
                Event::Ranked(ranked) => draw_choice(frame, lang, rules, ranked),
                Event::Rotated(rotation) => draw_rotation(frame, lang, rules, rotation),
                Event::Found(relics) => draw_relics(frame, lang, site, relics),
                Event::Refilled(holes) => draw_refill(frame, lang, site, holes),
                Event::Printed(values) => draw_output(frame, lang, &haul, values),
            }
        });
    })?;
    Ok(answer.to_string())
}

impl Haul {
    /// Counts `event` in, and returns its phase.
    fn note(&mut self, event: Event<'_>) -> &'static Phase {
        match event {
            Event::Ranked(ranked) => {
                *self = Self { is_dead: ranked[0].value == 0, ..Self::default() };
                CHOOSE
            }
            Event::Rotated(_) => ROTATE,
            Event::Found(relics) => {
                self.rounds += 1;
                self.value += relics.iter().map(Vec::len).sum::<usize>();
                if self.rounds == 1 { TAKE } else { CHAIN }
            }
            Event::Refilled(_) => REFILL,
            Event::Printed(_) if self.is_dead => DEAD_END,
            Event::Printed(_) => PRINT,
        }
    }
}

fn draw_start(frame: &mut Frame, lang: Lang, input: &Input) {
    frame.caption = say!(
        lang,
        "The first board, with K = {turns} and a wall of M = {length}.",
        "처음 격자입니다. 탐사는 최대 {turns}턴이고, 벽면에는 조각이 {length}개 있습니다.",
        turns = input.turns,
        length = input.wall.len()
    );
    let site = Site { turn: 0, board: input.board.clone(), wall: &input.wall, wall_used: 0 };
    draw_site(frame, &site, &Haul::default());
}

/// The pieces come in reading order.
fn draw_site(frame: &mut Frame, site: &Site<'_>, haul: &Haul) {
    let piece = |cell| Piece::new(PIECE, cell).labelled(site.board[cell]);
    frame.pieces.extend(site.board.positions().map(piece));
    frame.count(VALUE, haul.value);
    frame.count(WALL_USED, format!("{}/{}", site.wall_used, site.wall.len()));
    let unused = &site.wall[site.wall_used..];
    if !unused.is_empty() {
        let more = if unused.len() > WALL_PREVIEW { " …" } else { "" };
        frame.count(WALL_NEXT, joined(unused.iter().take(WALL_PREVIEW), " ") + more);
    }
}

fn draw_choice(frame: &mut Frame, lang: Lang, rules: &Rules, ranked: &[Candidate]) {
    frame.caption = candidates::explain(lang, rules, ranked);
    frame.table = Some(candidates::table(ranked));
    if ranked[0].value > 0 {
        mark_block(frame, ranked[0].rotation);
    }
}

fn draw_rotation(frame: &mut Frame, lang: Lang, rules: &Rules, rotation: Rotation) {
    let Rotation { centre, angle } = rotation;
    frame.caption = say!(
        lang,
        "The block around {centre} has turned {angle}°.",
        "중심이 {centre}인 3×3 격자를 {angle}° 회전했습니다."
    );
    mark_block(frame, rotation);
    // Rotating the cells' own numbers shows where each piece came from, under any rules.
    let mut origins = Grid::from_vec(SIDE, SIDE, (0..(SIDE * SIDE) as u8).collect());
    (rules.rotate)(&mut origins, rotation);
    let cells: Vec<Pos> = origins.positions().collect();
    for piece in &mut frame.pieces {
        let origin = cells[usize::from(origins[piece.cell])];
        piece.from.extend(Some(origin).filter(|&origin| origin != piece.cell));
    }
}

fn mark_block(frame: &mut Frame, rotation: Rotation) {
    let cells = Grid::new(SIDE, SIDE, ()).positions();
    frame.mark(BLOCK, cells.filter(|&cell| rotation.covers(cell)));
    frame.count(ANGLE, format!("{}°", rotation.angle));
}

fn draw_relics(frame: &mut Frame, lang: Lang, site: &Site<'_>, relics: &[Relic]) {
    let describe = |relic: &Relic| {
        let (piece, count) = (site.board[relic[0]], relic.len());
        say!(lang, "{count} pieces of {piece}", "{piece}번 조각 {count}개")
    };
    frame.caption = say!(
        lang,
        "Taken: {list}. That is worth {value}.",
        "{list}를 유물로 획득합니다. 가치는 {value}입니다.",
        list = joined(relics.iter().map(describe), ", "),
        value = relics.iter().map(Vec::len).sum::<usize>()
    );
    frame.mark(RELIC, relics.concat());
}

fn draw_refill(frame: &mut Frame, lang: Lang, site: &Site<'_>, holes: &[Pos]) {
    frame.caption = say!(
        lang,
        "Wall pieces {first} to {last} fill the holes, in this order: {pieces}.",
        "벽면의 {first}~{last}번째 조각으로 빈 칸을 채웁니다. 차례대로 {pieces}입니다.",
        first = site.wall_used - holes.len() + 1,
        last = site.wall_used,
        pieces = joined(holes.iter().map(|&hole| site.board[hole]), " ")
    );
    frame.mark(FILLED, holes.iter().copied());
    for piece in &mut frame.pieces {
        piece.order = holes.iter().position(|&hole| hole == piece.cell).map(|at| at as u32 + 1);
    }
}

fn draw_output(frame: &mut Frame, lang: Lang, haul: &Haul, values: &[u32]) {
    frame.output = joined(values, " ");
    frame.caption = match (haul.is_dead, values) {
        (_, []) => say!(
            lang,
            "Nothing is printed for this turn.",
            "이번 턴에는 아무것도 출력하지 않습니다."
        ),
        (true, [value, ..]) => {
            say!(lang, "This turn prints {value}.", "이번 턴의 출력은 {value}입니다.")
        }
        (false, [value, ..]) => say!(
            lang,
            "The turn is over, and its value is {value}.",
            "턴이 끝났습니다. 이번 턴에 얻은 가치는 모두 {value}입니다."
        ),
    };
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
