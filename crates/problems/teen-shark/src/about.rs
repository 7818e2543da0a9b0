//! The problem in words.

use problemkit::{Info, Text};

pub(crate) const INFO: Info = Info {
    id: "teen-shark",
    title: Text::new("Teen Shark", "청소년 상어"),
    aliases: &["19236", "odd-chess2", "술래잡기 체스"],
    url: "https://www.acmicpc.net/problem/19236",
    input_format: "Four lines, one for each row of the sea, of four pairs: a fish's number and direction.\n\
        Each number from 1 to 16 comes once. Directions 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗.",
    output_format: "The largest sum of fish numbers that the shark can eat.",
    example_input: "12 5 1 2 7 6 2 4\n\
        15 8 14 7 3 6 16 5\n\
        10 2 8 7 6 5 13 2\n\
        4 6 5 6 11 3 9 8\n",
    example_output: "27\n",
    rules: &[
        Text::new(
            "The shark starts by eating the fish at (0, 0). It stays in that cell and faces the \
             way that fish faced.",
            "상어는 (0, 0)의 물고기를 먹으며 시작합니다. 그 칸에 자리를 잡고, 먹은 물고기의 방향을 \
             이어받습니다.",
        ),
        Text::new(
            "Each living fish, lowest number first, swims one cell, trading places with any fish \
             there. While the edge or the shark is in its way it turns 45° anticlockwise, and it \
             goes on facing the way it swam.",
            "살아 있는 물고기가 번호가 작은 것부터 한 칸씩 이동하고, 그 칸에 다른 물고기가 있으면 \
             자리를 맞바꿉니다. 앞이 경계 밖이거나 상어가 있는 칸이면 갈 수 있을 때까지 반시계 \
             방향으로 45°씩 돌며, 바뀐 방향은 그대로 유지됩니다.",
        ),
        Text::new(
            "The shark jumps to any one fish in the line ahead of it, past fish and empty cells \
             alike. It eats only that fish and takes its direction, and the cell it came from is \
             empty. Then the fish swim again.",
            "상어는 바라보는 방향에 있는 물고기 중 하나를 골라 이동합니다. 도중의 물고기와 빈 칸은 \
             그냥 지나칩니다. 도착한 칸의 물고기만 먹고 그 방향을 이어받으며, 떠난 칸은 빈 칸이 \
             됩니다. 그다음 다시 물고기가 이동합니다.",
        ),
        Text::new(
            "The hunt is over when the line ahead of the shark holds no fish.",
            "상어가 바라보는 방향에 물고기가 하나도 없으면 사냥이 끝납니다.",
        ),
        Text::new(
            "The answer is the largest sum of eaten numbers over all possible hunts, with the \
             first fish counted.",
            "가능한 모든 사냥 가운데, 첫 물고기를 포함해 먹은 번호의 합이 가장 큰 값이 답입니다.",
        ),
    ],
};
