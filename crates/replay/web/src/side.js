// One simulation: its board, and beside it the caption, counters, table and output of a frame.

/** @import { Cell, Frame, Replay, Table } from "#data" */
import { Board } from "#board";
import { html } from "#dom";

export class Side {
  #replay;
  #index;
  #details = html("div", { class: "details" });

  /**
   * @param {Replay} replay
   * @param {number} index 0 for the right simulation, 1 for the misread one.
   * @param {(cell: Cell | null) => void} onPoint
   */
  constructor(replay, index, onPoint) {
    this.#replay = replay;
    this.#index = index;
    this.board = new Board(replay, index, onPoint);
    const name = html("h3", {}, `${index === 0 ? "✓" : "✗"} ${replay.about.sides[index].name}`);
    const kind = index === 0 ? "right" : "misread";
    this.element = html("article", { class: `side ${kind}` }, name, this.board.element, this.#details);
  }

  /**
   * @param {number} step
   * @param {boolean} slide
   */
  show(step, slide) {
    const { words } = this.#replay.about;
    const frame = this.#replay.frame(step, this.#index);
    const other = this.#replay.frame(step, 1 - this.#index);
    this.board.show(frame, this.#replay.difference(step), slide);
    this.element.classList.toggle("absent", !frame);
    this.#details.replaceChildren(html("p", { class: "caption" }, frame?.caption ?? words.absent));
    if (!frame) return;

    if (frame.table) this.#details.append(table(frame.table));
    this.#details.append(counters(frame, other));
    if (frame.turnOutput) {
      const output = html("samp", {}, frame.turnOutput);
      output.classList.toggle("unequal", other !== null && other.turnOutput !== frame.turnOutput);
      const moment = frame.prints ? "prints now" : "prints";
      this.#details.append(html("p", { class: moment }, html("span", {}, words.prints), output));
    }
  }
}

/**
 * @param {Frame} frame
 * @param {Frame | null} other
 */
function counters(frame, other) {
  const theirs = new Map(other?.counters);
  const entries = frame.counters.map(([name, value]) => {
    const figure = html("dd", {}, value);
    figure.classList.toggle("unequal", theirs.has(name) && theirs.get(name) !== value);
    return html("div", {}, html("dt", {}, name), figure);
  });
  return html("dl", { class: "counters" }, ...entries);
}

/** @param {Table} table */
function table({ title, rows, chosen }) {
  const lines = rows.map((entries, row) => {
    const cells = entries.map((entry, col) => {
      const cell = html(row === 0 || col === 0 ? "th" : "td", {}, entry);
      cell.classList.toggle("chosen", chosen?.[0] === row && chosen[1] === col);
      return cell;
    });
    return html("tr", {}, ...cells);
  });
  return html("table", {}, html("caption", {}, title), ...lines);
}
