// The JSON of `gridmax test`: see docs/judge.md.

export type SourceLanguage = "python" | "javascript";

export interface Example {
  input: string;
  expected: string;
  actual: string;
}

export interface Check {
  id: string;
  result: "kept" | "broken" | "unknown";
  /** Lines after the first are a drawing. */
  text: string;
  example?: Example;
}

export interface Report {
  puzzle: string;
  verdict: string;
  cases: number;
  passed: number;
  max_seconds: number;
  /** A browser does not tell, so it is 0. */
  max_megabytes: number;
  /** Unless it did not compile. */
  tested?: { distinct: number; set_aside: number; largest_tokens: number; at_the_limits: boolean };
  counterexample?: Example & {
    origin: string;
    shrunk: boolean;
    validated: boolean;
    original: string;
    ending?: string;
    stderr?: string;
  };
  diagnosis: { id: string; text: string }[];
  observations: string[];
  findings: { id: string; text: string; line: number | null }[];
  checks: Check[];
  suspects: { line: number; text: string }[];
  conditions: {
    id: string;
    text: string;
    line: number | null;
    when: { failed: number; of: number };
    otherwise: { failed: number; of: number };
    failing: string;
    passing: string;
  }[];
  neighbour?: { input: string; expected: string; text: string };
  fix?: { edits: { line: number; before: string; after: string }[]; source: string };
  compiler_messages?: string;
  warnings?: string[];
}
