// Runs the scenarios in every-browser/ in Chromium, Firefox and WebKitGTK. Playwright drives only its
// own builds of the last two, so the scenarios run in a page of the test's server, and report back.
// ONLY is a pattern for the browsers' names, and SCENARIO one for theirs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { startServer } from "../tools/server.js";

const BROWSERS = {
  Chromium: (home) => [
    process.env.CHROMIUM,
    ...["--headless", "--no-sandbox", "--remote-debugging-pipe", `--user-data-dir=${home}`],
  ],
  Firefox(home) {
    writeFileSync(join(home, "user.js"), 'user_pref("focusmanager.testmode", true);');
    return ["firefox-esr", "--headless", "--no-remote", "--profile", home];
  },
  WebKitGTK: () => ["xvfb-run", "--auto-servernum", process.env.MINIBROWSER],
};

// A scenario may set the host's state: "down", or "slow" to hold Python back.
async function startHost() {
  const files = await startServer(0, "/page/");
  let state = "";
  const host = createServer(async (request, response) => {
    const { url } = request;
    const reply = (type, body) => response.setHeader("Content-Type", type).end(body);
    if (request.method === "POST") {
      const body = await text(request);
      if (url === "/state") state = body;
      else host.emit("result", JSON.parse(body));
      response.end();
    } else if (/^\/[\w-]+\.js$/.test(url)) {
      reply("text/javascript", readFileSync(new URL(`every-browser${url}`, import.meta.url)));
    } else if (!url.startsWith("/page/")) {
      reply("text/html", '<!doctype html><body><script type="module" src="/run.js"></script>');
    } else if (state === "down") {
      request.socket.destroy();
    } else {
      while (state === "slow" && url.includes("pyodide"))
        await new Promise((resolve) => setTimeout(resolve, 50));
      forward({ host: "127.0.0.1", port: files.address().port, path: url }, (file) =>
        file.pipe(response.writeHead(file.statusCode, file.headers)),
      ).end();
    }
  });
  host.on("close", () => files.close().closeAllConnections());
  await once(host.listen(0, "127.0.0.1"), "listening");
  return host;
}

for (const [name, command] of Object.entries(BROWSERS)) {
  const skip = !new RegExp(process.env.ONLY ?? "").test(name);
  test(name, { timeout: 900_000, skip }, async (context) => {
    const host = await startHost();
    const home = mkdtempSync(join(tmpdir(), "gridmax-browser-"));
    const [program, ...words] = command(home);
    const query = new URLSearchParams({ only: process.env.SCENARIO ?? "" });
    const browser = spawn(
      program,
      [...words, `http://127.0.0.1:${host.address().port}/?${query}`],
      {
        detached: true,
        stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
        env: { ...process.env, HOME: home, LANG: "C.UTF-8" },
      },
    );
    context.after(async () => {
      process.kill(-browser.pid);
      await once(browser, "exit");
      host.close().closeAllConnections();
      rmSync(home, { recursive: true, force: true, maxRetries: 9 });
    });
    let count = 0;
    for await (const [result] of on(host, "result")) {
      if (result === null) break;
      await context.test(`${result.title} (${result.seconds} s)`, () =>
        assert.equal(result.failure, ""),
      );
      count++;
    }
    assert.ok(count > 0);
  });
}
