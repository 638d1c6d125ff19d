// The visitor's own problems. Each is three entries of the storage, which later versions must read:
//   problem.ID     JSON: KeptProblem
//   reference.ID   the right solution
//   code.ID        the visitor's
import attempt from "text:../../examples/uphill_attempt.py";
import accepted from "text:../../examples/problems/uphill/accepted.py";
import korean from "text:../../examples/problems/uphill/README.md";
import english from "text:./uphill.en.md";
import { lasting } from "./storage";
import { language } from "./words";

/** What stands in for the statement's own. */
export interface Edits {
  /** The parameters and examples that the statement gave. With others, it is another problem. */
  basis?: string;
  /** Each has a value for each parameter, and then the answer. */
  examples?: string[][];
  limits?: string;
}

export interface KeptProblem {
  statement: string;
  edits?: Edits;
}

const PARTS = ["problem", "reference", "code"];

export const newId = (): string => `own-${Date.now()}`;
/** The newest first. */
export const keptIds = (): string[] => lasting.endingsOf("problem.").sort().reverse();

export function load(id: string): KeptProblem {
  return JSON.parse(lasting.get(`problem.${id}`) ?? '{"statement":""}') as KeptProblem;
}

/** Returns whether the browser has kept it. */
export const save = (id: string, problem: KeptProblem): boolean =>
  lasting.set(`problem.${id}`, JSON.stringify(problem));

export function remove(id: string): void {
  for (const name of PARTS) lasting.remove(`${name}.${id}`);
}

export function titleOf({ statement }: KeptProblem): string {
  const lines = statement.replace(/<[^>]*>|[#*]/g, "").split("\n");
  const first = lines.find(
    (line) => line.trim() && !/^\s*(문제\s*설명|description)\s*$/i.test(line),
  );
  return first?.trim().slice(0, 40) ?? "";
}

/** The id of our example. One that the visitor has changed is left as it is. */
export function exampleId(): string {
  const problem = { statement: language() === "ko" ? korean : english };
  const texts = [JSON.stringify(problem), accepted, attempt];
  const isUntouched = (id: string) =>
    PARTS.every((name, at) => lasting.get(`${name}.${id}`) === texts[at]);
  const id = keptIds().find(isUntouched) ?? newId();
  for (const [at, name] of PARTS.entries()) lasting.set(`${name}.${id}`, texts[at] ?? "");
  return id;
}
