// The address always says what is on show, so that reloading, Back and Forward bring it back.
import { toFragment } from "./link";
import { visit } from "./storage";
import type { Work } from "./work";

// Browsers refuse very long addresses, so such a one is kept beside its entry in the history.
const LONGEST_FRAGMENT = 200_000;

/** The visitor's own problems are in their browser, so their address says no more than this. */
export const OWN_PROBLEM = "#problem";

// After Back or Forward, the entry belongs to work that is not on show yet.
let hasMoved = false;
addEventListener("popstate", () => (hasMoved = true));

/** The fragment that the page is about to show. */
export function takeFragment(): string {
  hasMoved = false;
  return currentFragment();
}

function currentFragment(): string {
  return location.hash.length > 1
    ? location.hash
    : typeof history.state === "string"
      ? history.state
      : "";
}

/** Where the visitor left this puzzle. */
export const lastFragmentOf = (puzzle: string): string | undefined => visit.get(`work.${puzzle}`);

export function record(work: Work, isNewEntry = false): void {
  const fragment = toFragment(work);
  visit.set(`work.${work.source.puzzle}`, fragment);
  if (isNewEntry || currentFragment() !== OWN_PROBLEM) setFragment(fragment, isNewEntry);
}

export function setFragment(fragment: string, isNewEntry: boolean): void {
  if (hasMoved || fragment === currentFragment()) return;
  const isLong = fragment.length > LONGEST_FRAGMENT;
  const address = location.pathname + location.search + (isLong ? "" : fragment);
  try {
    history[isNewEntry ? "pushState" : "replaceState"](isLong ? fragment : null, "", address);
  } catch {
    // Safari allows only so many in a minute. The next one catches up.
  }
}
