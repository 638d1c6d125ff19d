import { clamp } from "./cells";
import { button, enable, input, make, onPress, part } from "./dom";
import type { View } from "./judge/messages";
import { rowsIn, spelled, type Value, type Variable, variablesAfter } from "./variables";
import { say } from "./words";

type Trace = NonNullable<View["trace"]>;

const KEYS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

// A list is one row, and has no number for that.
function drawn({ value, places }: Variable, isNew: boolean): HTMLElement {
  const grid = rowsIn(value);
  if (typeof value === "string" || value.length === 0) return make("code", {}, spelled(value));
  const rows = grid ?? [value];
  const isSet = (...at: number[]) =>
    isNew && places.some((place) => at.every((index, depth) => index === (place[depth] ?? index)));
  const cell = (item: Value, row: number, col: number) =>
    make("td", { class: (grid ? isSet(row, col) : isSet(col)) ? "now" : "" }, spelled(item));
  const width = Math.max(...rows.map(({ length }) => length));
  const ruler = Array.from({ length: width }, (_, col) => make("th", {}, String(col)));
  return make(
    "table",
    { class: grid ? "grid" : "list" },
    make("tr", {}, grid ? make("td") : "", ...ruler),
    ...rows.map((items, row) =>
      make(
        "tr",
        {},
        grid ? make("th", {}, String(row)) : "",
        ...items.map((item, col) => cell(item, row, col)),
      ),
    ),
  );
}

/** Steps through the failing run. */
export class Stepper {
  private readonly place = part("stepper");
  private readonly slider = input("trace-step");
  private trace: Trace | undefined;

  /** `onLine` gets the line that has just run, and nothing once the stepper is closed. */
  constructor(private readonly onLine: (line?: number) => void) {
    const jumps = { first: -Infinity, back: -1, next: 1, last: Infinity };
    for (const [name, jump] of Object.entries(jumps)) {
      onPress(`trace-${name}`, () => {
        this.move(jump);
      });
    }
    const leave = () => {
      this.close();
      document.getElementById("step-through")?.focus();
    };
    onPress("trace-close", leave);
    this.slider.addEventListener("input", () => {
      this.redraw();
    });
    this.place.addEventListener("keydown", (event) => {
      const jump = KEYS[event.key];
      if (event.key === "Escape") leave();
      if (!jump || event.altKey || event.target === part("variables")) return;
      event.preventDefault();
      this.move(jump);
    });
  }

  get isOpen(): boolean {
    return this.trace !== undefined;
  }

  open(trace: Trace): void {
    this.trace = trace;
    Object.assign(this.slider, { max: trace.steps.length, value: 1 });
    this.place.hidden = false;
    part("trace-cut").hidden = !trace.isCut;
    this.redraw();
    part("judge-controls").scrollIntoView({ block: "start" });
    button("trace-next").focus({ preventScroll: true });
  }

  close(): void {
    if (!this.trace) return;
    this.trace = undefined;
    this.place.hidden = true;
    this.onLine();
  }

  redraw(): void {
    const count = this.slider.valueAsNumber;
    const steps = this.trace?.steps.slice(0, count) ?? [];
    const step = steps.at(-1);
    if (!this.trace || !step) return;
    const total = this.trace.steps.length;
    for (const name of ["first", "back"]) enable(button(`trace-${name}`), count > 1);
    for (const name of ["next", "last"]) enable(button(`trace-${name}`), count < total);
    part("trace-status").textContent =
      say("traceStep", count, total, step.line) + (step.function ? ` · ${step.function}()` : "");
    part("variables").replaceChildren(
      ...variablesAfter(steps).flatMap(([name, variable]) => {
        const isNew = variable.setter === step;
        return [
          make("dt", { class: isNew ? "now" : "" }, name),
          make("dd", {}, drawn(variable, isNew)),
        ];
      }),
    );
    const printed = (part("printed").textContent = steps.map(({ output }) => output).join(""));
    part("printed-so-far").hidden = printed === "";
    this.onLine(step.line);
  }

  private move(jump: number): void {
    this.slider.valueAsNumber = clamp(this.slider.valueAsNumber + jump, 1, Number(this.slider.max));
    this.redraw();
  }
}
