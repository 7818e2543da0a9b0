//! The problem in words.

use problemkit::{Info, Text};

pub(crate) const INFO: Info = Info {
    id: "medusa",
    title: Text::new("Medusa and Warriors", "메두사와 전사들"),
    aliases: &["medusa-and-warriors", "메두사"],
    url: "https://www.codetree.ai/training-field/frequent-problems/problems/medusa-and-warriors",
    input_format: "N M: the town's side (4 to 50) and the number of warriors (0 to 300).\n\
        The row and column of the house, then of the park, counted from 0.\n\
        One line with each warrior's row and column; it is empty when M is 0.\n\
        N lines of N cells: 0 for road, 1 for not road.",
    output_format: "A line for each turn: steps taken, warriors turned to stone, warriors that attacked.\n\
        Then 0 for the arrival. With no route, just -1.",
    example_input: "5 4\n\
        0 1 0 4\n\
        2 2 4 2 2 0 1 4\n\
        0 0 0 0 0\n\
        0 1 1 0 0\n\
        0 0 0 0 0\n\
        0 0 0 1 0\n\
        0 0 0 0 0\n",
    example_output: "3 2 0\n2 1 0\n0\n",
    rules: &[
        Text::new(
            "Each turn Medusa moves one cell along a shortest road route to the park, preferring \
             up, down, left, right. Warriors on that cell vanish and are counted nowhere. On the \
             park, the walk is over.",
            "메두사는 매 턴 도로를 따라 공원까지의 최단 경로로 한 칸 이동하며, 우선순위는 상, 하, \
             좌, 우입니다. 그 칸에 있던 전사는 사라지고 어떤 출력값에도 포함되지 않습니다. 공원에 닿으면 \
             끝납니다.",
        ),
        Text::new(
            "She faces the direction in which she sees the most warriors, preferring up, down, \
             left, right. Each warrior in a stack counts. All whom she sees are stone for this \
             turn.",
            "메두사는 전사가 가장 많이 보이는 방향을 바라보며, 우선순위는 상, 하, 좌, \
             우입니다. 한 칸에 겹친 전사도 각각 셉니다. 보이는 전사는 모두 이번 턴 동안 돌이 됩니다.",
        ),
        Text::new(
            "Her gaze is a 90° cone that only warriors block. One on the centre line hides the \
             cells straight behind him. Any other hides the wedge between the line straight \
             behind him and the diagonal that leads away from the centre line.",
            "시선은 90° 범위이고 전사만이 시선을 가립니다. 중심선 위의 전사는 바로 뒤의 한 줄을 \
             가립니다. 그 밖의 전사는 바로 뒤의 직선과, 중심선에서 멀어지는 대각선 사이를 가립니다.",
        ),
        Text::new(
            "Each warrior who is not stone takes up to two steps, on the road or off it. A step \
             must bring him closer to her by Manhattan distance, and must not enter a cell that \
             she sees. The first prefers up, down, left, right; the second left, right, up, down.",
            "돌이 되지 않은 전사는 도로와 상관없이 최대 두 칸 이동합니다. 메두사와의 맨해튼 거리가 \
             줄어드는 칸으로만 가고, 시선이 닿는 칸에는 들어가지 않습니다. 첫 번째 이동은 상, 하, \
             좌, 우, 두 번째 이동은 좌, 우, 상, 하 순입니다.",
        ),
        Text::new(
            "A warrior who steps onto her cell attacks her and vanishes.",
            "메두사가 있는 칸에 도착한 전사는 공격한 뒤 사라집니다.",
        ),
        Text::new(
            "A turn prints the steps of all warriors, the number turned to stone and the number \
             of attackers. The turn of arrival prints just 0. With no route, the whole output is -1.",
            "턴마다 모든 전사가 이동한 거리의 합, 돌이 된 전사 수, 공격한 전사 수를 출력합니다. \
             공원에 도착한 턴에는 0만 출력하고, 경로가 없으면 -1만 출력합니다.",
        ),
    ],
};
