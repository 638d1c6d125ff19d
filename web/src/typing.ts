/** Replaces the selection as typing would, so that Ctrl+Z takes it back. */
export function typeInto(box: HTMLTextAreaElement, text: string): void {
  box.focus({ preventScroll: true });
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else keeps the undo history
  document.execCommand("insertText", false, text);
}

/** The clipboard's text. There a page's 10<sup>5</sup> is 105, so its markup gives the sign back. */
export function textWithPowers(clipboard: DataTransfer): string {
  const page = new DOMParser().parseFromString(clipboard.getData("text/html"), "text/html");
  let [done, rest] = ["", clipboard.getData("text/plain")];
  for (const power of page.querySelectorAll("sup")) {
    const base =
      /\d$/.test(power.previousSibling?.textContent ?? "") && power.previousSibling?.textContent;
    const at = base ? rest.indexOf(base + power.textContent) : -1;
    if (!base || at < 0 || !/^-?\d+$/.test(power.textContent)) continue;
    done += `${rest.slice(0, at + base.length)}^`;
    rest = rest.slice(at + base.length);
  }
  return done + rest;
}
