// How each role looks. Roles differ in shape or pattern, so that none rests on colour alone.

/** @import { Area, Cell, Kind, Piece, Runs } from "#data" */
import { cellsOf } from "#data";
import { svg } from "#dom";

/** The side of a cell in SVG units. */
export const CELL = 100;

/** @type {Record<string, string>} */
const BODIES = {
  hero: "M-13-31h26l18 18v26l-18 18h-26l-18-18v-26z",
  actor: "M-31 0a31 31 0 1 0 62 0a31 31 0 1 0-62 0z",
  active: "M-31 0a31 31 0 1 0 62 0a31 31 0 1 0-62 0z",
  frozen: "M-32-32h64v64h-64z",
  gone: "M0-42 42 0 0 42-42 0z",
  tile: "M-26-36h52q10 0 10 10v52q0 10-10 10h-52q-10 0-10-10v-52q0-10 10-10z",
};

/** @param {Kind} kind */
export function isPiece(kind) {
  return kind.role in BODIES;
}

/** @param {Runs} runs */
function filling(runs) {
  let path = "";
  for (let at = 0; at < runs.length; at += 3) {
    const width = runs[at + 2] * CELL;
    path += `M${runs[at + 1] * CELL} ${runs[at] * CELL}h${width}v${CELL}h${-width}z`;
  }
  return path;
}

/** @param {Cell[]} cells */
function outline(cells) {
  const key = (/** @type {number} */ row, /** @type {number} */ col) => row * 1024 + col;
  const inside = new Set(cells.map(([row, col]) => key(row, col)));
  let path = "";
  for (const [row, col] of cells) {
    const [x, y] = [col * CELL, row * CELL];
    if (!inside.has(key(row - 1, col))) path += `M${x} ${y}h${CELL}`;
    if (!inside.has(key(row + 1, col))) path += `M${x} ${y + CELL}h${CELL}`;
    if (!inside.has(key(row, col - 1))) path += `M${x} ${y}v${CELL}`;
    if (!inside.has(key(row, col + 1))) path += `M${x + CELL} ${y}v${CELL}`;
  }
  return path;
}

/** @param {number} index A row or a column. */
export function middle(index) {
  return (index + 0.5) * CELL;
}

/** @param {Area} area */
export function drawArea({ kind, runs }) {
  const group = svg("g", { class: `area ${kind.role}` });
  const cells = cellsOf(runs);
  if (kind.role === "path") {
    const dots = cells.map(([row, col]) => `M${middle(col)} ${middle(row)}h0`);
    group.append(svg("path", { d: dots.join("") }));
  } else if (kind.role === "place") {
    for (const [row, col] of cells) {
      const [x, y] = [middle(col), middle(row)];
      group.append(svg("rect", { x: x - 44, y: y - 44, width: 88, height: 88, rx: 14 }));
      group.append(svg("text", { x, y }, kind.symbol));
    }
  } else {
    const d = filling(runs);
    group.append(svg("path", { class: "fill", d }), svg("path", { class: "texture", d }));
    group.append(svg("path", { class: "edge", d: outline(cells) }));
  }
  return group;
}

/** @param {Runs} runs */
export function drawDifference(runs) {
  const cells = cellsOf(runs);
  const corners = cells.map(([row, col]) => `M${col * CELL} ${row * CELL}h28l-28 28z`);
  return svg(
    "g",
    { class: "difference" },
    svg("path", { class: "edge", d: outline(cells) }),
    svg("path", { class: "corners", d: corners.join("") }),
  );
}

/**
 * @param {Piece} piece
 * @param {boolean} isGuest Whether another piece has the middle of its cell.
 */
export function drawPiece({ kind, row, col, label, facing, order }, isGuest) {
  const body = svg("g", { class: `piece ${kind.role}` });
  if (facing !== null) {
    const transform = `rotate(${-45 * facing})`;
    body.append(svg("path", { class: "nose", d: "M0-50 15-28h-30z", transform }));
  }
  const text = label || kind.symbol;
  body.append(svg("path", { class: "body", d: BODIES[kind.role] }));
  body.append(svg("text", { class: text === "1" ? "one" : text.length > 2 ? "long" : "" }, text));
  if (kind.role === "tile") body.style.setProperty("--hue", String((Number(label) || 0) * 51));
  if (order !== null) {
    const badge = svg("g", { class: "order", transform: "translate(30 -30)" });
    badge.append(svg("circle", { r: 17 }), svg("text", {}, String(order)));
    body.append(badge);
  }
  const aside = isGuest ? " translate(26 26) scale(0.62)" : "";
  return svg("g", { transform: `translate(${middle(col)} ${middle(row)})${aside}` }, body);
}

/**
 * Lines from where pieces were. Tiles move many at once, and would only tangle them.
 * @param {Piece[]} pieces
 */
export function drawTrails(pieces) {
  const roles = new Set(pieces.map(({ kind }) => kind.role).filter((role) => role !== "tile"));
  return [...roles].map((role) => {
    let [lines, origins] = ["", ""];
    for (const { row, col, from } of pieces.filter(({ kind }) => kind.role === role)) {
      for (const [rows, cols] of from) {
        const start = `M${middle(col + cols)} ${middle(row + rows)}`;
        lines += `${start}L${middle(col)} ${middle(row)}`;
        origins += `${start}h0`;
      }
    }
    const paths = [svg("path", { d: lines }), svg("path", { class: "origins", d: origins })];
    return svg("g", { class: `trail ${role}` }, ...paths);
  });
}

/**
 * One cell for the legend.
 * @param {Kind | null} kind Null for the mark of a difference.
 */
export function drawSample(kind) {
  const runs = [0, 0, 1];
  const sample = svg("svg", { class: "sample", viewBox: "-6 -6 112 112", "aria-hidden": "true" });
  sample.append(svg("rect", { class: "floor", width: CELL, height: CELL }));
  if (!kind) {
    sample.append(drawDifference(runs));
  } else if (isPiece(kind)) {
    const label = kind.role === "hero" ? "" : "1";
    sample.append(drawPiece({ kind, row: 0, col: 0, label, facing: null, from: [], order: null }, false));
  } else {
    sample.append(drawArea({ kind, runs }));
  }
  return sample;
}
