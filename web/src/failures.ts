import { GridmaxError } from "./binding/types";
import { language, later, type Message, type Phrase, say } from "./words";

/** One of the page's own refusals. */
export class PageError extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase);
  }
}

// The library names options as the program's flags.
const FIELDS: Partial<Record<string, Phrase>> = {
  colours: "colours",
  size: "size",
  turns: "turns",
  cells: "cells",
};

/** Leaves out each sentence that tells of the program's flags, which the page has not. */
export function withoutFlags(text: string): string {
  const flag = /(^|\s)--[a-z][a-z-]{3,}|`gridmax /;
  return text
    .split(/(?<=[.;] )/)
    .filter((sentence) => !flag.test(sentence))
    .join("")
    .replace(/[.;] $/, ".");
}

export function messageOf(error: unknown): Message {
  if (error instanceof PageError) return later(error.phrase);
  if (!(error instanceof GridmaxError) || error.code === "failed") return later("loadFailed");
  const { code, line, messages } = error;
  return () => {
    const text = messages[language()];
    if (line > 0) return say("atLine", line, text);
    if (code === "bad_problem") return withoutFlags(text) || text;
    if (!code.includes("option")) return text;
    return text.replace(/--([a-z-]+)/g, (_, name: string) =>
      FIELDS[name] ? say(FIELDS[name]) : name,
    );
  };
}
