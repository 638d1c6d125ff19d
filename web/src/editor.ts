// CodeMirror, which is loaded only to judge.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { SourceLanguage } from "./judge/report";

const setMarks = StateEffect.define<DecorationSet>();
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (value, { effects, changes }) =>
    effects.find((one) => one.is(setMarks))?.value ?? value.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view: EditorView;
  private readonly settings = new Compartment();

  constructor(
    parent: HTMLElement,
    private readonly onChange: (text: string) => void,
  ) {
    this.view = new EditorView({ parent });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts afresh, with nothing to undo. */
  open(doc: string): void {
    const extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      marks,
      this.settings.of([]),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) this.onChange(this.text);
      }),
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** It can be undone, as one step. What is alike at either end stays, with its marks. */
  replace(wanted: string): void {
    const [old, text] = [this.text, wanted.replace(/\r\n?/g, "\n")];
    const shorter = Math.min(old.length, text.length);
    let [from, kept] = [0, 0];
    while (from < shorter && old[from] === text[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.view.dispatch({
      changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
      annotations: isolateHistory.of("full"),
    });
  }

  configure(language: SourceLanguage, label: string): void {
    const effects = this.settings.reconfigure([
      language === "python" ? pythonLanguage : javascriptLanguage,
      placeholder(label),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    ]);
    this.view.dispatch({ effects });
  }

  mark(lines: readonly number[], kind: "suspect" | "running" | "fixed"): void {
    const { doc } = this.view.state;
    const mark = Decoration.line({ class: kind });
    const ranges = lines
      .filter((line) => line <= doc.lines)
      .map((line) => mark.range(doc.line(line).from));
    this.view.dispatch({ effects: setMarks.of(Decoration.set(ranges, true)) });
  }

  /** Only the editor scrolls, and the focus stays where it is. */
  reveal(line: number): void {
    const { state, scrollDOM } = this.view;
    const { top, bottom } = this.view.lineBlockAt(
      state.doc.line(Math.min(line, state.doc.lines)).from,
    );
    if (top < scrollDOM.scrollTop || bottom + 8 > scrollDOM.scrollTop + scrollDOM.clientHeight)
      scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({
      selection: { anchor: doc.line(Math.min(line, doc.lines)).from },
      scrollIntoView: true,
    });
    this.view.focus();
  }
}
