import type { Settings } from "./binding/types";
import { infoOf, labelOf } from "./catalog";
import { Dials, ruleDials, unusual } from "./dials";
import { element, hide, onPress, part } from "./dom";
import { decode, onFile } from "./files";
import { MOST_BOARD_BYTES, type Source } from "./link";
import { visit } from "./storage";
import { typeInto } from "./typing";
import { later, type Message, say, write } from "./words";
import type { Work } from "./work";

const LONGEST_TEXT_SHOWN = 100_000;
// A sample is often copied together with its answer.
const OUTPUT_BLOCK =
  /^\s*(예제\s*출력|출력\s*예[제시]|(sample|example)\s*output|output\s*(example|\d*\s*$))[^]*/im;
// A line of one or two numbers, perhaps after a heading, and then more.
const WHOLE_BOARD = /^\s*([^\d\s].*\n\s*)?\d+([ \t]+\d+)?[ \t\r]*\n\s*\S/;

const encode = (text: string) => new TextEncoder().encode(text);
const plain = (text: string) => text.replaceAll("\r", "").trim();

/** The visitor's own board: pasted, typed, or from a file. */
export class BoardForm {
  private readonly text = element("board-text", HTMLTextAreaElement);
  private readonly dials = new Dials(part("own-dials"), part("input-error"), "own-");
  private work: Work | undefined;
  /** A board that is too long for the box, and stands in for it until the visitor types. */
  private unshown: Uint8Array<ArrayBuffer> | undefined;
  /** Whether the box has text that is not yet a board. Nothing but the visitor replaces that. */
  private isDraft = false;
  private suggestion: Source | undefined;

  /** `onChoice` gets nothing for the board that is open already. */
  constructor(private readonly onChoice: (source?: Source) => void) {
    this.text.value = visit.get("draft") ?? "";
    this.isDraft = this.text.value !== "";
    onPress("find-best", () => {
      this.submit();
    });
    onPress("other-puzzle", () => {
      onChoice(this.suggestion);
    });
    this.text.addEventListener("beforeinput", () => {
      const { selectionStart, selectionEnd, value } = this.text;
      if (selectionEnd - selectionStart >= value.trimEnd().length) this.startAfresh();
    });
    this.text.addEventListener("input", () => {
      this.unshown = undefined;
      this.keepDraft(true);
    });
    part("own-dials").addEventListener("input", () => {
      this.keepDraft(this.isDraft);
    });
    this.text.addEventListener("paste", (event) => {
      this.paste(event);
    });
    onFile("open-file", "file", (file) => void this.read(file));
  }

  /** `isOwn` if it came from here. */
  describe(work: Work, isOwn: boolean): void {
    const rules = JSON.parse(visit.get(`draft.${work.source.puzzle}`) ?? "{}") as Settings;
    const keepsDraft = this.isDraft && !isOwn;
    this.work = work;
    this.offerRules(keepsDraft ? rules : work.source.settings);
    this.showError();
    if (keepsDraft) this.showDraft();
    else this.showText(work.board, false);
  }

  /** After a reload, a text that was refused is refused again, and so gets no answer beside it. */
  repeatRefusal(): void {
    if (this.isDraft && visit.get("refused") === this.text.value) this.submit();
  }

  /** `fitting` is the same text as another puzzle's board. */
  showRefusal(message: Message, fitting?: Source): void {
    visit.set("refused", this.text.value);
    this.showError(message, fitting);
  }

  private showError(message?: Message, fitting?: Source): void {
    this.suggestion = fitting;
    write(part("input-error"), message);
    const offer = write(
      part("other-puzzle"),
      fitting && (() => say("otherPuzzle", infoOf(fitting.puzzle).title)),
    );
    if (fitting) offer.hidden = false;
    else hide(offer, "find-best");
    if (message) part("input-error").scrollIntoView({ block: "nearest" });
  }

  private offerRules(settings: Settings): void {
    const puzzle = this.work?.source.puzzle;
    if (puzzle)
      this.dials.offer(ruleDials(infoOf(puzzle), settings, (name) => labelOf(puzzle, name)));
  }

  // A new text starts from the contest's rules, whatever the last board's were.
  private startAfresh(): void {
    if (!this.isDraft && Object.keys(this.work?.source.settings ?? {}).length > 0)
      this.offerRules({});
  }

  // A whole board takes the place of the one that the page put there. Anything else is inserted.
  private paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    const hasSelection = this.text.selectionStart < this.text.selectionEnd;
    if (pasted.length > LONGEST_TEXT_SHOWN) {
      event.preventDefault();
      void this.read(new Blob([pasted]));
    } else if (!this.isDraft && !hasSelection && WHOLE_BOARD.test(pasted)) {
      event.preventDefault();
      this.startAfresh();
      this.text.select();
      typeInto(this.text, pasted.replaceAll("\r\n", "\n"));
    }
  }

  private keepDraft(isDraft: boolean): void {
    const isOnShow = this.work && plain(this.text.value) === plain(decode(this.work.board));
    this.isDraft = isDraft && (this.unshown !== undefined || (this.text.value !== "" && !isOnShow));
    visit.set("draft", this.isDraft ? this.text.value : "");
    visit.set(
      `draft.${this.work?.source.puzzle ?? ""}`,
      JSON.stringify(this.isDraft ? this.dials.values : {}),
    );
    this.showDraft();
  }

  private showDraft(): void {
    part("unopened").hidden = !this.isDraft;
  }

  private showText(board: Uint8Array<ArrayBuffer>, isDraft: boolean): void {
    this.unshown = board.length > LONGEST_TEXT_SHOWN ? board : undefined;
    const text = this.unshown ? "" : decode(board);
    // Setting it would empty the undo history.
    if (plain(text) !== plain(this.text.value)) this.text.value = text;
    write(part("too-long"), this.unshown && later("tooLongToShow"));
    this.keepDraft(isDraft);
  }

  private submit(bytes = this.unshown): void {
    const values = this.dials.read();
    if (!values || !this.work) return;
    const { source, board } = this.work;
    const info = infoOf(source.puzzle);
    const settings = unusual(info, values);
    const isSameText = bytes ? bytes === board : plain(this.text.value) === plain(decode(board));
    const isSame = info.dials.every(
      ({ name, usual }) => values[name] === String(source.settings[name] ?? usual),
    );
    if (isSameText && isSame) this.onChoice();
    else
      this.onChoice({
        puzzle: source.puzzle,
        settings,
        board: bytes ?? encode(this.text.value.replace(OUTPUT_BLOCK, "")),
      });
  }

  private async read(file: Blob): Promise<void> {
    const isTooLarge = file.size > MOST_BOARD_BYTES;
    const buffer = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (!buffer) {
      this.showError(later(isTooLarge ? "tooLarge" : "unreadable"));
      return;
    }
    const board = new Uint8Array(buffer);
    this.startAfresh();
    this.showText(board, true);
    this.submit(OUTPUT_BLOCK.test(this.text.value) ? undefined : board);
  }
}
