// Serves the built site under a path, with no special headers, and opens it in a headless browser.
// That is Firefox if FIREFOX has its path, and otherwise Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after } from "node:test";
import { gzipSync } from "node:zlib";

import { chromium, firefox } from "playwright-core";

const { SITE, CHROMIUM, FIREFOX } = process.env;
assert(SITE && CHROMIUM, "run these tests through test.sh");

export const isFirefox = Boolean(FIREFOX);
const BASE = "/any/path/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".json": "application/json" };

/** Each server is an origin of its own, so it has its own store. */
export async function serve() {
  const requests = [];
  const server = createServer(async ({ url }, response) => {
    const name = url.startsWith(BASE) ? url.slice(BASE.length) || "index.html" : null;
    const content = name && (await readFile(join(SITE, name)).catch(() => null));
    const type = TYPES[extname(name ?? "")];
    // Static hosts compress text.
    const body = content && type ? gzipSync(content) : content;
    requests.push({ url, bytes: body?.length ?? 0 });
    response.writeHead(body ? 200 : 404, type ? { "content-type": type, "content-encoding": "gzip" } : {});
    response.end(body ?? "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => (server.close(), server.closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}${BASE}`, requests, close };
}

/** Playwright turns the sandbox off unless asked. Only root needs that. */
export function launch() {
  return isFirefox
    ? firefox.launch({ executablePath: FIREFOX, channel: "moz-firefox" })
    : chromium.launch({ executablePath: CHROMIUM, chromiumSandbox: process.getuid?.() !== 0 });
}

/** A reader with an empty store. `close` fails if a page has thrown, or has asked another host. */
export async function visitor(browser, viewport = { width: 1280, height: 800 }) {
  const [server, context] = await Promise.all([serve(), browser.newContext({ viewport })]);
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
  const complaints = [];
  // A browser may report an error after the test's last line, so those that it provokes are named beforehand.
  const provoked = [];
  const open = async (fragment = "") => {
    const page = await context.newPage();
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("request", (request) => {
      if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(server.address)) complaints.push(request.url());
    });
    await page.goto(new URL(fragment, server.address).href);
    await page.locator("main").waitFor();
    return page;
  };
  const close = async () => {
    await context.close();
    server.close();
    const others = complaints.filter((it) => !provoked.some((pattern) => pattern.test(it)));
    assert.deepEqual(others, []);
  };
  return { server, context, open, close, provoked };
}

/** A browser for the tests of one file, which gives each test that asks a visitor of its own. */
export async function visitors() {
  const browser = await launch();
  const lasting = [];
  after(async () => {
    await Promise.all(lasting.map((it) => it.close())).finally(() => browser.close());
  });
  return async (test, viewport) => {
    const made = await visitor(browser, viewport);
    if (test) test.after(made.close);
    else lasting.push(made);
    return made;
  };
}

/** A right solution to Resignation, in either form. */
export const SOLVE = `def solve():
    n = int(input())
    best = [0] * (n + 7)
    for day in range(n):
        days, pay = map(int, input().split())
        best[day + 1] = max(best[day + 1], best[day])
        best[day + days] = max(best[day + days], best[day] + pay)
    return best[n]
`;
export const RIGHT = `${SOLVE}print(solve())\n`;

export function example(name) {
  return readFileSync(new URL(`../../examples/${name}`, import.meta.url), "utf8");
}

export function press(page, name) {
  return page.locator("button:visible, summary:visible", { hasText: name }).first().click();
}

export async function goTo(page, fragment) {
  const old = await page.waitForSelector("main", { state: "attached" });
  await page.evaluate(
    (it) => (location.hash === it ? dispatchEvent(new Event("hashchange")) : (location.hash = it)),
    fragment,
  );
  await page.waitForFunction((it) => !it.isConnected, old);
}

/** Replaces the editor's text, as a paste does. */
export async function paste(page, code) {
  await page.click(".cm-content");
  await page.keyboard.press("Control+a");
  await page.$eval(
    ".cm-content",
    (editor, text) => {
      const clipboardData = { getData: (type) => (type === "text/plain" ? text : "") };
      editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
    },
    code,
  );
}

export async function codeIn(page) {
  await page.locator(".cm-line").first().waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Waits for the run to end, and returns its verdict and its words. */
export async function result(page, within = "#panel-result") {
  await page.locator(`${within}[aria-busy=false]`).waitFor({ timeout: 400_000 });
  return { verdict: await page.getAttribute(`${within} .report`, "data-verdict"), text: await page.innerText(within) };
}

export async function submit(page, code, button = "Check") {
  await paste(page, code);
  await press(page, button);
  return result(page);
}
