// The JSON of `gridmax test`: see docs/judge.md.

export type SourceLanguage = "python" | "javascript";

export interface Example {
  input: string;
  expected: string;
  actual: string;
}

/** A problem of the caller's own. */
export interface OwnProblem {
  /** Markdown, HTML, or text as it is copied from the site. */
  statement: string;
  /** A right solution. With none, only the examples are run. */
  reference?: { language: SourceLanguage; source: string };
  /** In place of the statement's, and taken to be whole. See docs/limits.md. */
  limits?: string;
  /** In place of the statement's. */
  examples?: Omit<Example, "actual">[];
}

/** What is understood of a statement. */
export interface Reading {
  /** If a function is wanted. An example's input then has a line for each. */
  parameters?: string[];
  examples: Omit<Example, "actual">[];
  limits: string;
  /** Whether every limit was understood. */
  isWhole: boolean;
  warnings: string[];
}

export interface Counterexample extends Example {
  origin: string;
  shrunk: boolean;
  validated: boolean;
  original: string;
  call?: string;
  ending?: string;
  stderr?: string;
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
  counterexample?: Counterexample;
  disagreement?: Counterexample & { kind: string; unchecked: string[] };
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
  trace?: {
    steps: {
      line: number;
      function: string;
      depth: number;
      changes: Record<string, string>;
      output: string;
    }[];
    cut: boolean;
  };
  fix?: { edits: { line: number; before: string; after: string }[]; source: string };
  compiler_messages?: string;
  warnings?: string[];
}
