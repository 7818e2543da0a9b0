// Links, and what code from a stranger can do.

import assert from "node:assert/strict";
import { test } from "node:test";

import { codeIn, goTo, paste, press, result, RIGHT, submit, visitors } from "./support.js";

const visit = await visitors();
const FORMAT_1 =
  "#/p/resignation?v=1&d=eJyrVsrMKygtUbJSUDKKyTNUMAUR5jF5SjoKSmlFibmpIBllMMvWCCRYlJqYkpmXDhSOjgVyk_NTwEoKijLzSjQMjTRBanIS89JLE9MhEpUlGfl5SrUAN_MeuQ";

async function copyLink(page, within) {
  await page.locator(`${within} button`, { hasText: "Copy a link" }).click();
  return new URL(await page.inputValue(`${within} .shared input`)).hash;
}

function position(page) {
  return page.frameLocator("dialog iframe").locator("#position", { hasText: "/" }).innerText();
}

test("a link opens an input at its frame, and has the code only if that is asked for", async (t) => {
  const sender = await (await visit(t)).open("#/p/snake");
  await paste(sender, "secret = 1");
  await press(sender, "Replay");
  for (let step = 0; step < 2; step++) await sender.frameLocator("dialog iframe").locator("#next").click();
  const plain = await copyLink(sender, "dialog");
  await sender.check("dialog [type=checkbox]");
  const withCode = await copyLink(sender, "dialog");

  const reader = await (await visit(t)).open(plain);
  assert.match(await position(reader), /^3 \//);
  assert.doesNotMatch(await codeIn(reader), /secret/);
  await goTo(reader, withCode);
  assert.equal(await codeIn(reader), "secret = 1");
});

test("code from a link of format 1 waits for the reader, and leaves their draft and progress alone", async (t) => {
  const page = await (await visit(t)).open("#/p/resignation");
  await paste(page, "mine = 1");
  await goTo(page, FORMAT_1);
  assert.match(await position(page), /^2 \//);
  await page.click("dialog header > button");
  assert.equal(await page.inputValue("textarea"), "2\n1 5\n1 7\n");
  assert.equal(await codeIn(page), "print(12)");
  assert.equal(await page.locator(".report").count(), 0);
  await press(page, "Check");
  assert.equal((await result(page)).verdict, "wrong-answer");
  await press(page, "Back to my draft");
  assert.equal(await codeIn(page), "mine = 1");
  assert.doesNotMatch(await page.evaluate(() => Object.keys(localStorage).join()), /attempt/);
});

test("a damaged link and a later one are said to be so", async (t) => {
  const page = await (await visit(t)).open(FORMAT_1.slice(0, -20));
  assert.match(await page.innerText("#notices"), /damaged or cut short/);
  await goTo(page, FORMAT_1.replace("v=1", "v=2"));
  assert.match(await page.innerText("#notices"), /later gridlab/);
  assert.match(await page.innerText("h1"), /Resignation/);
});

test("the worker that runs a program can reach neither the store nor the site's own server", async (t) => {
  const { open, server, provoked } = await visit(t);
  // Firefox reports each refusal as an error.
  provoked.push(/^Content-Security-Policy.*leak/);
  const page = await open("#/p/resignation");
  assert.equal((await submit(page, RIGHT, "Run examples")).verdict, "accepted");
  // This stands for a program that has got out of Python. The same frame starts a worker with this script.
  const script = `onmessage = async ({ ports: [port] }) => {
    const can = (act) => Promise.resolve().then(act).then(() => true, () => false);
    const address = "${server.address}?leak";
    const acts = [() => fetch(address, { mode: "no-cors" }), () => importScripts(address), () => caches.keys(), () => indexedDB.open("x"), () => 1];
    port.postMessage([origin, ...(await Promise.all(acts.map(can)))]);
  }`;
  const found = await page.evaluate(async (script) => {
    const [frame, { port1, port2 }] = [document.querySelector("iframe[hidden]").cloneNode(), new MessageChannel()];
    frame.onload = () => frame.contentWindow.postMessage(script, "*", [port2, new MessageChannel().port2]);
    document.body.append(frame);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }, script);
  assert.deepEqual(found, ["null", false, false, false, false, true]);
  assert(!server.requests.some((it) => it.url.includes("leak")));
});
