//! The model's phases as frames: the route and the arrival here, and the turns between in `turn`.

mod legend;
mod turn;

use gridkit::Pos;
use problemkit::trace::{Area, Frame, Phase, Piece, Recorder};
use problemkit::{Lang, Stuck, Text, say};

use self::legend::{HOUSE, MEDUSA, OFF_ROAD, PARK, ROUTE, VANISHING, WARRIORS, stacks};
use crate::Input;
use crate::model::{self, Event, Rules};

const PLAN: &Phase = &Phase::new("route", 1, "The route", "경로 찾기");
const NO_ROUTE: &Phase = &Phase::new("print", 6, "No route", "경로 없음");
const ARRIVAL: &Phase = &Phase::new("arrive", 6, "Arrival", "공원 도착");

/// Where everybody stands between two turns.
struct Standing {
    turn: u32,
    medusa: Pos,
    warriors: Vec<Pos>,
}

pub(crate) fn record(input: &Input, rules: &Rules, to: &mut Recorder) -> Result<String, Stuck> {
    let off_road = Area::new(OFF_ROAD, input.town.positions().filter(|&cell| !input.is_road(cell)));
    let ground = vec![off_road, Area::new(HOUSE, [input.house]), Area::new(PARK, [input.park])];
    to.stage(input.side(), input.side(), ground)?;

    let mut now = Standing { turn: 0, medusa: input.house, warriors: input.warriors.clone() };
    let mut has_route = false;
    let output = model::simulate(input, rules, |event| match event {
        Event::Routed(route) => {
            has_route = route.is_some();
            to.underlay(Area::new(ROUTE, route.unwrap_or_default().iter().copied()));
            to.draw(0, PLAN, |frame, lang| draw_route(frame, lang, input, route, &now));
        }
        Event::Played(scene, figures, left) => {
            let after =
                Standing { turn: now.turn + 1, medusa: scene.medusa, warriors: left.to_vec() };
            turn::record(to, input, rules, [&now, &after], scene, figures);
            now = after;
        }
    });

    if has_route {
        to.draw(now.turn + 1, ARRIVAL, |frame, lang| draw_arrival(frame, lang, input.park, &now));
    } else {
        to.draw(0, NO_ROUTE, |frame, lang| {
            frame.caption = say!(lang, "She never sets out.", "메두사는 출발하지 못합니다.");
            now.draw(frame);
            output.trim_end().clone_into(&mut frame.output);
        });
    }
    Ok(output)
}

fn draw_route(frame: &mut Frame, lang: Lang, input: &Input, route: Option<&[Pos]>, now: &Standing) {
    let Input { house, park, .. } = input;
    frame.caption = if route.is_some() {
        say!(
            lang,
            "Medusa will take this shortest route from the house at {house} to the park at {park}.",
            "메두사는 집 {house}에서 공원 {park}까지 이 최단 경로를 따라갑니다."
        )
    } else {
        say!(
            lang,
            "No route leads from the house at {house} to the park at {park}.",
            "집 {house}에서 공원 {park}까지 가는 경로가 없습니다."
        )
    };
    now.draw(frame);
    frame.count(Text::new("warriors", "전사 수"), now.warriors.len());
    if let Some(route) = route {
        frame.count(Text::new("route's length", "경로의 길이"), route.len());
    }
}

fn draw_arrival(frame: &mut Frame, lang: Lang, park: Pos, before: &Standing) {
    frame.caption = say!(
        lang,
        "Medusa reaches the park at {park}, and the walk is over.",
        "메두사가 공원 {park}에 도착해 이동을 마칩니다."
    );
    frame.pieces.push(Piece::new(MEDUSA, park).coming_from([before.medusa]));
    let warriors = before.warriors.iter().copied();
    frame.pieces.extend(stacks(VANISHING, warriors.clone().filter(|&cell| cell == park)));
    frame.pieces.extend(stacks(WARRIORS, warriors.filter(|&cell| cell != park)));
    frame.output = "0".into();
}

impl Standing {
    fn draw(&self, frame: &mut Frame) {
        frame.pieces.push(Piece::new(MEDUSA, self.medusa));
        frame.pieces.extend(stacks(WARRIORS, self.warriors.iter().copied()));
    }
}
