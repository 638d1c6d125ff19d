import { lastFragmentOf, OWN_PROBLEM, record, setFragment, takeFragment } from "./address";
import { BoardForm } from "./board-form";
import { catalog, infoOf, loadCatalog } from "./catalog";
import { Dealer, usualBoardOf } from "./dealer";
import { button, hide, make, onPress, part } from "./dom";
import { messageOf, PageError } from "./failures";
import { JudgeMode } from "./judge-mode";
import { fromFragment, type Link, type Source } from "./link";
import { PlayMode } from "./play-mode";
import { offerPreferences } from "./preferences";
import { showRules } from "./rules-view";
import { isInView, keepFocusClearOfDock } from "./scrolling";
import { offerSharing } from "./sharing";
import { SolveMode } from "./solve-mode";
import { Stage } from "./stage";
import { later, say, write } from "./words";
import { type Mode, Work } from "./work";

const stage = new Stage(() => {
  const { mode } = stage.work;
  if (!isOwnProblem() && mode !== "judge") modes[mode].retime();
});
const modes = {
  play: new PlayMode(stage),
  solve: new SolveMode(stage),
  judge: new JudgeMode(stage.rules, (source) => {
    stage.enqueue(() => open({ source, mode: "solve" }));
  }),
};
const dealer = new Dealer((source) => {
  stage.enqueue(() =>
    open({ source, mode: stage.work.mode }).then(reveal, (error: unknown) => {
      dealer.showError(messageOf(error));
    }),
  );
});
const form = new BoardForm((source) => {
  stage.enqueue(async () => {
    try {
      if (source) await open({ source, mode: "solve" }, { isOwn: true });
      else form.describe(stage.work, true);
      if (!source) await enter("solve", true);
      reveal();
    } catch (error) {
      stage.hideAnswer();
      form.showRefusal(messageOf(error), source && (await asAnotherPuzzle(source)));
    }
  });
});

const isOwnProblem = () => document.body.dataset.mode === "own";

// In one column the board is far from the forms, so the focus comes along.
function reveal(): void {
  part("stage").scrollIntoView({ block: "nearest" });
  if (document.activeElement && isInView(document.activeElement)) return;
  if (stage.work.mode === "play") stage.board.focus();
  else button("next").focus({ preventScroll: true });
}

async function asAnotherPuzzle({ puzzle: own, board }: Source): Promise<Source | undefined> {
  for (const { name: puzzle } of catalog()) {
    if (puzzle === own || !board) continue;
    const position = await stage.rules.call("position", { puzzle, board }).catch(() => undefined);
    if (position) return { puzzle, board, settings: {} };
  }
  return undefined;
}

async function enter(chosen: Mode, isNewEntry: boolean): Promise<void> {
  const { work } = stage;
  const { isJudged } = infoOf(work.source.puzzle);
  const mode = (work.mode = chosen === "judge" && !isJudged ? "play" : chosen);
  record(work, isNewEntry);
  document.body.dataset.mode = mode;
  button("mode-judge").hidden = !isJudged;
  for (const one of ["play", "solve", "judge"] as const) {
    button(`mode-${one}`).setAttribute("aria-pressed", String(one === mode));
    if (one === mode) part(`${one}-controls`).hidden = false;
    else hide(part(`${one}-controls`), `mode-${mode}`);
  }
  describe();
  if (mode === "judge") stage.abandonSearch();
  await (mode === "judge" ? modes.judge.enter(work.source.puzzle) : modes[mode].enter());
}

async function enterOwnProblem(isNewEntry: boolean): Promise<void> {
  stage.abandonSearch();
  setFragment(OWN_PROBLEM, isNewEntry);
  document.body.dataset.mode = "own";
  part("judge-controls").hidden = false;
  describe();
  await modes.judge.enter();
}

function describe(): void {
  const { puzzle, settings } = stage.work.source;
  for (const name of ["own", ...catalog().map((one) => one.name)])
    button(`tab-${name}`).setAttribute(
      "aria-pressed",
      String(name === (isOwnProblem() ? "own" : puzzle)),
    );
  showRules(infoOf(puzzle), settings);
  if (!isOwnProblem()) return;
  document.title = `${(part("title").textContent = say("ownProblem"))} · gridmax`;
  part("summary").textContent = say("ownSummary");
}

/** Throws, and changes nothing, if the board or a move is refused. */
async function open(link: Link, { isNewEntry = true, isOwn = false } = {}): Promise<void> {
  const work = await Work.from(link, stage.rules);
  if (stage.isOpen && stage.work.fields === work.fields && !link.moves && isOwn)
    work.moves = stage.work.moves;
  await stage.open(work);
  dealer.describe(work.source);
  form.describe(work, isOwn);
  await enter(work.mode, isNewEntry);
}

async function turnTo(puzzle: string): Promise<void> {
  const { source, mode } = stage.work;
  if (puzzle === source.puzzle) {
    if (isOwnProblem()) await enter(mode, true);
    return;
  }
  const left = lastFragmentOf(puzzle);
  await open({ ...(left ? await fromFragment(left) : { source: usualBoardOf(puzzle) }), mode });
}

async function followAddress(): Promise<void> {
  const fragment = takeFragment();
  let failure: unknown;
  try {
    if (fragment && fragment !== OWN_PROBLEM) {
      const link = await fromFragment(fragment).catch(() => {
        throw new PageError("badLink");
      });
      await open(link, { isNewEntry: false });
    }
  } catch (error) {
    failure = error;
  }
  const first = catalog()[0];
  if (!stage.isOpen && first)
    await open({ source: usualBoardOf(first.name) }, { isNewEntry: false });
  if (fragment === OWN_PROBLEM) await enterOwnProblem(false);
  else if (isOwnProblem()) await enter(stage.work.mode, false);
  if (failure) stage.tell(messageOf(failure), "bad");
}

async function start(): Promise<void> {
  if (stage.isOpen) return;
  await loadCatalog(stage.rules).catch((error: unknown) => {
    part("retry").hidden = false;
    throw error;
  });
  hide(part("retry"), "mode-play");
  part("tabs").append(
    write(make("button", { id: "tab-own", type: "button" }), later("ownProblem")),
  );
  onPress("tab-own", () => {
    stage.enqueue(() => enterOwnProblem(true));
  });
  for (const { name } of catalog()) {
    part("tabs").append(
      write(make("button", { id: `tab-${name}`, type: "button" }), () => infoOf(name).title),
    );
    onPress(`tab-${name}`, () => {
      stage.enqueue(() => turnTo(name));
    });
  }
  await followAddress();
  if (stage.work.mode === "solve") form.repeatRefusal();
}

offerPreferences(() => {
  stage.enqueue(() => {
    describe();
    stage.board.draw();
    modes.judge.redraw();
  });
});
offerSharing(stage);
keepFocusClearOfDock();
for (const [id, chosen] of [
  ["mode-play", "play"],
  ["mode-solve", "solve"],
  ["mode-judge", "judge"],
  ["show-best", "solve"],
] as const) {
  onPress(id, () => {
    stage.enqueue(async () => {
      if (id === "show-best") stage.work.step = 0;
      await enter(chosen, chosen !== stage.work.mode);
      if (id === "show-best") button("next").focus();
    });
  });
}
onPress("retry", () => {
  stage.enqueue(start);
});
addEventListener("popstate", () => {
  stage.enqueue(followAddress);
});
stage.enqueue(start);
