import { action, block, enable, make } from "./dom";
import type { Editor } from "./editor";
import type { Report } from "./judge/report";
import { patched } from "./patch";
import { say } from "./words";

type Fix = NonNullable<Report["fix"]>;

/** A fix, which is shown only on request. It changes its own lines alone, and can be undone. */
export class FixView {
  private sourceOnShow: string | undefined;
  private applied: { before: string; after: string; lines: number[] } | undefined;

  constructor(private readonly editor: Editor) {}

  /** The lines that it has changed, until the visitor goes on editing. */
  get appliedLines(): number[] | undefined {
    return this.applied?.after === this.editor.text ? this.applied.lines : undefined;
  }

  /** `judged` is the text that it mends. */
  draw(fix: Fix, judged: string): HTMLElement[] {
    const lines = (sign: string, text: string) => (text ? text.replace(/^/gm, sign) : "");
    const edits = make(
      "div",
      { id: "fix" },
      ...fix.edits.map(({ before, after }) =>
        block(`${lines("- ", before)}\n${lines("+ ", after)}`),
      ),
      ...this.controls(fix, judged),
    );
    const toggle = action(say("showFix"), "show-fix", () => {
      this.sourceOnShow = edits.hidden ? fix.source : undefined;
      update();
    });
    const update = () => {
      edits.hidden = this.sourceOnShow !== fix.source;
      toggle.setAttribute("aria-expanded", String(!edits.hidden));
    };
    update();
    return [toggle, edits];
  }

  private controls(fix: Fix, judged: string): HTMLElement[] {
    const { editor, applied, appliedLines } = this;
    const patch = appliedLines ? undefined : patched(judged, editor.text, fix.edits);
    const apply = action(say("applyFix"), "apply-fix", () => {
      if (!patch) return;
      this.applied = { before: editor.text, after: patch.text, lines: patch.lines };
      editor.replace(patch.text);
      editor.reveal(patch.lines[0] ?? 1);
    });
    enable(apply, patch !== undefined);
    const undo = action(say("undo"), "undo-fix", () => {
      if (applied && appliedLines) editor.replace(applied.before);
    });
    enable(undo, appliedLines !== undefined);
    const status = appliedLines ? say("fixApplied") : patch ? "" : say("fixOutdated");
    return [
      make("div", { class: "buttons" }, apply, undo),
      make(
        "p",
        { id: "fix-status", role: "status", "data-mood": appliedLines ? "good" : "plain" },
        status,
      ),
    ];
  }
}
