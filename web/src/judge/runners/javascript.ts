// Runs solutions that instrument.ts has prepared.
import type { Job, Result } from "../messages";
import { Ended, surroundings } from "./node";
import { isStackOverflow, Run, serve } from "./runner";
import { Scales } from "./weigh";

const MOST_DEPTH = 1_000_000;
const TURNS_BETWEEN_CHECKS = 2000;
const SECONDS_TO_FIRST_LOOK = 1;
const evaluate = eval as (code: string) => (host: Host) => unknown;
const realTimeout = setTimeout.bind(globalThis);
const channel = new MessageChannel();

type Frame = Generator<unknown, unknown, unknown>;

class Failure {
  constructor(readonly error: unknown) {}
}

/** Of a stack as deep as a judge's. */
class Overflow extends RangeError {}

/** What instrumented code calls. */
class Host {
  private isEntering = false;
  private readonly frames = new WeakSet<object>();
  readonly scales: Scales;
  /** In a long run, every guard shows its variables for some turns, ever more seldom. */
  private turnsOfLooking = 0;
  private nextLook = SECONDS_TO_FIRST_LOOK;
  private readonly seen = new Set<string>();

  constructor(
    private readonly run: Run,
    mostBytes: number,
  ) {
    this.scales = new Scales(
      mostBytes,
      () => {
        run.finish("memory");
        throw new Ended();
      },
      () => {
        run.allowOvertime();
      },
    );
  }

  refuel(): number {
    const { seconds } = this.run;
    if (this.run.isOverAfter(seconds)) throw new Ended();
    if (seconds > this.nextLook) {
      this.nextLook = 1.5 * seconds;
      this.turnsOfLooking = TURNS_BETWEEN_CHECKS;
    }
    if (this.isLooking && --this.turnsOfLooking === 0) this.seen.clear();
    return this.isLooking ? 0 : TURNS_BETWEEN_CHECKS;
  }

  get isLooking(): boolean {
    return this.turnsOfLooking > 0;
  }

  /** Once for each name in a look, since a chain has a new head on every turn. */
  show(name: string, value: unknown): void {
    if (this.seen.has(name)) return;
    this.seen.add(name);
    this.run.offTheClock(() => {
      this.scales.held(value);
    });
  }

  fold(choose: (...values: number[]) => number, values: number[]): number {
    return values.reduce((best, value) => choose(best, value), choose());
  }

  /** Gives the callee's frame, or its value if it needs none. */
  enter(callee: (...values: unknown[]) => unknown, ...values: unknown[]): unknown {
    this.isEntering = String(callee).includes("$host.drive(");
    try {
      return callee(...values);
    } finally {
      this.isEntering = false;
    }
  }

  resumed(value: unknown): unknown {
    if (value instanceof Failure) throw value.error;
    return value;
  }

  drive(first: Frame): unknown {
    if (this.isEntering) {
      this.frames.add(first);
      return first;
    }
    const stack = [first];
    let value: unknown;
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      try {
        const step = top.next(value);
        value = step.value;
        if (step.done) stack.pop();
        else if (this.frames.delete(value as object)) stack.push(value as Frame);
        if (stack.length > MOST_DEPTH) throw new Overflow("Maximum call stack size exceeded");
      } catch (error) {
        stack.pop();
        value = new Failure(error);
      }
    }
    return this.resumed(value);
  }
}

function crash(run: Run, error: unknown): void {
  if (isStackOverflow(error) && !(error instanceof Overflow)) run.finish("stack");
  if (/out of memory|allocation failed/i.test(String(error))) run.finish("memory");
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const places = [...stack.matchAll(/solution\.js:\d+/g)].map(([place]) => `    at ${place}\n`);
  run.complain(`${String(error)}\n${places.slice(0, 10).join("")}`);
  run.finish("exited", 1);
}

// A new task starts only when every promise that can settle has.
function nextTask(): Promise<unknown> {
  channel.port2.postMessage(0);
  return new Promise((resolve) => (channel.port1.onmessage = resolve));
}

async function runJob(job: Job, megabytes: number): Promise<Result> {
  const run = new Run(job);
  const before = new Set(Object.keys(globalThis));
  const { globals, nextEvent, exitCode } = surroundings(run, megabytes);
  Object.assign(globalThis, globals);
  onunhandledrejection = (event) => {
    event.preventDefault();
    crash(run, event.reason);
  };
  const isAsync = /async|Promise/.test(job.code);
  try {
    evaluate(job.code)(new Host(run, megabytes * 2 ** 20));
    do if (isAsync) await nextTask();
    while (!run.isOver && nextEvent());
    // A rejection is reported in a task of its own.
    if (isAsync) await new Promise((resolve) => realTimeout(resolve));
  } catch (error) {
    crash(run, error);
  }
  for (const name of Object.keys(globalThis))
    if (!before.has(name)) Reflect.deleteProperty(globalThis, name);
  return run.finish("exited", exitCode());
}

serve(() => ({ run: runJob }));
