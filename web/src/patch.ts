import type { Report } from "./judge/report";

type Edits = NonNullable<Report["fix"]>["edits"];

function startsOf(lines: string[], wanted: string[]): number[] {
  return [...lines.keys()].filter((at) => wanted.every((line, down) => lines[at + down] === line));
}

/**
 * Makes edits of the text that was judged in the text that there is now, and gives their lines.
 * Nothing if the lines of one have changed, or can no longer be told from others.
 */
export function patched(
  judged: string,
  now: string,
  edits: Edits,
): { text: string; lines: number[] } | undefined {
  const [old, lines] = [judged.split("\n"), now.split("\n")];
  const starts = edits.map(({ line, before }) => {
    const [were, are] = [old, lines].map((all) => startsOf(all, before.split("\n")));
    return were?.length === are?.length ? are?.[were?.indexOf(line - 1) ?? -1] : undefined;
  });
  const changed: number[] = [];
  let shift = 0;
  for (const [index, { before, after }] of edits.entries()) {
    const start = starts[index];
    if (start === undefined || start < (starts[index - 1] ?? 0)) return undefined;
    const [gone, come] = [before.split("\n"), after ? after.split("\n") : []];
    lines.splice(start + shift, gone.length, ...come);
    changed.push(...come.map((_, down) => start + shift + down + 1));
    shift += come.length - gone.length;
  }
  return { text: lines.join("\n"), lines: changed };
}
