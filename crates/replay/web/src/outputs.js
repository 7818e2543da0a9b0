// Whole outputs side by side, with the first token in which they differ marked.

/** @import { Output } from "#data" */
import { html } from "#dom";

/**
 * @param {HTMLElement} box
 * @param {Output[]} outputs
 * @param {string} nothing The word for an empty output.
 */
export function showOutputs(box, outputs, nothing) {
  const tokens = outputs.map(({ text }) => [...text.matchAll(/\S+/g)]);
  const wrong = tokens.length === 2 ? firstDifference(tokens[0], tokens[1]) : null;
  const columns = outputs.map(({ name, text }, side) => {
    const pre = html("pre", {}, text.trim() ? text : nothing);
    const token = wrong === null ? undefined : tokens[side][wrong];
    if (token) {
      const rest = text.slice(token.index + token[0].length);
      pre.replaceChildren(text.slice(0, token.index), html("mark", {}, token[0]), rest);
    }
    return html("div", {}, ...(outputs.length > 1 ? [html("h3", {}, name)] : []), pre);
  });
  box.replaceChildren(...columns);
  const mark = box.querySelector("mark");
  if (mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}

/**
 * @param {RegExpExecArray[]} ours
 * @param {RegExpExecArray[]} theirs
 */
function firstDifference(ours, theirs) {
  for (let index = 0; index < Math.max(ours.length, theirs.length); index++) {
    if (ours[index]?.[0] !== theirs[index]?.[0]) return index;
  }
  return null;
}
