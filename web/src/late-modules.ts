// What is loaded only to judge.
import { GridmaxError } from "./binding/types";
import type * as Editing from "./editor";
import { messageOf } from "./failures";
import type * as Judging from "./judge/judge";
import { keepOffline } from "./offline";
import type { Message } from "./words";

// A browser remembers a failed import, so the next try has another address.
function importer<Module>(name: string): () => Promise<Module> {
  let failures = 0;
  return async () => {
    const address = new URL(failures > 0 ? `${name}?${failures}` : name, import.meta.url);
    try {
      return (await import(address.href)) as Module;
    } catch (error) {
      failures++;
      throw error;
    }
  };
}

const importJudge = importer<typeof Judging>("judge.js");
export const loadEditor = importer<typeof Editing>("editor.js");
export const loadJudge = (): Promise<typeof Judging> => keepOffline().then(importJudge);

/** judge.js has a GridmaxError class of its own. */
export function messageOfJudge(error: unknown): Message {
  return messageOf("code" in (error as object) ? new GridmaxError(error as GridmaxError) : error);
}
