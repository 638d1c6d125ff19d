import { CodeBox } from "./code-box";
import { element, hide, make, onPress, part } from "./dom";
import type { Editor } from "./editor";
import { ExamplesTable, rowsOf } from "./examples-table";
import { PageError } from "./failures";
import type { OwnProblem, Reading } from "./judge/report";
import * as kept from "./kept-problems";
import { loadJudge, messageOfJudge } from "./late-modules";
import { lasting, onOtherTab, visit } from "./storage";
import { textWithPowers, typeInto } from "./typing";
import { language, later, type Message, say, write } from "./words";

const MILLISECONDS_OF_QUIET = 400;

export interface ProblemListener {
  /** Another problem is on show. */
  open(): void;
  change(): void;
}

/** The visitor's own problem: its statement, what is understood of that, and a right solution. */
export class ProblemForm {
  readonly reference: CodeBox;
  id = visit.get("lastProblem") ?? lasting.get("lastProblem") ?? kept.newId();
  private readonly list = element("problems", HTMLSelectElement);
  private readonly statement = element("statement", HTMLTextAreaElement);
  private readonly limits = element("limits", HTMLTextAreaElement);
  private readonly examples = new ExamplesTable((examples) => {
    this.edit({ examples });
  });
  private problem: kept.KeptProblem = { statement: "" };
  private reading: Reading | undefined;
  private pending: { text: string; done: Promise<void> } | undefined;
  private timer = 0;

  constructor(
    Kind: typeof Editor,
    private readonly listener: ProblemListener,
  ) {
    const ids = { editor: "reference", language: "reference-language" };
    this.reference = new CodeBox(Kind, ids, "pasteReference", () => {
      this.keep();
    });
    this.offerProblems();
    this.statement.addEventListener("input", () => {
      this.problem.statement = this.statement.value;
      this.keep();
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.read(), MILLISECONDS_OF_QUIET);
    });
    this.statement.addEventListener("paste", (event) => {
      const text = event.clipboardData && textWithPowers(event.clipboardData);
      if (!text || text === event.clipboardData.getData("text/plain")) return;
      event.preventDefault();
      typeInto(this.statement, text);
    });
    this.limits.addEventListener("input", () => {
      const { value } = this.limits;
      this.edit({ limits: value === this.reading?.limits ? undefined : value });
    });
    onPress("drop-edits", () => {
      if (!confirm(say("confirmDrop"))) return;
      this.limits.select();
      typeInto(this.limits, this.reading?.limits ?? "");
      delete this.problem.edits;
      this.keep();
      this.showReading();
    });
    onOtherTab(() => {
      if (JSON.stringify(kept.load(this.id)) === JSON.stringify(this.problem)) this.showList();
      else this.load();
    });
    this.reference.open(`reference.${this.id}`);
    this.load();
  }

  /** It differs whenever a judging might. */
  get fingerprint(): string {
    return JSON.stringify([this.problem, this.reference.text]);
  }

  /** Throws PageError if it is not fit to judge by. */
  async request(): Promise<OwnProblem> {
    const { statement } = this.problem;
    if (statement.trim() === "") throw new PageError("noStatement");
    await this.read();
    const examples = this.edits.examples ? this.examples.read() : [];
    if (!examples) throw new PageError("badExample");
    const { text: source, language } = this.reference;
    return {
      statement,
      reference: source.trim() ? { language, source } : undefined,
      limits: this.edits.limits?.trim() ? this.edits.limits : undefined,
      examples: examples.length > 0 ? examples : undefined,
    };
  }

  /** Gives it a place in the list, even if it has only code so far. */
  keep(): void {
    const isKept = kept.save(this.id, this.problem) && this.reference.isKept;
    write(part("problem-error"), isKept ? undefined : later("notKept"));
    this.remember();
    this.listener.change();
  }

  redraw(): void {
    this.reference.redraw();
    this.load();
  }

  private get basis(): string {
    return JSON.stringify([this.reading?.parameters, this.reading?.examples]);
  }

  private get edits(): kept.Edits {
    const { edits } = this.problem;
    return edits?.basis === this.basis ? edits : {};
  }

  private edit(more: kept.Edits): void {
    this.problem.edits = { ...this.edits, basis: this.basis, ...more };
    this.keep();
    this.showStanding();
  }

  private offerProblems(): void {
    this.list.addEventListener("change", () => {
      this.open(this.list.value);
    });
    onPress("new-problem", () => {
      this.open(kept.newId());
      this.statement.focus();
    });
    onPress("fill-example", () => {
      this.open(kept.exampleId());
    });
    onPress("remove-problem", () => {
      if (!confirm(say("confirmRemove", kept.titleOf(this.problem) || say("untitled")))) return;
      kept.remove(this.id);
      this.open(kept.keptIds()[0] ?? kept.newId());
    });
  }

  private open(id: string): void {
    this.id = id;
    this.reading = this.pending = undefined;
    this.reference.open(`reference.${id}`);
    this.remember();
    this.load();
    this.listener.open();
  }

  private remember(): void {
    for (const shelf of [visit, lasting]) shelf.set("lastProblem", this.id);
    this.showList();
  }

  private load(): void {
    this.problem = kept.load(this.id);
    if (this.statement.value !== this.problem.statement)
      this.statement.value = this.problem.statement;
    this.showList();
    this.showReading();
    void this.read();
  }

  private showList(): void {
    const options = [...new Set([...kept.keptIds(), this.id])].map((id) =>
      make("option", { value: id }, kept.titleOf(kept.load(id)) || say("untitled")),
    );
    this.list.replaceChildren(...options);
    this.list.value = this.id;
  }

  // Each text is read once, and only the last one's reading is shown.
  private read(): Promise<void> {
    const { statement } = this.problem;
    const text = language() + statement;
    const show = (reading?: Reading, status?: Message, mood = "plain") => {
      if (this.pending?.text !== text) return;
      this.reading = reading;
      write(part("reading-status"), status).dataset.mood = mood;
      this.showReading();
    };
    const read = async () => {
      await Promise.resolve();
      show(undefined, later(statement.trim() ? "reading" : "readingHelp"));
      if (statement.trim() === "") return;
      try {
        const reading = await (await loadJudge()).readStatement(statement, language());
        show(reading, () => reading.warnings.join("\n"), "bad");
      } catch (error) {
        show(undefined, messageOfJudge(error), "bad");
        if (this.pending?.text === text) this.pending = undefined;
      }
    };
    if (this.pending?.text !== text) this.pending = { text, done: read() };
    return this.pending.done;
  }

  private showReading(): void {
    const { reading, edits } = this;
    part("understood").hidden = !reading;
    if (!reading) return;
    this.examples.show(reading.parameters, edits.examples ?? rowsOf(reading));
    this.limits.value = edits.limits ?? reading.limits;
    this.limits.rows = Math.min(this.limits.value.split("\n").length, 12);
    this.showStanding();
  }

  private showStanding(): void {
    const { limits, examples } = this.edits;
    const asRead = this.reading?.isWhole ? "limitsWhole" : "limitsInDoubt";
    write(part("limits-standing"), later(limits?.trim() ? "limitsEdited" : asRead));
    if (limits !== undefined || examples) part("drop-edits").hidden = false;
    else hide(part("drop-edits"), "add-example");
  }
}
