import { CodeBox } from "./code-box";
import { button, element, enable, hide, onPress, part } from "./dom";
import type { Editor } from "./editor";
import type { Engine } from "./engine";
import { decode, onFile } from "./files";
import type { View } from "./judge/messages";
import { loadEditor, loadJudge, messageOfJudge } from "./late-modules";
import type { Source } from "./link";
import { ProblemForm } from "./problem-form";
import { type Judged, ReportView } from "./report-view";
import { runsThere } from "./source-language";
import { Stepper } from "./stepper";
import { visit } from "./storage";
import { language, later, type Message, write } from "./words";

const MOST_SOURCE_BYTES = 1_000_000;
const SECONDS_OF_STUDY = 20;
const TIMES_AS_LONG = 3;

function tell(message?: Message, mood: "plain" | "bad" = "plain"): void {
  write(part("judge-status"), message).dataset.mood = mood;
}

function findingsIn({ en: { report, conditions, keySteps } }: View): number {
  if (report.fix) return Infinity;
  const decided = report.checks.filter(({ result }) => result === "kept" || result === "broken");
  return [report.suspects, report.diagnosis, decided, conditions, keySteps].flat().length;
}

function abortOf({ signal }: AbortController): Promise<undefined> {
  return new Promise((resolve) => {
    signal.addEventListener("abort", () => {
      resolve(undefined);
    });
  });
}

/** The visitor's own solution. It is kept in this browser, and never goes into the address. */
class Workbench {
  private readonly bar = element("judge-bar", HTMLProgressElement);
  private readonly code: CodeBox;
  private readonly report: ReportView;
  private readonly stepper = new Stepper((line) => {
    this.markLines(line);
  });
  private form: ProblemForm | undefined;
  /** Nothing while the problem is the visitor's own. */
  private puzzle: string | undefined;
  /** The puzzle, or the id of that problem. */
  private subject = "";
  private judged: Judged | undefined;
  private running: AbortController | undefined;

  constructor(
    private readonly Kind: typeof Editor,
    rules: Engine,
    onSolve: (source: Source) => void,
  ) {
    const ids = { editor: "editor", language: "source-language" };
    this.code = new CodeBox(Kind, ids, "pasteSource", () => {
      if (this.ownProblem) this.ownProblem.keep();
      else this.showChange();
    });
    this.report = new ReportView(rules, this.code.editor, {
      solve: (input) => {
        onSolve({ puzzle: this.subject, settings: {}, board: new TextEncoder().encode(input) });
      },
      stepThrough: () => {
        if (this.judged?.view.trace) this.stepper.open(this.judged.view.trace);
      },
      keepLooking: () => void this.run(this.judged),
    });
    onPress("run", () => void this.run());
    onPress("stop-judging", () => this.running?.abort());
    onFile("open-source", "source-file", (file) => void this.read(file));
  }

  open(puzzle: string | undefined): void {
    // Code that was pasted under the wrong puzzle's tab comes along.
    const carried = this.puzzle && puzzle ? this.code.text : "";
    this.puzzle = puzzle;
    const subject = puzzle ?? (this.form ??= this.newForm()).id;
    if (subject === this.subject) return;
    this.running?.abort();
    this.running = undefined;
    this.subject = subject;
    this.stepper.close();
    this.code.open(`code.${subject}`, carried);
    this.judged = JSON.parse(visit.get(`judged.${subject}`) ?? "null") as Judged | undefined;
    this.showChange();
  }

  redraw(): void {
    this.code.redraw();
    this.form?.redraw();
    this.showReport();
  }

  private newForm(): ProblemForm {
    return new ProblemForm(this.Kind, {
      open: () => {
        this.open(undefined);
      },
      change: () => {
        this.showChange();
      },
    });
  }

  private get ownProblem(): ProblemForm | undefined {
    return this.puzzle ? undefined : this.form;
  }

  private get isCurrent(): boolean {
    const { judged } = this;
    return judged?.source === this.code.text && judged.problem === this.ownProblem?.fingerprint;
  }

  private get foreignCode(): Message | undefined {
    const name = this.code.foreignLanguage ?? this.ownProblem?.reference.foreignLanguage;
    const problem = this.puzzle ?? "--statement FILE --reference FILE";
    if (name === undefined) return undefined;
    return later(runsThere(name, !this.puzzle) ? "foreign" : "unjudged", name, problem);
  }

  private showChange(): void {
    const isStale = this.judged && !this.isCurrent;
    const trouble = this.code.isKept ? this.foreignCode : later("notKept");
    if (isStale) this.stepper.close();
    if (trouble) tell(trouble, "bad");
    else if (!this.running) tell(isStale ? later("changed") : undefined);
    this.showReport();
  }

  private showReport(): void {
    const { puzzle, isCurrent, running } = this;
    enable(button("run"), !running);
    if (running) part("judging").hidden = false;
    else hide(part("judging"), "run");
    this.report.show(this.judged, { puzzle, isCurrent, isRunning: running !== undefined });
    if (this.stepper.isOpen) this.stepper.redraw();
    else this.markLines();
  }

  private markLines(running?: number): void {
    const { editor } = this.code;
    const fixed = this.report.fix.appliedLines;
    const report = this.isCurrent ? this.judged?.view.en.report : undefined;
    if (running) editor.reveal(running);
    if (running) editor.mark([running], "running");
    else if (fixed) editor.mark(fixed, "fixed");
    else
      editor.mark(report ? ReportView.suspectsOf(report).map(({ line }) => line) : [], "suspect");
  }

  private async read(file: File): Promise<void> {
    const buffer =
      file.size > MOST_SOURCE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (buffer) this.code.editor.replace(decode(new Uint8Array(buffer)));
    else tell(later(file.size > MOST_SOURCE_BYTES ? "tooLarge" : "unreadable"), "bad");
  }

  private keep(judged: Judged | undefined): void {
    // The view has the trace once, which is enough.
    for (const lang of ["en", "ko"] as const) delete judged?.view[lang].report.trace;
    visit.set(`judged.${this.subject}`, JSON.stringify((this.judged = judged) ?? null));
    this.showReport();
  }

  /** With `earlier`, it goes on from that report, which stays on show. */
  private async run(earlier?: Judged): Promise<void> {
    const refusal = this.code.text.trim() === "" ? later("noSource") : this.foreignCode;
    if (refusal) {
      tell(refusal, "bad");
      return;
    }
    const running = (this.running = new AbortController());
    this.stepper.close();
    this.keep(earlier);
    this.bar.removeAttribute("value");
    tell(later("loading"));
    const judging = this.judge(running, earlier);
    // Once there is a verdict, what else is known is worth the moment that it takes.
    const stopped = abortOf(running).then(() => (this.judged ? judging : undefined));
    const trouble = await Promise.race([stopped, judging]).then(() => undefined, messageOfJudge);
    if (running !== this.running) return;
    this.running = undefined;
    this.showChange();
    if (running.signal.aborted) tell(later("judgingStopped"));
    else if (trouble) tell(trouble, "bad");
  }

  private async judge(running: AbortController, earlier: Judged | undefined): Promise<void> {
    const { puzzle, ownProblem } = this;
    const { text: source, language: sourceLanguage } = this.code;
    const study = earlier ? earlier.study * TIMES_AS_LONG : SECONDS_OF_STUDY;
    const problem = ownProblem?.fingerprint;
    const ready = Promise.all([ownProblem?.request(), loadJudge()]);
    const [asked = { puzzle }, judging] = (await Promise.race([ready, abortOf(running)])) ?? [];
    if (!judging) return;
    let last: View | undefined;
    const show = () => {
      if (!last || running !== this.running) return;
      // A round that was stopped may not yet have come as far as the one before it.
      const isBehind = earlier && last.wasStopped && findingsIn(last) <= findingsIn(earlier.view);
      if (!isBehind) this.keep({ source, problem, study, view: last });
    };
    await judging.judge({
      ...asked,
      source,
      language: sourceLanguage,
      lang: language(),
      study,
      trace: true,
      goesOn: earlier !== undefined,
      signal: running.signal,
      onProgress: ({ done, total }) => {
        if (running !== this.running) return;
        tell(later(this.judged ? "studying" : "testing"));
        if (total > 0) this.bar.value = done / total;
        else this.bar.removeAttribute("value");
      },
      onView: (view) => {
        last = view;
        if (!earlier) show();
      },
    });
    show();
  }
}

/** Judges a solution to a puzzle, or to the visitor's own problem. */
export class JudgeMode {
  private workbench: Workbench | undefined;

  constructor(
    private readonly rules: Engine,
    private readonly onSolve: (source: Source) => void,
  ) {}

  /** With no puzzle, the problem is the visitor's own. */
  async enter(puzzle?: string): Promise<void> {
    try {
      this.workbench ??= new Workbench((await loadEditor()).Editor, this.rules, this.onSolve);
      this.workbench.open(puzzle);
      // Until now, a press would have done nothing, and typing would have been lost.
      part("judge-buttons").inert = false;
      if (!puzzle) part("problem").inert = false;
    } catch (error) {
      tell(messageOfJudge(error), "bad");
    }
  }

  redraw(): void {
    this.workbench?.redraw();
  }
}
