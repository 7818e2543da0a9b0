"""A right solution to Escape from the Unknown Space: first over the cube, then over the floor."""

EAST, WEST, SOUTH, NORTH, TOP = range(5)
STEPS = [(0, 1), (0, -1), (1, 0), (-1, 0)]
LEFT_OF = {EAST: SOUTH, SOUTH: WEST, WEST: NORTH, NORTH: EAST}
RIGHT_OF = {left: side for side, left in LEFT_OF.items()}

n, m, f = map(int, input().split())
floor = [list(map(int, input().split())) for _ in range(n)]
faces = [[list(map(int, input().split())) for _ in range(m)] for _ in range(5)]
anomalies = [list(map(int, input().split())) for _ in range(f)]


def cells(grid, code):
    return [(r, c) for r, row in enumerate(grid) for c, held in enumerate(row) if held == code]


def column(side, r, c):
    return [m - 1 - r, r, c, m - 1 - c][side]


def descend(start, foot):
    turns, queue = {start: 0}, [start]
    for face, r, c in queue:
        for side, (dr, dc) in enumerate(STEPS):
            if 0 <= r + dr < m and 0 <= c + dc < m:
                spot = face, r + dr, c + dc
            elif face == TOP:
                spot = side, 0, column(side, r, c)
            elif side == WEST:
                spot = LEFT_OF[face], r, m - 1
            elif side == EAST:
                spot = RIGHT_OF[face], r, 0
            elif side == NORTH:
                spot = TOP, *[(m - 1 - c, m - 1), (c, 0), (m - 1, c), (0, m - 1 - c)][face]
            else:
                continue
            if spot not in turns and faces[spot[0]][spot[1]][spot[2]] == 0:
                turns[spot] = turns[face, r, c] + 1
                queue.append(spot)
    return turns.get(foot, -1)


def escape(gate, landing):
    closes = {}
    for r, c, d, v in anomalies:
        turn = 0
        while 0 <= r < n and 0 <= c < n and floor[r][c] == 0:
            closes[r, c] = min(turn, closes.get((r, c), turn))
            r, c, turn = r + STEPS[d][0], c + STEPS[d][1], turn + v
    seen, queue = set(), [(*gate, landing)]
    for r, c, turn in queue:
        if 0 <= r < n and 0 <= c < n and (r, c) not in seen and turn < closes.get((r, c), turn + 1):
            seen.add((r, c))
            if floor[r][c] == 4:
                return turn
            if floor[r][c] == 0:
                queue += [(r + dr, c + dc, turn + 1) for dr, dc in STEPS]
    return -1


cube = cells(floor, 3)
for row, col in cube:
    for side, (dr, dc) in enumerate(STEPS):
        if floor[row + dr][col + dc] == 0:
            gate = row + dr, col + dc
            foot = side, m - 1, column(side, row - cube[0][0], col - cube[0][1])
descent = descend((TOP, *cells(faces[TOP], 2)[0]), foot)
print(-1 if descent < 0 else escape(gate, descent + 1))
