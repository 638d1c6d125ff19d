// Hosts the C++ judge, off the page's thread.
import instantiate, { type Instance } from "judge-wasm";
import { Executor } from "./executor";
import type { Batch, Call, FromJudge, News, Request, Result, ToJudge } from "./messages";
import type { Replay } from "./replay";

let loading: Promise<Instance> | undefined;
let lastRuns: Replay | undefined;
let hear: (results?: Result[]) => void;

function send(message: FromJudge): void {
  postMessage(message);
}

function runBatch(batch: Batch): Promise<Result[] | undefined> {
  send({ batch });
  return new Promise((resolve) => (hear = resolve));
}

function failed(error: unknown): void {
  send({ error: { code: "failed", line: 0, message: String(error) } });
}

async function start(bytes: ArrayBuffer, request: Request): Promise<void> {
  const wasm = await (loading ??= instantiate({ wasmBinary: new Uint8Array(bytes) }));
  const read = (address: number): unknown =>
    JSON.parse(
      new TextDecoder().decode(wasm.HEAPU8.subarray(address, wasm.HEAPU8.indexOf(0, address))),
    );
  const write = (value: unknown): number => {
    const text = new TextEncoder().encode(`${JSON.stringify(value)}\0`);
    const address = wasm._malloc(text.length);
    wasm.HEAPU8.set(text, address);
    return address;
  };
  const executor = new Executor(
    runBatch,
    "goesOn" in request && request.goesOn ? lastRuns : undefined,
  );
  if ("source" in request) lastRuns = executor.replay;
  const address = write(request);
  wasm.ask = async (call) => write(await executor.answer(read(call) as Call));
  wasm.tell = (text) => {
    const news = read(text) as News;
    if ("result" in news || "error" in news) wasm._free(address);
    send(news);
  };
  wasm._gridmax_judge(address);
}

addEventListener("message", ({ data }: MessageEvent<ToJudge>) => {
  if ("request" in data) start(data.wasm, data.request).catch(failed);
  else hear(data.results);
});
addEventListener("unhandledrejection", ({ reason }) => {
  failed(reason);
});
