import frameScript from "text:./frame.ts";
import javascriptRunner from "text:./runners/javascript.ts";
import pythonRunner from "text:./runners/python.ts";
import { fetched } from "../fetched";
import type { FromFrame, ToFrame } from "./frame-messages";
import type { Batch, Files, Result } from "./messages";
import type { SourceLanguage } from "./report";

const PYODIDE = [
  "pyodide.js",
  "pyodide.asm.js",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];
// Its workers inherit this, so they can load nothing and connect nowhere.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:";
const SECONDS_TO_START = 120;
const SECONDS_OF_GRACE = 2;
/** Generous, since a busy machine must not fail a solution that still has time. */
const MOST_SECONDS_OF_SILENCE = 8;
const MOST_FRAMES = 3;
const DID_NOT_START = "the solution's worker did not start";

async function filesFor(language: SourceLanguage): Promise<Files> {
  const names = language === "python" ? PYODIDE : [];
  return Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await fetched(name)] as const)),
  );
}

/** Runs solutions in workers of a hidden frame that has no origin, and so no storage or page. */
export class Sandbox {
  private frame: { element: HTMLIFrameElement; port: MessagePort } | undefined;

  constructor(private readonly language: SourceLanguage) {}

  /** Fetches what its language needs. */
  async prepare(): Promise<void> {
    await filesFor(this.language);
  }

  /** The results of the first jobs, or nothing if it is stopped. */
  async run(batch: Batch, signal?: AbortSignal): Promise<Result[] | undefined> {
    // Firefox now and then loses a frame between two batches, through no fault of the solution's.
    for (let frames = 0; frames < MOST_FRAMES; frames++) {
      const results = await this.runInFrame(batch, signal);
      if (results !== "lost") return results;
    }
    throw new Error(DID_NOT_START);
  }

  private async runInFrame(
    batch: Batch,
    signal?: AbortSignal,
  ): Promise<Result[] | "lost" | undefined> {
    const port = await this.open();
    if (signal?.aborted) return undefined;
    const results: Result[] = [];
    let [timer, heartbeat] = [0, 0];
    let onAbort = (): void => undefined;
    try {
      return await new Promise((resolve, reject) => {
        const wait = (seconds: number, then: () => void) => {
          clearTimeout(timer);
          timer = setTimeout(then, seconds * 1000);
        };
        const giveUp = (ending: Result["ending"]) => {
          this.close();
          const seconds = batch.jobs[results.length]?.seconds ?? 0;
          const last = {
            ending,
            status: 1,
            output: "",
            errors: "",
            seconds,
            wasKilled: ending === "memory",
          };
          resolve([...results, last].slice(0, batch.jobs.length));
        };
        // A frame that does not answer has been ended by the browser, which does that for memory.
        let secondsSilent = 0;
        let hasBegun = false;
        heartbeat = setInterval(() => {
          if (++secondsSilent <= MOST_SECONDS_OF_SILENCE) {
            port.postMessage({ isAlive: true } satisfies ToFrame);
          } else if (hasBegun) {
            giveUp("memory");
          } else {
            this.close();
            resolve("lost");
          }
        }, 1000);
        const watchNextJob = () => {
          hasBegun = true;
          wait((batch.jobs[results.length]?.seconds ?? 0) + SECONDS_OF_GRACE, () => {
            giveUp(secondsSilent > SECONDS_OF_GRACE ? "memory" : "time");
          });
        };
        const fail = (message: string) => {
          this.close();
          reject(new Error(message));
        };
        onAbort = () => {
          this.close();
          resolve(undefined);
        };
        signal?.addEventListener("abort", onAbort);
        port.onmessage = ({ data }: MessageEvent<FromFrame>) => {
          secondsSilent = 0;
          if ("isAlive" in data) return;
          if ("failure" in data) fail(data.failure);
          else if ("isDone" in data) resolve(results);
          else {
            if ("result" in data) results.push(data.result);
            watchNextJob();
          }
        };
        wait(SECONDS_TO_START, () => {
          fail(DID_NOT_START);
        });
        port.postMessage({ batch } satisfies ToFrame);
      });
    } finally {
      clearTimeout(timer);
      clearInterval(heartbeat);
      signal?.removeEventListener("abort", onAbort);
    }
  }

  private async open(): Promise<MessagePort> {
    if (this.frame?.element.isConnected) return this.frame.port;
    this.close();
    const files = await filesFor(this.language);
    const element = document.createElement("iframe");
    element.setAttribute("sandbox", "allow-scripts");
    element.hidden = true;
    element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
    await new Promise((resolve) => {
      element.onload = resolve;
      document.documentElement.append(element);
    });
    const { port1: port, port2 } = new MessageChannel();
    element.contentWindow?.postMessage("", "*", [port2]);
    const isPython = this.language === "python";
    const script = isPython ? pythonRunner : javascriptRunner;
    port.postMessage({ script, files, isReusable: isPython } satisfies ToFrame);
    this.frame = { element, port };
    return port;
  }

  private close(): void {
    this.frame?.port.close();
    this.frame?.element.remove();
    this.frame = undefined;
  }
}
