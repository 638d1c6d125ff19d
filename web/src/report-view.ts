import { action, block, enable, make, part } from "./dom";
import type { Editor } from "./editor";
import type { Engine } from "./engine";
import { withoutFlags } from "./failures";
import { FixView } from "./fix-view";
import type { View, Wording } from "./judge/messages";
import type { Check, Report } from "./judge/report";
import { language, type Phrase, say } from "./words";

const MOST_SUSPECTS = 3;
const MARKS = { kept: "✓", broken: "✗" };
// These go on to say what a flag of the program would do.
const FINDINGS_WITH_ADVICE = ["not-at-the-limits", "cut-short"];

export interface Judged {
  source: string;
  /** Stands for the problem as it then was, if it is the visitor's own. */
  problem?: string;
  /** The seconds that the study had. */
  study: number;
  view: View;
}

/** How things stand beside a report. */
export interface Standing {
  puzzle: string | undefined;
  /** Whether the code and the problem are still those that were judged. */
  isCurrent: boolean;
  isRunning: boolean;
}

export interface Actions {
  solve(input: string): void;
  stepThrough(): void;
  keepLooking(): void;
}

type Child = Node | string;

const paragraph = (text: string) => make("p", {}, text);
const quiet = (text: string) => make("p", { class: "quiet" }, text);
const section = (title: Phrase, ...children: Child[]): Child[] =>
  children.length > 0 ? [make("h3", {}, say(title)), ...children] : [];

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
    unknown > 0 ? quiet(say("unknown", unknown)) : "",
  ];
}

function heading({ report, title, tested, doubt }: Wording): Child[] {
  const { verdict, disagreement, cases, passed, max_seconds, warnings = [] } = report;
  const isGood = verdict === "accepted" && !disagreement;
  return [
    make("h2", { id: "verdict", class: isGood ? "kept" : "broken" }, title),
    cases > 0 ? quiet(`${say("passed", passed, cases, max_seconds.toFixed(2))} ${tested}`) : "",
    ...warnings.map((text) => paragraph(withoutFlags(text) || text)),
    report.compiler_messages ? block(report.compiler_messages) : "",
    doubt ? paragraph(doubt) : "",
    disagreement ? make("ul", {}, ...disagreement.unchecked.map((one) => make("li", {}, one))) : "",
  ];
}

/** A judge's report, in the language of the moment. */
export class ReportView {
  readonly fix: FixView;
  private readonly place = part("report");
  private readonly picture = make("img", { id: "failing-board" });
  private pictured = "";

  constructor(
    private readonly rules: Engine,
    private readonly editor: Editor,
    private readonly actions: Actions,
  ) {
    this.fix = new FixView(editor);
  }

  /** Where there is a fix, the other lines are beside the point. */
  static suspectsOf({ suspects, fix }: Report): Report["suspects"] {
    return suspects.slice(0, fix?.edits.length ?? MOST_SUSPECTS);
  }

  show(judged: Judged | undefined, standing: Standing): void {
    const focused = this.place.contains(document.activeElement) ? document.activeElement?.id : "";
    this.place.classList.toggle("stale", judged !== undefined && !standing.isCurrent);
    const help = quiet(say(standing.puzzle ? "judgeHelp" : "ownHelp"));
    this.place.replaceChildren(...(judged ? this.parts(judged, standing) : [help]));
    if (focused) (document.getElementById(focused) ?? part("run")).focus({ preventScroll: true });
  }

  private parts(judged: Judged, standing: Standing): Child[] {
    const { view, source } = judged;
    const wording = view[language()];
    const { report, conditions, keySteps } = wording;
    const findings = wording.findings
      .filter(({ id }) => id !== "cut-short" || !view.wasCutShort)
      .map(({ id, text }) => (FINDINGS_WITH_ADVICE.includes(id) ? withoutFlags(text) : text));
    const lines = source.split("\n");
    const steps = report.fix
      ? []
      : keySteps.map(({ line, text }, at) =>
          this.atLine(
            `key-step-${at}`,
            line,
            make("code", {}, lines[line - 1]?.trim() ?? ""),
            quiet(text),
          ),
        );
    const suspects = ReportView.suspectsOf(report).map(({ line, text }, at) =>
      this.atLine(`suspect-${at}`, line, text),
    );
    return [
      ...heading(wording),
      ...this.failingCase(wording, standing.puzzle),
      ...this.offers(judged, standing),
      ...section("rules", ...checklist(report.checks)),
      ...section("mistake", ...report.diagnosis.map(({ text }) => paragraph(text))),
      ...section("whenItFails", ...conditions.map(paragraph)),
      ...section("keySteps", ...steps),
      ...section(
        "whereToLook",
        ...suspects,
        ...(report.fix ? this.fix.draw(report.fix, source) : []),
      ),
      ...section("observations", ...findings.map(paragraph)),
    ];
  }

  private offers({ view, study }: Judged, { isCurrent, isRunning }: Standing): Child[] {
    const offer = (phrase: Phrase, id: string, act: () => void, isReady: boolean) => {
      const control = action(say(phrase), id, () => {
        if (isReady) act();
      });
      enable(control, isReady);
      return control;
    };
    const { actions } = this;
    const stepping = offer(
      "stepThrough",
      "step-through",
      () => {
        actions.stepThrough();
      },
      isCurrent,
    );
    const more = offer(
      "keepLooking",
      "keep-looking",
      () => {
        actions.keepLooking();
      },
      isCurrent && !isRunning,
    );
    const isUnfinished = (view.wasCutShort || view.wasStopped) && !view.en.report.fix;
    const why = view.wasStopped ? say("studyStopped") : say("timeRanOut", study);
    return [
      view.trace ? stepping : "",
      isUnfinished ? make("div", { id: "unfinished", class: "buttons" }, paragraph(why), more) : "",
    ];
  }

  private failingCase({ report, ending }: Wording, puzzle: string | undefined): Child[] {
    const example = report.counterexample ?? report.disagreement;
    if (!example) return [];
    const { call, input, expected, actual, stderr } = example;
    const field = (name: Phrase, text: string) =>
      make("div", {}, make("h4", {}, say(name)), block(text));
    const fields = make(
      "div",
      { class: "fields" },
      field(call ? "call" : "input", call ?? input),
      field("rightAnswer", expected),
      field(call ? "returned" : "yourOutput", actual || say("nothing")),
    );
    const said = ending ? block(stderr ?? ending) : call && stderr ? field("printed", stderr) : "";
    if (!puzzle) return section("failingCase", fields, said);
    void this.draw(puzzle, input);
    const solve = action(say("openInSolve"), "open-in-solve", () => {
      this.actions.solve(input);
    });
    return section("failingCase", fields, said, this.picture, solve);
  }

  private atLine(id: string, line: number, ...what: Child[]): Child {
    const goTo = action(say("line", line), id, () => {
      this.editor.goTo(line);
    });
    return make("div", { class: "suspect-line" }, goTo, make("div", {}, ...what));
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
}
