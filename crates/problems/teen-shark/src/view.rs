//! One hunt as frames, fish by fish. A turn is a meal and the moves that follow it.

mod tree;

use gridkit::{Dir8, Pos};
use problemkit::trace::{Frame, Kind, Phase, Piece, Recorder, Role};
use problemkit::{Lang, Stuck, Text, nth_cell, say};

use crate::Input;
use crate::input::{Fish, SIDE};
use crate::model::{self, Hunt, Rules, Sea, Swim};

const SHARK: &Kind = &Kind::new("shark", "S", Role::Hero, "shark", "상어");
const FISH: &Kind = &Kind::new("fish", "", Role::Actor, "fish", "물고기");
const SWIMMER: &Kind =
    &Kind::new("swimmer", ">", Role::Active, "the fish that moved", "방금 이동한 물고기");
const RAY: &Kind = &Kind::new("ray", "*", Role::Lit, "ahead of the shark", "상어가 바라보는 칸");
const PREY: &Kind = &Kind::new("prey", "?", Role::Picked, "a meal to try", "먹어 볼 후보");

const FIRST_MEAL: &Phase = &Phase::new("eat", 1, "The first meal", "첫 물고기 먹기");
const MEAL: &Phase = &Phase::new("eat", 3, "The shark eats", "상어 이동");
const SWIM: &Phase = &Phase::new("swim", 2, "The fish move", "물고기 이동");
const CHOOSE: &Phase = &Phase::new("look", 3, "The shark looks ahead", "먹이 탐색");
const END: &Phase = &Phase::new("end", 4, "The hunt ends", "사냥 종료");
const ANSWER: &Phase = &Phase::new("print", 5, "The answer", "답 출력");

const TOTAL: Text = Text::new("eaten so far", "먹은 번호의 합");
const SCORE: Text = Text::new("this hunt scores", "이 사냥의 점수");

pub(crate) fn record(input: &Input, rules: &Rules, to: &mut Recorder) -> Result<String, Stuck> {
    to.stage(SIDE, SIDE, Vec::new())?;
    let root = model::simulate(input, rules);
    let branch = to.search(|lang| vec![tree::choice(&root, true, lang)]);
    to.draw(0, Phase::START, |frame, lang| draw_start(frame, lang, input));

    let line = tree::follow(&root, &branch);
    for (turn, &hunt) in (1..).zip(&line) {
        to.draw(turn, if turn == 1 { FIRST_MEAL } else { MEAL }, |frame, lang| {
            draw_meal(frame, lang, &hunt.sea);
        });
        let mut sea = hunt.sea.clone();
        model::move_fish(rules, &mut sea, |swim, sea| {
            to.draw(turn, SWIM, |frame, lang| draw_swim(frame, lang, swim, sea));
        });
        // A misread search may turn the shark between meals, which shows only in where it goes.
        if let Some(prey) = hunt.branches.first().map(|branch| branch.sea.shark) {
            let leads_to_prey =
                |dir: &Dir8| sea.shark.ray(*dir).take(SIDE).any(|cell| cell == prey);
            sea.heading = Dir8::ALL.into_iter().find(leads_to_prey).unwrap_or(sea.heading);
        }
        let next = line.get(turn as usize).copied();
        to.draw(turn, CHOOSE, |frame, lang| draw_choice(frame, lang, &sea, hunt, next));
        if next.is_none() {
            to.draw(turn, END, |frame, lang| draw_end(frame, lang, &sea, hunt));
            to.draw(turn, ANSWER, |frame, lang| draw_answer(frame, lang, &sea, &root));
        }
    }
    Ok(root.answer().to_string())
}

fn draw_start(frame: &mut Frame, lang: Lang, input: &Input) {
    frame.caption = say!(
        lang,
        "Sixteen fish, each with a number and a direction.",
        "물고기 16마리가 저마다 번호와 방향을 가지고 있습니다."
    );
    let cell = |index: usize| nth_cell(index, SIDE);
    frame.pieces.extend(input.fish.iter().enumerate().map(|(at, &fish)| piece(cell(at), fish)));
}

fn draw_meal(frame: &mut Frame, lang: Lang, sea: &Sea) {
    let (cell, Fish { number, dir }) = tree::last_meal(sea);
    frame.caption = say!(
        lang,
        "The shark eats fish {number} at {cell} and now faces {arrow}.",
        "상어가 {cell} 칸의 {number}번 물고기를 먹고 {arrow} 방향을 바라봅니다.",
        arrow = dir.arrow()
    );
    draw_sea(frame, sea);
    frame.pieces[0].from.extend(sea.meals.iter().rev().nth(1).map(|&(before, _)| before));
}

fn draw_swim(frame: &mut Frame, lang: Lang, swim: &Swim, sea: &Sea) {
    let (number, from, to) = (swim.fish.number, swim.from, swim.from.step(swim.dir));
    let blocked: String = swim.refused().flat_map(|dir| [dir.arrow(), ' ']).collect();
    let arrow = swim.dir.arrow();
    let start = match swim.refused().count() * 45 {
        0 => say!(lang, "Fish {number} swims {arrow}", "{number}번 물고기가 {arrow} 방향의"),
        angle => say!(
            lang,
            "Fish {number} finds {blocked}blocked, turns {angle}° and swims {arrow}",
            "{number}번 물고기가 {blocked}방향이 막혀 {angle}° 회전한 뒤 {arrow} 방향의"
        ),
    };
    frame.caption = match sea.fish[from] {
        Some(Fish { number: other, .. }) => say!(
            lang,
            "{start} to {to}, trading places with fish {other}.",
            "{start} {to} 칸으로 이동해 {other}번 물고기와 자리를 바꿉니다."
        ),
        None => say!(lang, "{start} to {to}.", "{start} {to} 칸으로 이동합니다."),
    };
    if let Some(fish) = sea.fish[to].filter(|fish| fish.dir != swim.dir) {
        let old = fish.dir.arrow();
        frame.caption += &say!(lang, " It still faces {old}.", " 방향은 {old} 그대로입니다.");
    }
    draw_sea(frame, sea);
    for fish in frame.pieces.iter_mut().filter(|piece| piece.kind == FISH) {
        if fish.cell == to {
            (fish.kind, fish.from) = (SWIMMER, vec![from]);
        } else if fish.cell == from {
            fish.from = vec![to];
        }
    }
}

fn draw_choice(frame: &mut Frame, lang: Lang, sea: &Sea, hunt: &Hunt, next: Option<&Hunt>) {
    draw_sea(frame, sea);
    frame.mark(RAY, sea.ray());
    frame.mark(PREY, hunt.branches.iter().map(|branch| branch.sea.shark));
    let Some(next) = next else {
        frame.caption =
            say!(lang, "The shark finds no fish to eat.", "상어가 먹을 물고기가 없습니다.");
        return;
    };
    let (number, best) = (tree::last_meal(&next.sea).1.number, next.best_total);
    frame.caption = match hunt.branches.len() {
        1 => say!(lang, "The only choice is fish {number}.", "후보는 {number}번 물고기뿐입니다."),
        count => say!(
            lang,
            "The search tries all {count} fish. This branch takes fish {number}, which leads to a \
             total of {best} at best.",
            "후보 {count}마리를 모두 시도합니다. 이 갈래에서는 {number}번 물고기를 먹으며, 그때 \
             합은 최대 {best}입니다."
        ),
    };
    frame.table = Some(tree::alternatives(hunt, next, lang));
}

fn draw_end(frame: &mut Frame, lang: Lang, sea: &Sea, hunt: &Hunt) {
    let numbers: Vec<String> = sea.meals.iter().map(|(_, fish)| fish.number.to_string()).collect();
    frame.caption = say!(
        lang,
        "The hunt is over. The shark has eaten {eaten}.",
        "사냥이 끝났습니다. 먹은 물고기는 {eaten}번입니다.",
        eaten = numbers.join(", ")
    );
    draw_sea(frame, sea);
    frame.count(SCORE, hunt.best_total);
}

fn draw_answer(frame: &mut Frame, lang: Lang, sea: &Sea, root: &Hunt) {
    frame.caption = say!(
        lang,
        "The best score of all possible hunts is {best}.",
        "가능한 모든 사냥 가운데 가장 높은 점수는 {best}입니다.",
        best = root.best_total
    );
    draw_sea(frame, sea);
    frame.output = root.best_total.to_string();
}

/// The shark is the first piece.
fn draw_sea(frame: &mut Frame, sea: &Sea) {
    frame.pieces.push(Piece::new(SHARK, sea.shark).facing(sea.heading));
    frame.pieces.extend(sea.fish.positions().filter_map(|cell| Some(piece(cell, sea.fish[cell]?))));
    frame.count(TOTAL, sea.total());
}

fn piece(cell: Pos, fish: Fish) -> Piece {
    Piece::new(FISH, cell).labelled(fish.number).facing(fish.dir)
}
