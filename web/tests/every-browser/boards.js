import { eventually, openTab, pause, PHONE, same, setHost } from "./tab.js";

const GARAGE = "#v=1&puzzle=garage&seed=3&size=5x5";
const SAMEGAME = "#v=1&puzzle=samegame&seed=2&size=15x15";
const SAMPLE = "2\n1 1\n2 2\n1 1\n3 3\n4 4\n1 2\n";

async function playOut(tab) {
  const board = () => tab.text("#move-list");
  while (!tab.isShown("#show-best")) {
    const before = board();
    for (const { dataset } of tab.all("#board [data-row]")) {
      tab.pick(dataset.row, dataset.col);
      await pause(30);
      if (board() !== before) break;
    }
  }
}

export default {
  async "a restored play is shown as it is, and a picture starts no search"() {
    let tab = await openTab(SAMEGAME);
    tab.type("#seconds", "3600");
    await tab.press("#mode-solve");
    await tab.until("#progress-text", /^\d\.\d s · best -?\d/);
    await tab.press("#stop");
    await tab.until("#status", /^Move 1 of/);
    for (let step = 0; step < 3; step++) await tab.press("#next");
    await tab.until("#status", /^Move 4 of/);
    const shown = () => [tab.text("#status"), tab.text("#best"), tab.isShown("#stop")];
    const before = shown();
    let saved = "";
    tab.window.HTMLAnchorElement.prototype.click = function () {
      saved = this.download;
    };
    await tab.press("#save-picture");
    await eventually(() => saved === "samegame.svg");
    same(shown(), before);
    const link = tab.window.location.hash;
    for (const restore of [() => tab.reload(), () => (sessionStorage.clear(), openTab(link))]) {
      tab = await restore();
      await pause(700);
      same(shown(), before);
    }
    await tab.press("#search-more");
    await eventually(() => tab.isShown("#stop"));
  },

  async "stepping through a poor play does not replace it"() {
    const play = "1,2+1,3+2,3+3,1+3,4+4,3+4,2+5,2+5,1";
    const tab = await openTab(`#v=1&puzzle=samegame&seed=2&size=5x5&mode=solve&best=${play}`);
    await tab.press("#next");
    await tab.until("#status", /^Move 2 of/);
    same([tab.text("#status"), tab.text("#best")], ["Move 2 of 9: 1,3 earns 1.", "-1"]);
  },

  async "a changed search time applies to the search in hand"() {
    const tab = await openTab(SAMEGAME);
    tab.type("#seconds", "3600");
    await tab.press("#mode-solve");
    await eventually(() => tab.isShown("#stop"));
    tab.type("#seconds", "1");
    await tab.until("#status", /^Move 1 of/);
    tab.type("#seconds", "900");
    await eventually(() => tab.isShown("#stop") && tab.one("#progress-bar").max === 900);
  },

  async "a paste is inserted and can be undone, and an edit keeps the rules"() {
    const tab = await openTab(`${GARAGE}&set.turns=5`);
    const box = tab.one("#board-text");
    const board = box.value;
    box.setSelectionRange(2, 2);
    tab.paste("#board-text", "7");
    same(box.value, `${board.slice(0, 2)}7${board.slice(2)}`);
    same(tab.one("[name=own-turns]").value, "5");
    await tab.reload();
    same(tab.one("[name=own-turns]").value, "5");
    await tab.press("#find-best");
    await tab.until("#status", /^Move 1 of 5/);

    const edited = tab.one("#board-text").value;
    tab.paste("#board-text", SAMPLE);
    same([tab.one("#board-text").value, tab.one("[name=own-turns]").value], [SAMPLE, "3"]);
    tab.window.document.execCommand("undo");
    same(tab.one("#board-text").value, edited);
  },

  async "moves and restarts are undone and redone, through a reload too"() {
    const tab = await openTab(GARAGE);
    for (const turns of [/2/, /1/]) {
      tab.pick(1, 1);
      await tab.until("#turns", turns);
    }
    for (const [id, turns] of [
      ["#undo", /2/],
      ["#redo", /1/],
      ["#restart", /3/],
      ["#undo", /1/],
      ["#redo", /3/],
      ["#undo", /1/],
      ["#undo", /2/],
    ]) {
      if (id === "#undo") await tab.reload();
      await tab.press(id);
      await tab.until("#turns", turns);
      await pause(50);
    }
    tab.pick(5, 5);
    await eventually(() => tab.text("#turns") === "1" && !tab.isOn("#redo"));
  },

  async "an ending claims only what was searched, and moves no button"() {
    const tab = await openTab("#v=1&puzzle=samegame&seed=4&size=3x4&colours=3", PHONE);
    const place = () => JSON.stringify(tab.one("#undo").getBoundingClientRect());
    tab.type("#seconds", "");
    await pause(200); // Firefox scrolls to what was typed a moment later
    tab.window.scrollTo(0, 0);
    const before = place();
    await playOut(tab);
    await tab.until("#status", /There was no search/);
    same(place(), before);
    tab.type("#seconds", "1");
    await tab.until(
      "#status",
      /^You scored -?\d+\. That is after a penalty.* The best is -?\d+\.$/,
    );
    same(tab.window.document.documentElement.scrollWidth <= PHONE[0], true);
  },

  async "no answer stands beside a refused text, and no link outlasts a move"() {
    const tab = await openTab(GARAGE);
    await tab.press("#copy-link");
    same(tab.isShown("#link"), true);
    tab.pick(1, 1);
    await eventually(() => !tab.isShown("#link"));
    await tab.press("#mode-solve");
    await tab.until("#proof", /^proven/);
    tab.type("#board-text", "3\n1 2");
    await tab.press("#find-best");
    for (const again of [() => undefined, () => tab.reload(), () => tab.press("#language")]) {
      await again();
      await tab.until("#input-error", /./);
      same([tab.text("#best"), tab.text("#proof"), tab.isShown("#unopened")], ["?", "", true]);
    }
  },

  async "Solve works with no network, once it has been used"() {
    const tab = await openTab(`${GARAGE}&mode=solve`);
    await eventually(() => tab.window.navigator.serviceWorker.controller);
    await setHost("down");
    await tab.reload();
    tab.type("#board-text", SAMPLE);
    await tab.press("#find-best");
    await tab.until("#best", /^15$/);
  },

  async "pointing leaves Play it off, and a wrong pick is told in the page's words"() {
    const tab = await openTab(GARAGE);
    tab.send(tab.cell(1, 1), "PointerEvent", "pointermove", { pointerType: "mouse" });
    await tab.until("#status", /^This move earns/);
    same(tab.isOn("#confirm"), false);
    const candy = await openTab("#v=1&puzzle=candy&seed=3&size=5x5");
    candy.pick(1, 1);
    candy.pick(3, 3);
    await candy.until("#status", /^Those two are not neighbours/);
  },

  async "the focus stays in sight"() {
    let tab = await openTab("#v=1&puzzle=samegame&seed=1&size=20x12&colours=4");
    const board = tab.text("#board");
    tab.one("[name=rows]").focus();
    tab.one("#dealer").requestSubmit();
    await eventually(() => tab.text("#board") !== board);
    same(tab.focused.name, "rows");
    tab.one(tab.cell(1, 1)).focus();
    for (let row = 1; row < 20; row++) {
      tab.send("#board", "KeyboardEvent", "keydown", { key: "ArrowDown" });
      same(tab.isInSight(tab.focused), true);
    }
    tab = await openTab(GARAGE, PHONE);
    tab.one("#deal").scrollIntoView();
    await tab.press("#deal");
    await eventually(() => tab.focused.dataset.row && tab.isInSight(tab.focused));
  },

  async "a hint and the last step are brought into sight"() {
    const board = `20 4\n${"1 1 1 1\n".repeat(19)}9 9 9 9\n`;
    const tab = await openTab("#v=1&puzzle=tetromino&seed=1&size=5x5", PHONE);
    same(tab.one("#title").getBoundingClientRect().height < 40, true);
    tab.type("#board-text", board);
    await tab.press("#find-best");
    await tab.until("#best", /^36$/);
    await tab.press("#mode-play");
    await tab.until("#status", /^Pick/);
    tab.window.scrollTo(0, 0);
    await tab.press("#hint");
    await tab.until("#status", /earns 36/);
    await eventually(() => tab.all(".strong").filter((one) => tab.isInSight(one)).length === 4);

    const large = await openTab("#v=1&puzzle=tetromino&seed=1&size=99x99&mode=solve");
    await large.until("#status", /^Move 1 of/);
    await large.press("#last");
    await large.until("#status", /^The end/);
    await large.reload();
    await large.until("#status", /^The end/);
    same(large.all(".strong").length, 4);
  },
};
