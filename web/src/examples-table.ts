import { make, onPress, part } from "./dom";
import type { Reading } from "./judge/report";
import { say } from "./words";

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** A row for each: the value of each parameter, or else the whole input; and then the answer. */
export function rowsOf({ parameters, examples }: Reading): string[][] {
  return examples.map(({ input, expected }) => [
    ...(parameters ? input.trimEnd().split("\n") : [input.trimEnd()]),
    expected.trimEnd(),
  ]);
}

/** A problem's examples, which can be edited. */
export class ExamplesTable {
  private readonly place = part("examples");
  private parameters: string[] | undefined;
  private boxes: HTMLTextAreaElement[][] = [];

  constructor(private readonly onEdit: (rows: string[][]) => void) {
    this.place.addEventListener("input", () => {
      onEdit(this.rows);
    });
    onPress("add-example", () => {
      this.show(this.parameters, [...this.rows, []]);
      this.boxes.at(-1)?.[0]?.focus();
    });
  }

  show(parameters: string[] | undefined, rows: string[][]): void {
    this.parameters = parameters;
    const names = [...(parameters ?? [say("input")]), say("rightAnswer")];
    this.boxes = rows.map((row, at) =>
      names.map((name, column) => {
        const text = row[column] ?? "";
        const label = `${say("sample", at + 1)}: ${name}`;
        const lines = parameters ? 1 + Math.floor(text.length / 30) : text.split("\n").length;
        return make(
          "textarea",
          { rows: Math.min(lines, 5), spellcheck: "false", "aria-label": label },
          text,
        );
      }),
    );
    this.place.replaceChildren(
      make("tr", {}, ...names.map((name) => make("th", {}, name)), make("td")),
      ...this.boxes.map((row, at) =>
        make("tr", {}, ...[...row, this.remover(at)].map((one) => make("td", {}, one))),
      ),
    );
  }

  /** Those that are filled in. Nothing if a value is no JSON, and that one gets the focus. */
  read(): Reading["examples"] | undefined {
    const filled = this.boxes.filter((row) => row.some(({ value }) => value.trim()));
    const bad = this.parameters && filled.flat().find(({ value }) => !isJson(value));
    for (const box of this.boxes.flat()) box.setAttribute("aria-invalid", String(box === bad));
    bad?.focus();
    if (bad) return undefined;
    return filled.map((row) => {
      const texts = row.map(({ value }) => (this.parameters ? value.replaceAll("\n", " ") : value));
      return { expected: texts.pop() ?? "", input: `${texts.join("\n").trimEnd()}\n` };
    });
  }

  private get rows(): string[][] {
    return this.boxes.map((row) => row.map(({ value }) => value));
  }

  private remover(at: number): HTMLElement {
    const control = make(
      "button",
      { type: "button", "aria-label": say("removeExample", at + 1) },
      "×",
    );
    control.addEventListener("click", ({ detail }) => {
      if (detail > 1) return;
      this.show(this.parameters, this.rows.toSpliced(at, 1));
      this.onEdit(this.rows);
      part("add-example").focus();
    });
    return control;
  }
}
