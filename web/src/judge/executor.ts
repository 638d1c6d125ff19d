import type { Language } from "../binding/types";
import { instrumented, syntaxErrorIn } from "./instrument";
import type { Batch, Call, Job, Result } from "./messages";
import { Replay } from "./replay";

type Run = Extract<Call, { call: "run" }>;

interface Program extends Extract<Call, { call: "build" }> {
  /** Whether it has been seen to need more than the browser's stack. */
  isDeep?: boolean;
  /** Whether the browser has had to end it. Each run like that would take many seconds more. */
  wasKilled?: boolean;
}

class Stopped extends Error {}

const fromHex = (field: string) =>
  new TextDecoder().decode(
    Uint8Array.from({ length: field.length >> 1 }, (_, at) =>
      parseInt(field.slice(2 * at + 1, 2 * at + 3), 16),
    ),
  );
const toHex = (text: string) =>
  Array.from(new TextEncoder().encode(text), (byte) => byte.toString(16).padStart(2, "0")).join("");

function lackOf({ ending, errors }: Result, { role }: Program): Record<Language, string> {
  const [whose, owner] =
    role === "reference" ? ["The right solution", "정답 코드"] : ["It", "코드"];
  const isDeep = ending === "stack";
  const en = isDeep
    ? `${whose} recurses too deeply for a browser's stack, perhaps without end.`
    : `${whose} uses ${errors}, which a browser does not have.`;
  const ko = isDeep
    ? `${owner}의 재귀가 브라우저의 스택보다 깊습니다. 끝나지 않는 재귀일 수도 있습니다.`
    : `${owner}가 브라우저에 없는 기능(${errors})을 씁니다.`;
  return {
    en: `${en} That is no verdict: judge it with the command-line program.`,
    ko: `${ko} 채점 결과가 아니니 명령줄 프로그램으로 채점하세요.`,
  };
}

/** The judge's two calls, in terms of batches of jobs. */
export class Executor {
  readonly replay = new Replay();
  private readonly programs: Program[] = [];
  private readonly codes = new Map<string, string>();

  /** `earlier` has the runs of a judging that this one goes on from. */
  constructor(
    private readonly runBatch: (batch: Batch) => Promise<Result[] | undefined>,
    private readonly earlier?: Replay,
  ) {}

  async answer(call: Call): Promise<object> {
    try {
      if (call.call === "build") {
        const messages = call.role === "harness" ? "" : await this.compile(call);
        return { program: this.programs.push(call) - 1, messages };
      }
      const program = this.programs[call.program] as Program;
      if (program.wasKilled) return { isSpent: true };
      return await (program.role === "harness"
        ? this.runHarness(program, call)
        : this.runOnce(program, call));
    } catch (error) {
      if (error instanceof Stopped) return { stopped: true };
      throw error;
    }
  }

  private async run(batch: Batch): Promise<Result[]> {
    const known = batch.jobs.map((job) => this.earlier?.take(job));
    const jobs = batch.jobs.filter((_, at) => !known[at]);
    const fresh = jobs.length > 0 ? await this.runBatch({ ...batch, jobs }) : [];
    if (!fresh) throw new Stopped();
    const results: Result[] = [];
    for (const [at, job] of batch.jobs.entries()) {
      const one = known[at] ?? fresh.shift();
      if (!one) break;
      this.replay.keep(job, one);
      results.push({
        ...one,
        output: one.output.toWellFormed(),
        errors: one.errors.toWellFormed(),
      });
    }
    return results;
  }

  private async runOne({ language }: Program, job: Job, megabytes: number): Promise<Result> {
    const [result] = await this.run({ language, jobs: [job], megabytes, seconds: Infinity });
    return result as Result;
  }

  private async compile(program: Program): Promise<string> {
    if (program.language === "javascript") return syntaxErrorIn(program.text);
    const job = { code: program.text, seconds: 20, outputBytes: 0 };
    const { status, errors } = await this.runOne(program, job, 512);
    return status === 0 ? "" : errors;
  }

  private codeOf({ language, isDeep = false }: Program, text: string): string {
    if (language === "python") return text;
    const key = `${String(isDeep)} ${text}`;
    const code = this.codes.get(key) ?? instrumented(text, isDeep);
    this.codes.set(key, code);
    return code;
  }

  private async runOnce(program: Program, run: Run): Promise<object> {
    const job = { ...run, code: this.codeOf(program, program.text) };
    const result = await this.runOne(program, job, run.megabytes);
    if (result.ending === "stack" && program.language === "javascript" && !program.isDeep) {
      program.isDeep = true;
      return this.runOnce(program, run);
    }
    program.wasKilled = result.wasKilled && program.role === "solution";
    if (result.ending !== "stack" && result.ending !== "unsupported") return result;
    // A reference that fails on a case only has that case set aside.
    const isFatal =
      program.role === "solution" || (program.role === "reference" && result.ending !== "stack");
    const lack = lackOf(result, program);
    return isFatal ? { unsupported: lack } : { ...result, status: 1, errors: lack.en };
  }

  // src/judge/run/harness.hpp has the protocol.
  private async runHarness(program: Program, run: Run): Promise<Result> {
    let [code, input] = ["", ""];
    const jobs = run.input
      .trimEnd()
      .split("\n")
      .map((line): Job => {
        const [microseconds, , mostOutput, variant = "-", data = "-"] = line.split(" ");
        if (variant !== "-") code = this.codeOf(program, fromHex(variant));
        if (data !== "-") input = fromHex(data);
        return {
          code,
          input,
          seconds: Number(microseconds) / 1e6,
          outputBytes: Number(mostOutput),
        };
      });
    const results = await this.run({
      language: program.language,
      jobs,
      megabytes: run.megabytes,
      seconds: run.seconds,
    });
    const lines = results.map(({ ending, status, seconds, output }) => {
      const kind = ending !== "exited" ? 2 : status === 0 ? 0 : 1;
      return `@gridmax ${kind} ${Math.round(seconds * 1e6)} 0 x${kind === 0 ? toHex(output) : ""}\n`;
    });
    return {
      ending: results.length > 0 ? "exited" : "time",
      status: 0,
      output: lines.join(""),
      errors: "",
      seconds: 0,
    };
  }
}
