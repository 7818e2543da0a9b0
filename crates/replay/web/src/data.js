// Unpacks what `src/page/data.rs` writes.

/**
 * @typedef {{symbol: string, role: string, name: string}} Kind
 * @typedef {[row: number, col: number]} Cell
 * @typedef {number[]} Runs Row, column and length of each run, in one flat list.
 * @typedef {{kind: Kind, runs: Runs}} Area
 * @typedef {{title: string, rows: string[][], chosen: Cell | null}} Table
 * @typedef {{name: string, text: string}} Output
 *
 * @typedef {object} Piece
 * @property {Kind} kind
 * @property {number} row
 * @property {number} col
 * @property {string} label
 * @property {number | null} facing Eighths of a turn, anticlockwise from up.
 * @property {Cell[]} from Offsets to the cells that it has just left.
 * @property {number | null} order
 *
 * @typedef {object} Frame
 * @property {number} turn
 * @property {string} phase
 * @property {number | null} rule
 * @property {string} caption
 * @property {Area[]} areas
 * @property {Piece[]} pieces
 * @property {[name: string, value: string][]} counters
 * @property {Table | null} table
 * @property {boolean} prints Whether this is a phase that prints.
 * @property {string} turnOutput What its whole turn prints.
 *
 * @typedef {[kind: number, runs: Runs]} PackedArea
 * @typedef {[number, number, number, string, number | null, Cell[], number | null]} PackedPiece
 * @typedef {number[]} PackedFrame The turn, then indices into the pool.
 * @typedef {[right: number | null, misread: number | null, difference: number | null]} PackedStep
 *
 * @typedef {object} Packed
 * @property {string} title
 * @property {string} source
 * @property {string} input
 * @property {number} rows
 * @property {number} cols
 * @property {number} lastTurn
 * @property {string[]} rules
 * @property {Kind[]} kinds
 * @property {{id: string, does: string, asks: string}[]} misreadings
 * @property {string | null} verdict
 * @property {number | null} opening
 * @property {Output[]} outputs
 * @property {Record<string, string>} words
 * @property {{name: string, ground: PackedArea[], frames: PackedFrame[]}[]} sides
 * @property {PackedStep[]} steps
 */

const TURN = 0;
const OUTPUT = 7;

export class Replay {
  #pool;

  /**
   * @param {Packed} about
   * @param {any[]} pool
   */
  constructor(about, pool) {
    this.about = about;
    this.#pool = pool;
    /** The turn of each step. */
    this.turns = about.steps.map(([right, misread]) =>
      right === null ? about.sides[1].frames[misread ?? 0][TURN] : about.sides[0].frames[right][TURN],
    );
  }

  /** @param {string} base64 */
  static async unpack(base64) {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    const [about, pool] = await new Response(stream).json();
    return new Replay(about, pool);
  }

  /** @param {number} side */
  ground(side) {
    return this.#areas(this.about.sides[side].ground);
  }

  /**
   * The cells in which the sides differ, or null if the sides agree in everything.
   * @param {number} step
   * @returns {Runs | null}
   */
  difference(step) {
    const index = this.about.steps[step][2];
    return index === null ? null : this.#pool[index];
  }

  /**
   * @param {number} step
   * @param {number} side
   * @returns {Frame | null} Null if that side has no such phase.
   */
  frame(step, side) {
    const index = this.about.steps[step][side];
    if (index === null) return null;
    const { frames } = this.about.sides[side];
    const [turn, ...parts] = frames[index];
    const [[phase, rule], caption, areas, pieces, counters, table, output] = parts.map(
      (part) => this.#pool[part],
    );
    return {
      turn,
      phase,
      rule,
      caption,
      areas: this.#areas(areas),
      pieces: this.#pieces(pieces),
      counters,
      table,
      prints: output !== "",
      turnOutput: this.#turnOutput(frames, index),
    };
  }

  /**
   * @param {PackedFrame[]} frames
   * @param {number} index
   */
  #turnOutput(frames, index) {
    const turn = frames[index][TURN];
    let at = index;
    while (frames[at - 1]?.[TURN] === turn) at--;
    const printed = [];
    for (; frames[at]?.[TURN] === turn; at++) printed.push(this.#pool[frames[at][OUTPUT]]);
    return printed.filter(Boolean).join("\n");
  }

  /** @param {PackedArea[]} areas */
  #areas(areas) {
    return areas.map(([kind, runs]) => ({ kind: this.about.kinds[kind], runs }));
  }

  /** @param {PackedPiece[]} pieces */
  #pieces(pieces) {
    return pieces.map(([kind, row, col, label, facing, from, order]) => {
      return { kind: this.about.kinds[kind], row, col, label, facing, from, order };
    });
  }
}

/**
 * @param {Runs} runs
 * @returns {Cell[]}
 */
export function cellsOf(runs) {
  /** @type {Cell[]} */
  const cells = [];
  for (let at = 0; at < runs.length; at += 3) {
    for (let offset = 0; offset < runs[at + 2]; offset++) cells.push([runs[at], runs[at + 1] + offset]);
  }
  return cells;
}
