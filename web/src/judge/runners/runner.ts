// What the two languages' workers share.
import type { Batch, Files, FromRunner, Job, Result, ToRunner } from "../messages";

const ERROR_LENGTH_AT_EACH_END = 8192;
const MOST_SECONDS_OF_OVERTIME = 10;
const now = performance.now.bind(performance);
const post = postMessage.bind(globalThis) as (message: FromRunner) => void;

/** One run: its output, its clock, and the first reason for it to end. */
export class Run {
  private started = now();
  private output = "";
  private errors = "";
  private end: Pick<Result, "ending" | "status" | "seconds"> | undefined;
  private deadline: number;

  constructor(readonly job: Job) {
    this.deadline = job.seconds;
  }

  get seconds(): number {
    return (now() - this.started) / 1000;
  }

  get isOver(): boolean {
    return this.isOverAfter(this.seconds);
  }

  /** For a caller that has just read the clock. */
  isOverAfter(seconds: number): boolean {
    if (seconds > this.deadline) this.finish("time");
    return this.end !== undefined;
  }

  /** For a run that is filling the heap, which is slow here. If it ends late, it is still too slow. */
  allowOvertime(): void {
    const more = Math.min(this.job.seconds, MOST_SECONDS_OF_OVERTIME);
    this.deadline = Math.max(this.deadline, this.seconds + more);
    post({ isInOvertime: true });
  }

  /** For work of ours, which is not the solution's. */
  offTheClock(work: () => void): void {
    const before = now();
    work();
    this.started += now() - before;
  }

  print(text: string): void {
    if (this.end) return;
    this.output += text.slice(0, this.job.outputBytes + 1);
    if (this.output.length > this.job.outputBytes) this.finish("output");
  }

  complain(text: string): void {
    if (this.end) return;
    const all = this.errors + text;
    const isLong = all.length > 4 * ERROR_LENGTH_AT_EACH_END;
    this.errors = isLong
      ? all.slice(0, ERROR_LENGTH_AT_EACH_END) + all.slice(-ERROR_LENGTH_AT_EACH_END)
      : all;
  }

  lack(feature: string): void {
    if (!this.end) this.errors = feature;
    this.finish("unsupported");
  }

  /** Only the first call counts. */
  finish(ending: Result["ending"], status = 1): Result {
    this.end ??= { ending, status, seconds: this.seconds };
    return { ...this.end, output: this.output, errors: this.errors };
  }
}

export interface Interpreter {
  run(job: Job, megabytes: number): Promise<Result> | Result;
  /** Between batches. */
  forget?(): void;
}

export function isStackOverflow(error: unknown): boolean {
  return (
    error instanceof Error &&
    /call stack|too much recursion|too many (function )?arguments/i.test(error.message)
  );
}

async function runBatch(
  interpreter: Interpreter,
  { jobs, megabytes, seconds }: Batch,
): Promise<void> {
  post({ isReady: true });
  const end = now() + seconds * 1000;
  for (let at = 0; at < jobs.length && now() < end; at++)
    post({ result: await interpreter.run(jobs[at] as Job, megabytes) });
  post({ isDone: true });
  interpreter.forget?.();
}

export function serve(load: (files: Files) => Promise<Interpreter> | Interpreter): void {
  let loading: Promise<Interpreter>;
  addEventListener("message", ({ data }: MessageEvent<ToRunner>) => {
    if ("files" in data) {
      loading = Promise.resolve(data.files).then(load);
      return;
    }
    loading
      .then((interpreter) => runBatch(interpreter, data.batch))
      .catch((error: unknown) => {
        post({ failure: String(error) });
      });
  });
}
