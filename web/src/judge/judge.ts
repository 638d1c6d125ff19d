// The judge for any page: dist/judge.js. It asks for the files beside it when it first needs them.
import { GridmaxError, type Language } from "../binding/types";
import { fetched } from "../fetched";
import type { FromJudge, Request, ToJudge, View } from "./messages";
import { type JudgeOptions, plainText, refusal, requestOf } from "./options";
import type { Reading, Report, SourceLanguage } from "./report";
import { Sandbox } from "./sandbox";

export { GridmaxError, type JudgeOptions };
export type * from "./report";

type Listeners = Pick<JudgeOptions, "signal" | "onProgress" | "onView">;

const sandboxes = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };
let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

function converse(wasm: ArrayBuffer, request: Request, listeners: Listeners): Promise<unknown> {
  const judging = (worker ??= new Worker(new URL("judge-worker.js", import.meta.url), {
    type: "module",
  }));
  const send = (message: ToJudge) => {
    judging.postMessage(message);
  };
  return new Promise((resolve, reject) => {
    const fail = (error: unknown) => {
      judging.terminate();
      worker = undefined;
      reject(error instanceof Error ? error : new Error("judge-worker.js could not be run"));
    };
    judging.onerror = fail;
    judging.onmessage = ({ data }: MessageEvent<FromJudge>) => {
      if ("batch" in data) {
        sandboxes[data.batch.language].run(data.batch, listeners.signal).then((results) => {
          send({ results });
        }, fail);
      } else if ("step" in data) listeners.onProgress?.(data.step);
      else if ("verdict" in data) listeners.onView?.(data.verdict);
      else if ("result" in data) resolve(data.result);
      else if (data.error.code === "failed") fail(new GridmaxError(data.error));
      else reject(new GridmaxError(data.error));
    };
    send({ wasm, request });
  });
}

// A download that is stopped goes on, for the next call.
async function inTurn(
  request: Request,
  languages: SourceLanguage[],
  listeners: Listeners = {},
): Promise<unknown> {
  const { signal } = listeners;
  const stopped = new Promise<never>((_, reject) => {
    const stop = () => {
      reject(refusal("stopped", "Stopped.", "멈췄습니다.", request.lang));
    };
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
  });
  try {
    const downloads = languages.map((one) => sandboxes[one].prepare());
    const [wasm] = await Promise.race([
      stopped,
      Promise.all([fetched("judge.wasm"), ...downloads]),
    ]);
    const turn = queue.then(() => converse(wasm, request, listeners));
    queue = turn.catch(() => undefined);
    return await turn;
  } catch (error) {
    const { message } = error as Error;
    throw error instanceof GridmaxError ? error : refusal("failed", message, message);
  }
}

/** Gives the JSON of `gridmax test`. Rejects with a GridmaxError what a browser cannot run. */
export async function judge(options: JudgeOptions): Promise<Report> {
  const request = requestOf(options);
  const languages = [request.language, request.reference?.language ?? request.language];
  const view = (await inTurn(request, languages, options)) as View;
  options.onView?.(view);
  return view[request.lang].report;
}

/** Rejects with a GridmaxError a statement that cannot be judged by. */
export async function readStatement(statement: string, lang: Language = "en"): Promise<Reading> {
  return (await inTurn(
    { statement: plainText("statement", statement, lang), lang },
    [],
  )) as Reading;
}
