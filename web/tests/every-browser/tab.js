// The page in a frame, which can be sized, reloaded and closed as a tab can.

export const PHONE = [375, 667];
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
export const setHost = (state) => fetch("/state", { method: "POST", body: state });

export function same(actual, expected) {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    throw new Error(`${JSON.stringify(actual)} is not ${JSON.stringify(expected)}`);
}

export async function eventually(isSo, describe = () => String(isSo), seconds = 120) {
  for (const end = performance.now() + seconds * 1000; !isSo(); await pause(25))
    if (performance.now() > end) throw new Error(`never so: ${describe()}`);
}

export async function closeTabs() {
  document.body.replaceChildren();
  for (const one of await navigator.serviceWorker.getRegistrations()) await one.unregister();
  for (const storage of [localStorage, sessionStorage]) storage.clear();
}

class Tab {
  constructor(frame) {
    this.frame = frame;
  }

  get window() {
    return this.frame.contentWindow;
  }

  get focused() {
    return this.window.document.activeElement;
  }

  all = (selector) => [...this.window.document.querySelectorAll(selector)];
  one = (selector) => this.all(selector)[0];
  text = (selector) => this.one(selector)?.textContent ?? "";
  cell = (row, col) => `#board [data-row="${row}"][data-col="${col}"]`;
  isShown = (selector) => this.one(selector)?.getClientRects().length > 0;
  isOn = (selector) => this.one(selector).getAttribute("aria-disabled") !== "true";
  code = (selector) =>
    this.all(`${selector} .cm-line`)
      .map((line) => line.textContent)
      .join("\n");

  until(selector, pattern) {
    const describe = () =>
      `${selector} has ${pattern}, not “${this.text(selector)}” (${this.text("#judge-status")})`;
    return eventually(() => pattern.test(this.text(selector)), describe);
  }

  /** Whether it is in the window, with nothing over it. */
  isInSight(element) {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(
      this.window.document.elementFromPoint(left + width / 2, top + height / 2),
    );
  }

  async ready(link) {
    await once(this.frame, "load");
    await (/problem|judge/.test(link) ? this.until("#report", /./) : this.until("#status", /./));
    return this;
  }

  reload() {
    this.window.location.reload();
    return this.ready(this.window.location.hash);
  }

  send(selector, Kind, type, more = {}) {
    const event = new this.window[Kind](type, { bubbles: true, cancelable: true, ...more });
    if (more.clipboardData) event.clipboardData = more.clipboardData;
    return this.one(selector).dispatchEvent(event);
  }

  async press(selector) {
    await eventually(
      () => this.isShown(selector) && this.isOn(selector),
      () => `${selector} is on`,
    );
    this.one(selector).focus({ preventScroll: true });
    this.one(selector).click();
  }

  pick(row, col) {
    this.send(this.cell(row, col), "PointerEvent", "pointerdown", { pointerType: "mouse" });
    this.one(this.cell(row, col)).click();
  }

  /** Over the whole text, or else at that place. */
  type(selector, text, at) {
    const box = this.one(selector);
    box.focus({ preventScroll: true });
    if (at) box.setSelectionRange(...at);
    else box.select();
    this.send(selector, "InputEvent", "beforeinput");
    this.window.document.execCommand(text ? "insertText" : "delete", false, text);
  }

  paste(selector, text, html = "") {
    this.one(selector).focus({ preventScroll: true });
    const clipboardData = { getData: (type) => (type === "text/html" ? html : text) };
    if (this.send(selector, "Event", "paste", { clipboardData }))
      this.window.document.execCommand("insertText", false, text);
  }

  async write(editor, code) {
    this.one(`${editor} .cm-content`).focus({ preventScroll: true });
    await pause(50);
    this.send(`${editor} .cm-content`, "KeyboardEvent", "keydown", { key: "a", ctrlKey: true });
    this.paste(`${editor} .cm-content`, code);
    await pause(0);
  }

  /** By the page's own judge.js: the report, or the error. */
  async judge(options) {
    const { judge } = await this.window.eval('import(new URL("judge.js", location.href))');
    return judge(options).catch(({ code, message }) => ({ code, message }));
  }
}

function once(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

export function openTab(link, [width, height] = [1280, 680]) {
  const frame = Object.assign(document.createElement("iframe"), { src: `/page/${link}` });
  frame.style = `position: fixed; inset: 0; border: 0; width: ${width}px; height: ${height}px`;
  document.body.append(frame);
  frame.focus();
  return new Tab(frame).ready(link);
}
