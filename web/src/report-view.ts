import { make, part } from "./dom";
import type { Engine } from "./engine";
import type { View } from "./judge/messages";
import type { Check, Report } from "./judge/report";
import { language, type Phrase, say } from "./words";

const LONGEST_TEXT = 3000;
const MOST_SUSPECTS = 3;
const MARKS = { kept: "✓", broken: "✗" };

export interface Actions {
  solve(input: string): void;
  goTo(line: number): void;
  apply(source: string): void;
}

type Child = Node | string;

const paragraph = (text: string) => make("p", {}, text);
const block = (text: string) =>
  make(
    "pre",
    { tabindex: 0 },
    text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}\n…` : text,
  );
const section = (title: Phrase, ...children: Child[]): Child[] =>
  children.length > 0 ? [make("h3", {}, say(title)), ...children] : [];

function action(label: string, onPress: () => void, id?: string): HTMLElement {
  const control = make("button", { type: "button", ...(id && { id }) }, label);
  control.addEventListener("click", onPress);
  return control;
}

function checklist(checks: readonly Check[]): Child[] {
  const items = (result: keyof typeof MARKS) =>
    checks
      .filter((check) => check.result === result)
      .map(({ text }) => {
        const [sentence = "", ...drawing] = text.split("\n");
        const mark = make("b", { role: "img", "aria-label": say(result) }, MARKS[result]);
        return make(
          "li",
          { class: result },
          mark,
          make("div", {}, sentence, drawing.length > 0 ? block(drawing.join("\n")) : ""),
        );
      });
  const known = [...items("broken"), ...items("kept")];
  const unknown = checks.length - known.length;
  if (known.length === 0) return [];
  return [
    make("ul", { id: "checks" }, ...known),
    unknown > 0 ? make("p", { class: "quiet" }, say("unknown", unknown)) : "",
  ];
}

/** A judge's report, in the language of the moment. */
export class ReportView {
  private readonly place = part("report");
  private readonly picture = make("img", { id: "failing-board" });
  private pictured = "";
  private fixOnShow: string | undefined;

  constructor(
    private readonly rules: Engine,
    private readonly actions: Actions,
  ) {}

  /** Where there is a fix, the other lines are beside the point. */
  static suspectsOf({ suspects, fix }: Report): Report["suspects"] {
    return suspects.slice(0, fix?.edits.length ?? MOST_SUSPECTS);
  }

  show(view: View | undefined, puzzle: string): void {
    const focused = this.place.contains(document.activeElement) ? document.activeElement?.id : "";
    if (!view) {
      this.place.replaceChildren(make("p", { class: "quiet" }, say("judgeHelp")));
      return;
    }
    const { report, title, tested, ending, findings } = view[language()];
    const isAccepted = report.verdict === "accepted";
    this.place.replaceChildren(
      make("h2", { id: "verdict", class: isAccepted ? "kept" : "broken" }, title),
      report.cases > 0
        ? make(
            "p",
            { class: "quiet" },
            say("passed", report.passed, report.cases, report.max_seconds.toFixed(2)),
            ` ${tested ?? ""}`,
          )
        : "",
      ...(report.warnings ?? []).map(paragraph),
      report.compiler_messages ? block(report.compiler_messages) : "",
      ...this.failingCase(report, ending, puzzle),
      ...section("rules", ...checklist(report.checks)),
      ...section("mistake", ...report.diagnosis.map(({ text }) => paragraph(text))),
      ...section("whereToLook", ...this.suspects(report), ...this.fix(report)),
      ...section("observations", ...findings.map(paragraph)),
    );
    if (focused) document.getElementById(focused)?.focus();
  }

  private failingCase(
    { counterexample: example }: Report,
    ending: string,
    puzzle: string,
  ): Child[] {
    if (!example) return [];
    void this.draw(puzzle, example.input);
    const field = (name: Phrase, text: string) =>
      make("div", {}, make("h4", {}, say(name)), block(text));
    return section(
      "failingCase",
      make(
        "div",
        { class: "fields" },
        field("input", example.input),
        field("rightAnswer", example.expected),
        field("yourOutput", example.actual || say("nothing")),
      ),
      ending ? block(example.stderr ?? ending) : "",
      this.picture,
      action(
        say("openInSolve"),
        () => {
          this.actions.solve(example.input);
        },
        "open-in-solve",
      ),
    );
  }

  private async draw(puzzle: string, board: string): Promise<void> {
    const key = (this.pictured = `${language()} ${puzzle} ${board}`);
    if (this.picture.dataset.key === key) return;
    this.picture.hidden = true;
    const problem = { puzzle, board, language: language() };
    const svg = await this.rules
      .call("solve", problem)
      .then((best) => this.rules.call("picture", problem, best))
      .catch(() => undefined);
    if (key !== this.pictured || !svg) return;
    this.picture.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    Object.assign(this.picture, { alt: say("bestPlay"), hidden: false });
    this.picture.dataset.key = key;
  }

  private suspects(report: Report): Child[] {
    return ReportView.suspectsOf(report).map(({ line, text }) =>
      make(
        "p",
        { class: "suspect-line" },
        action(say("line", line), () => {
          this.actions.goTo(line);
        }),
        text,
      ),
    );
  }

  private fix({ fix }: Report): Child[] {
    if (!fix) return [];
    const lines = (sign: string, text: string) => (text ? text.replace(/^/gm, sign) : "");
    const edits = make(
      "div",
      { id: "fix" },
      ...fix.edits.map(({ before, after }) =>
        block(`${lines("- ", before)}\n${lines("+ ", after)}`),
      ),
      action(
        say("applyFix"),
        () => {
          this.actions.apply(fix.source);
        },
        "apply-fix",
      ),
    );
    const toggle = action(
      say("showFix"),
      () => {
        this.fixOnShow = edits.hidden ? fix.source : undefined;
        update();
      },
      "show-fix",
    );
    const update = () => {
      edits.hidden = this.fixOnShow !== fix.source;
      toggle.setAttribute("aria-expanded", String(!edits.hidden));
    };
    update();
    return [toggle, edits];
  }
}
