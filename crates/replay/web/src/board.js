// One side's board, and the line under it that says what a cell holds.

/** @import { Cell, Frame, Piece, Replay, Runs } from "#data" */
import { cellsOf } from "#data";
import { html, say, svg } from "#dom";
import { CELL, drawArea, drawDifference, drawPiece, drawTrails, middle } from "#shapes";

const ARROWS = "↑↖←↙↓↘→↗";
const SLIDE_MS = 220;
/** Animating more pieces than this makes a step lag. */
const MOST_GLIDING = 50;
/** Room for outlines past the last row and column. */
const BORDER = 6;
/** Beyond this many cells across, pieces are drawn bolder and fewer rulers are numbered. */
const DENSE = 20;

export class Board {
  #words;
  #ground;
  #size;
  #margin;
  #picture;
  #window;
  #areas = svg("g");
  #pieces = svg("g");
  #cursor = svg("rect", { class: "cursor", width: CELL, height: CELL, visibility: "hidden" });
  #readout = html("p", { class: "readout" });
  /** @type {Frame | null} */
  #frame = null;
  /** @type {Cell | null} */
  #pointed = null;

  /**
   * @param {Replay} replay
   * @param {number} side
   * @param {(cell: Cell | null) => void} onPoint
   */
  constructor(replay, side, onPoint) {
    const { rows, cols, words } = replay.about;
    this.#words = words;
    this.#ground = replay.ground(side);
    this.#size = { rows, cols };
    this.#margin = 14 + 4.8 * Math.max(rows, cols);
    const [width, height] = [cols, rows].map((cells) => cells * CELL + this.#margin + BORDER);
    this.#picture = svg(
      "svg",
      { class: "board", role: "img", viewBox: `${-this.#margin} ${-this.#margin} ${width} ${height}` },
      svg("rect", { class: "floor", width: cols * CELL, height: rows * CELL }),
      ...this.#ground.map(drawArea),
      this.#areas,
      ...this.#rulers(),
      this.#pieces,
      this.#cursor,
    );
    this.#picture.classList.toggle("dense", Math.max(rows, cols) > DENSE);
    this.#window = html("div", { class: "window" }, this.#picture);
    this.element = html("div", { class: "view" }, this.#window, this.#readout);
    this.element.style.setProperty("--cols", String(cols));

    const point = (/** @type {PointerEvent} */ event) => onPoint(this.#cellAt(event));
    this.#picture.addEventListener("pointermove", point);
    this.#picture.addEventListener("pointerdown", point);
    // A finger leaves as soon as it lifts, and its cell should stay.
    this.#picture.addEventListener("pointerleave", (event) => {
      if (event.pointerType === "mouse") onPoint(null);
    });
  }

  /**
   * @param {Frame | null} frame
   * @param {Runs | null} difference
   * @param {boolean} slide Whether pieces glide in from where they were.
   */
  show(frame, difference, slide) {
    this.#frame = frame;
    const pieces = frame?.pieces ?? [];
    const drawn = pieces.map((piece, index) => {
      const before = pieces[index - 1];
      const shape = drawPiece(piece, before?.row === piece.row && before.col === piece.col);
      if (slide && pieces.length <= MOST_GLIDING && piece.from.length > 0) glide(shape, piece.from[0]);
      return shape;
    });
    this.#areas.replaceChildren(...(frame?.areas ?? []).map(drawArea));
    this.#pieces.replaceChildren(...drawTrails(pieces), ...drawn);
    if (difference?.length) this.#pieces.append(drawDifference(difference));
    this.#picture.setAttribute("aria-label", frame?.caption ?? this.#words.absent);
    this.point(this.#pointed);
    const hero = pieces.find((piece) => piece.kind.role === "hero");
    if (hero) this.#keepInView(hero);
  }

  /** @param {Cell | null} cell */
  point(cell) {
    this.#pointed = cell;
    this.#cursor.setAttribute("visibility", cell ? "visible" : "hidden");
    this.#readout.classList.toggle("hint", !cell);
    this.#readout.textContent = cell ? this.#describe(cell) : this.#words.hover;
    if (cell) this.#cursor.setAttribute("transform", `translate(${cell[1] * CELL} ${cell[0] * CELL})`);
  }

  /** @param {Cell} cell */
  #describe([row, col]) {
    const pieces = (this.#frame?.pieces ?? []).filter((piece) => piece.row === row && piece.col === col);
    const areas = [...(this.#frame?.areas ?? []), ...this.#ground].filter(({ runs }) =>
      cellsOf(runs).some((cell) => cell[0] === row && cell[1] === col),
    );
    const things = [...pieces.map((piece) => this.#name(piece)), ...areas.map(({ kind }) => kind.name)];
    return `(${row}, ${col}) ${things.join(" · ") || this.#words.empty}`;
  }

  /** @param {Piece} piece */
  #name({ kind, row, col, label, facing, from, order }) {
    const value = label + (facing === null ? "" : ARROWS[facing]);
    const origins = from.map(([rows, cols]) => `(${row + rows}, ${col + cols})`).join(" ");
    const parts = [
      value ? `${kind.name}: ${value}` : kind.name,
      origins && say(this.#words.from, origins),
      order && say(this.#words.order, order),
    ];
    return parts.filter(Boolean).join(", ");
  }

  /**
   * @param {PointerEvent} event
   * @returns {Cell | null}
   */
  #cellAt({ clientX, clientY }) {
    const { rows, cols } = this.#size;
    const box = this.#picture.getBoundingClientRect();
    const unitsPerPixel = (cols * CELL + this.#margin + BORDER) / box.width;
    const [row, col] = [clientY - box.top, clientX - box.left].map((pixels) =>
      Math.floor((pixels * unitsPerPixel - this.#margin) / CELL),
    );
    return row >= 0 && row < rows && col >= 0 && col < cols ? [row, col] : null;
  }

  /** @param {Piece} piece */
  #keepInView({ row, col }) {
    if (!this.element.closest(".zoomed")) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#window;
    this.#window.scrollTo(
      ((col + 1) / this.#size.cols) * scrollWidth - clientWidth / 2,
      ((row + 1) / this.#size.rows) * scrollHeight - clientHeight / 2,
    );
  }

  /** The lines between cells, and the numbers of rows and columns. */
  #rulers() {
    const { rows, cols } = this.#size;
    const every = Math.max(rows, cols) > DENSE ? 5 : 1;
    const numbers = svg("g", { class: "ruler", "font-size": this.#margin * 0.55 });
    const edge = -this.#margin / 2;
    let lines = "";
    for (let row = 0; row <= rows; row++) {
      lines += `M0 ${row * CELL}h${cols * CELL}`;
      if (row < rows && row % every === 0) numbers.append(svg("text", { x: edge, y: middle(row) }, `${row}`));
    }
    for (let col = 0; col <= cols; col++) {
      lines += `M${col * CELL} 0v${rows * CELL}`;
      if (col < cols && col % every === 0) numbers.append(svg("text", { x: middle(col), y: edge }, `${col}`));
    }
    return [svg("path", { class: "lines", d: lines }), numbers];
  }
}

/**
 * @param {SVGElement} shape
 * @param {Cell} offset
 */
function glide(shape, [rows, cols]) {
  const start = `translate(${cols * CELL}px, ${rows * CELL}px)`;
  shape.firstElementChild?.animate({ transform: [start, "none"] }, { duration: SLIDE_MS, easing: "ease-out" });
}
