import { closeTabs, setHost } from "./tab.js";

const post = (result) => fetch("/result", { method: "POST", body: JSON.stringify(result) });

try {
  const files = await Promise.all(["./boards.js", "./judging.js"].map((name) => import(name)));
  const wanted = new RegExp(new URLSearchParams(location.search).get("only"));
  for (const [title, scenario] of files.flatMap((file) => Object.entries(file.default))) {
    if (!wanted.test(title)) continue;
    const started = performance.now();
    const failure = await scenario().then(
      () => "",
      (error) => `${error.message}\n${error.stack}`,
    );
    await post({ title, failure, seconds: Math.round((performance.now() - started) / 1000) });
    await setHost("");
    await closeTabs();
  }
} catch (error) {
  await post({ title: "the scenarios load", failure: String(error), seconds: 0 });
}
await post(null);
