mod printing;

use problemkit::{Field, Text};

/// The result of a walk. It displays as the judge's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// No road joins the house and the park.
    NoRoute,
    /// The turns before the one in which she arrives.
    Walk(Vec<Turn>),
}

/// The figures of one turn. It displays as its line, without the line feed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The steps taken by all warriors together.
    pub steps: u32,
    /// The warriors turned to stone.
    pub petrified: u32,
    /// The warriors that reached Medusa.
    pub attackers: u32,
}

impl Answer {
    pub(crate) fn turns(&self) -> &[Turn] {
        match self {
            Self::NoRoute => &[],
            Self::Walk(turns) => turns,
        }
    }
}

/// What token `index` of an output means.
pub(crate) fn field(expected: &[&str], index: usize) -> Field {
    const FIGURES: [Text; 3] = [
        Text::new("steps taken by warriors", "전사들이 이동한 거리의 합"),
        Text::new("warriors turned to stone", "돌이 된 전사 수"),
        Text::new("warriors that attacked", "공격한 전사 수"),
    ];
    if expected == ["-1"] {
        return Field {
            turn: None,
            name: Text::new("the mark for no route", "경로가 없을 때의 출력"),
        };
    }
    let arrival = expected.len() - 1;
    let name = if index < arrival {
        FIGURES[index % 3]
    } else {
        Text::new("the arrival", "공원 도착")
    };
    Field { turn: Some((index.min(arrival) / 3 + 1) as u32), name }
}
