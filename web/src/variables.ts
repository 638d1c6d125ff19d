// What a trace's steps leave in the variables.
import type { TraceStep } from "./judge/messages";

/** A list has its items apart, so that one can be set. Anything else is as it was printed. */
export type Value = string | Value[];

export interface Variable {
  value: Value;
  /** The step that set it last, and the indexes of what that set. */
  setter: TraceStep;
  places: number[][];
}

type Scope = Map<string, Variable>;

export const ELLIPSIS = "…";
const TOKENS = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^]/g;

// A tracer cuts a long value short, and ends it with three dots.
function parsed(text: string): Value {
  const isCut = text.endsWith("...");
  if (!text.startsWith("[") || !(isCut || text.endsWith("]"))) return text;
  const items = [""];
  let depth = 0;
  for (const token of text.slice(1, isCut ? undefined : -1).match(TOKENS) ?? []) {
    if ("[({".includes(token)) depth++;
    if ("])}".includes(token)) depth--;
    items.push(...(token === "," && depth === 0 ? [""] : [(items.pop() ?? "") + token]));
  }
  const values = items.filter(Boolean).map((item) => parsed(item.trim()));
  if (isCut && typeof values.at(-1) === "string") values.pop();
  return isCut ? [...values, ELLIPSIS] : values;
}

// Returns the indexes, if the whole has such an item.
function setItem(whole: Value, indexes: number[], item: Value): number[] | undefined {
  const [first = NaN, ...rest] = indexes;
  if (typeof whole === "string" || (first < 0 && whole.includes(ELLIPSIS))) return undefined;
  const at = first < 0 ? whole.length + first : first;
  const old = whole[at];
  if (old === undefined || old === ELLIPSIS) return undefined;
  if (rest.length === 0) whole[at] = item;
  const inner = rest.length === 0 ? [] : setItem(old, rest, item);
  return inner && [at, ...inner];
}

function assign(scope: Scope, name: string, text: string, setter: TraceStep): void {
  for (const other of scope.keys()) if (other.startsWith(`${name}[`)) scope.delete(other);
  const [, root = "", subscripts = ""] = /^([^[]+)((?:\[-?\d+\])+)$/.exec(name) ?? [];
  const whole = scope.get(root);
  const indexes = subscripts.slice(1, -1).split("][").map(Number);
  const place = whole && setItem(whole.value, indexes, parsed(text));
  if (!place) scope.set(name, { value: parsed(text), setter, places: [] });
  else
    Object.assign(whole, {
      setter,
      places: [...(whole.setter === setter ? whole.places : []), place],
    });
}

/** Those of the call that is running after these steps, of any around it, and the global ones. */
export function variablesAfter(steps: readonly TraceStep[]): [string, Variable][] {
  const globals: Scope = new Map();
  // Each call has its own scope, and then those that it sees.
  const frames: ([Scope, ...Scope[]] | undefined)[] = [];
  for (const step of steps) {
    frames.length = step.depth + 1;
    if (step.startsCall) frames[step.depth] = undefined;
    const [locals, ...outer] = (frames[step.depth] ??= [
      new Map<string, Variable>(),
      ...(frames[step.outerDepth] ?? []),
    ]);
    for (const { name, value, isLocal } of step.changes) {
      const owner = outer.find((scope) => scope.has(name.replace(/[[.].*/s, "")));
      assign(isLocal ? locals : (owner ?? globals), name, value, step);
    }
  }
  const all = [...(frames.at(-1) ?? []), globals].flatMap((scope) => [...scope]);
  return all.filter(([name], at) => all.findIndex(([other]) => other === name) === at);
}

export function spelled(value: Value): string {
  return typeof value === "string" ? value : `[${value.map(spelled).join(", ")}]`;
}

/** The rows of a table, or of words that are equally long. Nothing for any other value. */
export function rowsIn(value: Value): Value[][] | undefined {
  if (typeof value === "string") return undefined;
  const rows = value.filter((row) => row !== ELLIPSIS);
  const more = rows.length < value.length ? [[ELLIPSIS]] : [];
  if (rows.length > 0 && rows.every((row) => Array.isArray(row))) return [...rows, ...more];
  const isWord = (row: Value) =>
    /^(['"])[^\\]{2,}\1$/.test(spelled(row)) && row.length === rows[0]?.length;
  if (rows.length < 2 || !rows.every(isWord)) return undefined;
  return [...rows.map((row) => Array.from(spelled(row).slice(1, -1))), ...more];
}
