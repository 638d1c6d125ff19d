// One server and one browser for a file of tests, and a fresh page for each.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { startServer } from "../tools/server.js";

const PREFIX = "/some/sub-path/";
const server = await startServer(0, PREFIX);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
export const address = `http://127.0.0.1:${server.address().port}${PREFIX}`;
export const PUZZLES = ["garage", "tetromino", "candy", "samegame"];

// A test may take the host away.
server.prependListener("request", (request) => server.isDown && request.socket.destroy());

after(async () => {
  await browser.close();
  server.closeAllConnections();
  server.close();
});

export const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function native(words, input = "") {
  const options = { input, encoding: "utf8", maxBuffer: 1e8, cwd: inRepository(".") };
  return execFileSync(inRepository("build/release/bin/gridmax"), words.split(" "), options);
}

export const until = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();
export const cell = (page, [row, col]) =>
  page.locator(`#board [data-row="${row}"][data-col="${col}"]`);

export async function choose(page, puzzle) {
  await page.click(`#tab-${puzzle}`);
  await page.waitForSelector(`#tab-${puzzle}[aria-pressed="true"]`);
}

export async function paste(page, text) {
  await page.fill("#board-text", text);
  await page.click("#find-best");
}

/** The test fails too if the page logs an error, or asks anyone else for anything. */
export function pageTest(name, body, { link = "", allowsErrors = false, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ locale: "en", reducedMotion: "reduce", ...options });
    const faults = [];
    context.on("console", (entry) => entry.type() === "error" && faults.push(entry.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on(
      "request",
      (request) =>
        /^(blob|data):/.test(request.url()) ||
        request.url().includes(address) ||
        faults.push(request.url()),
    );
    try {
      const page = await context.newPage();
      await page.goto(address + link);
      page.setDefaultTimeout(120_000);
      await (/judge|problem/.test(link)
        ? page.waitForSelector("#editor .cm-content")
        : until(page, "status", /./));
      await body(page, server);
      if (!allowsErrors) assert.deepEqual(faults, []);
    } finally {
      server.isDown = false;
      await context.close();
    }
  });
}
