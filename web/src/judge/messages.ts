// page (judge.ts) <-> judge's worker (judge-worker.ts, apps/wasm/judge.cpp)
// page (sandbox.ts) <-> frame (frame.ts) <-> a solution's worker (runners/)
import type { Language, Refusal } from "../binding/types";
import type { OwnProblem, Reading, Report, SourceLanguage } from "./report";

export interface Job {
  code: string;
  /** With none, the code is only compiled. */
  input?: string;
  seconds: number;
  outputBytes: number;
}

/** Jobs that may share an interpreter. Nothing is left of them for the next batch. */
export interface Batch {
  language: SourceLanguage;
  jobs: Job[];
  megabytes: number;
  /** After this, no more are started. */
  seconds: number;
}

export interface Result {
  /** "stack" is the browser's own, which is smaller than a judge's. */
  ending: "exited" | "time" | "memory" | "output" | "stack" | "unsupported";
  status: number;
  output: string;
  /** For "unsupported", what was asked for. */
  errors: string;
  seconds: number;
  /** It filled all the memory that the browser had, which takes long. */
  wasKilled?: boolean;
}

export interface Step {
  activity: string;
  done: number;
  /** 0 if it is not known. */
  total: number;
}

export interface TraceStep {
  line: number;
  function: string;
  depth: number;
  /** In a nested function, that of the call whose variables it shares; or else -1. */
  outerDepth: number;
  startsCall: boolean;
  changes: { name: string; value: string; isLocal: boolean }[];
  output: string;
}

export interface Wording {
  report: Report;
  title: string;
  /** Why a disagreement is no verdict. */
  doubt: string;
  tested: string;
  ending: string;
  conditions: string[];
  keySteps: { line: number; text: string }[];
  findings: { id: string; text: string }[];
}

export type View = Record<Language, Wording> & {
  wasStopped: boolean;
  /** Whether the study's time ran out. */
  wasCutShort: boolean;
  trace?: { steps: TraceStep[]; isCut: boolean };
};

export interface JudgeRequest extends Partial<OwnProblem> {
  puzzle?: string;
  language: SourceLanguage;
  source: string;
  lang: Language;
  study: number;
  trace: boolean;
  goesOn: boolean;
}

export type Request = JudgeRequest | { statement: string; lang: Language };

/** There are no results if the visitor has stopped it. */
export type ToJudge = { wasm: ArrayBuffer; request: Request } | { results?: Result[] };
export type News =
  { step: Step } | { verdict: View } | { result: View | Reading } | { error: Refusal };
export type FromJudge = News | { batch: Batch };

export type Files = Record<string, ArrayBuffer>;
export type ToRunner = { files: Files } | { batch: Batch };
export type FromRunner =
  | { isReady: true }
  | { isInOvertime: true }
  | { result: Result }
  | { isDone: true }
  | { failure: string };

/** What the judge's own functions ask of their host. */
export type Call =
  | {
      call: "build";
      text: string;
      language: SourceLanguage;
      role: "solution" | "reference" | "variant" | "harness";
    }
  | {
      call: "run";
      program: number;
      input: string;
      seconds: number;
      megabytes: number;
      outputBytes: number;
    };
