//! The problem in words.

use problemkit::{Info, Text};

pub(crate) const INFO: Info = Info {
    id: "ancient-ruins",
    title: Text::new("Ancient Ruin Exploration", "고대 문명 유적 탐사"),
    aliases: &["ancient-ruin-exploration"],
    url: "https://www.codetree.ai/training-field/frequent-problems/problems/ancient-ruin-exploration",
    input_format: "K M: the number of turns (1 to 10) and of wall pieces (10 to 300).\n\
        Five lines of five pieces: the board. A piece is 1 to 7.\n\
        One line of M pieces: the wall.",
    output_format: "One line with the value collected in each turn.",
    example_input: "2 12\n\
        7 3 1 3 1\n\
        5 1 5 7 4\n\
        7 6 4 4 3\n\
        5 1 6 1 4\n\
        4 2 7 5 1\n\
        2 6 3 6 5 4 1 3 2 1 4 4\n",
    example_output: "6 3\n",
    rules: &[
        Text::new(
            "Each of at most K turns rotates one 3×3 block clockwise by 90°, 180° or 270°, which \
             makes 27 candidates.",
            "최대 K번의 턴마다 3×3 격자 하나를 시계 방향으로 90°, 180°, 270° 중 하나만큼 \
             회전합니다. 후보는 모두 27가지입니다.",
        ),
        Text::new(
            "A relic is a group of three or more equal pieces that touch by their sides, worth \
             one per piece. The winning candidate has the highest value right after rotating, \
             chains aside. Ties go to the smaller angle, then the smaller centre column, then the \
             smaller centre row.",
            "상하좌우로 이어진 같은 조각 3개 이상이 유물이고, 조각 수가 그 가치입니다. 연쇄를 빼고 \
             회전 직후의 1차 획득 가치가 가장 큰 후보를 고릅니다. 같으면 각도가 작은 것, 그다음 \
             중심의 열이 작은 것, 그다음 행이 작은 것을 고릅니다.",
        ),
        Text::new(
            "If no candidate makes a relic, the exploration is over, and nothing is printed for \
             that turn.",
            "어떤 후보로도 유물을 만들 수 없으면 탐사가 끝나고, 그 턴에는 아무것도 출력하지 않습니다.",
        ),
        Text::new(
            "Every relic on the board is taken at once, and nothing falls. The holes get the next \
             unused pieces of the wall, leftmost column first, and from the bottom up in a column.",
            "격자 전체의 유물을 한꺼번에 꺼내며, 남은 조각은 떨어지지 않습니다. 빈 칸은 열이 작은 \
             순, 같은 열에서는 행이 큰 순으로 벽면의 아직 쓰지 않은 조각으로 채웁니다.",
        ),
        Text::new(
            "While the refilled board holds relics, they are taken and refilled too. The turn's \
             value is the sum over this chain.",
            "채운 뒤에도 유물이 있으면 없어질 때까지 꺼내고 채우기를 반복합니다. 이 연쇄 획득까지 \
             더한 값이 그 턴의 가치입니다.",
        ),
    ],
};
