import { element, part } from "./dom";
import type { Editor } from "./editor";
import type { SourceLanguage } from "./judge/report";
import { languageOf, runsHere } from "./source-language";
import { lasting, onOtherTab } from "./storage";
import { type Phrase, say } from "./words";

/** An editor whose text is kept in this browser. Every tab shows the newest. */
export class CodeBox {
  readonly editor: Editor;
  /** Whether the browser took the last edit into its storage. */
  isKept = true;
  private readonly choice: HTMLSelectElement;
  private key = "";

  constructor(
    Kind: typeof Editor,
    ids: { editor: string; language: string },
    private readonly label: Phrase,
    onChange: () => void,
  ) {
    this.choice = element(ids.language, HTMLSelectElement);
    let isFollowing = false;
    this.editor = new Kind(part(ids.editor), (text) => {
      if (!isFollowing) this.isKept = lasting.set(this.key, text);
      // The editor takes no change while it tells of one.
      queueMicrotask(() => {
        this.recogniseLanguage();
        onChange();
      });
    });
    this.choice.addEventListener("change", () => {
      this.redraw();
    });
    onOtherTab(() => {
      const newest = lasting.get(this.key);
      if (newest === undefined || newest === this.text) return;
      isFollowing = true;
      this.editor.replace(newest);
      isFollowing = false;
    });
  }

  get text(): string {
    return this.editor.text;
  }

  get language(): SourceLanguage {
    return this.choice.value as SourceLanguage;
  }

  /** The name of its language, if a browser cannot run that. */
  get foreignLanguage(): string | undefined {
    const found = languageOf(this.text);
    return found && !runsHere(found) ? found : undefined;
  }

  /** `otherwise` is its text if none is kept under that key. */
  open(key: string, otherwise = ""): void {
    this.key = key;
    if (otherwise && lasting.get(key) === undefined) lasting.set(key, otherwise);
    this.editor.open(lasting.get(key) ?? "");
    this.recogniseLanguage();
    this.redraw();
  }

  redraw(): void {
    this.editor.configure(this.language, say(this.label));
  }

  private recogniseLanguage(): void {
    const found = languageOf(this.text);
    if (!found || !runsHere(found) || found === this.language) return;
    this.choice.value = found;
    this.redraw();
  }
}
