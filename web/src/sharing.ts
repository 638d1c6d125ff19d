import type { Solution } from "./binding/types";
import { input, make, onPress, part } from "./dom";
import { toFragment } from "./link";
import type { Stage } from "./stage";
import type { Work } from "./work";
import { later, write } from "./words";

function download(name: string, content: BlobPart, type: string): void {
  const address = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href: address, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(address);
  }, 60_000);
}

async function copy(link: string): Promise<void> {
  const box = input("link");
  box.value = link;
  box.hidden = false;
  box.select();
  try {
    await navigator.clipboard.writeText(link);
    write(part("shared"), later("copied"));
  } catch {
    // Without a clipboard the link is still there, selected.
  }
}

export function offerSharing(stage: Stage): void {
  onPress("copy-link", () => {
    if (stage.isOpen) void copy(new URL(toFragment(stage.work), location.href).href);
  });
  onPress("save-board", () => {
    if (stage.isOpen) download(`${stage.work.source.puzzle}.txt`, stage.work.board, "text/plain");
  });
  onPress("save-picture", () => {
    if (!stage.isOpen) return;
    const { problem, mode, best } = stage.work;
    const save = async (play: Solution) => {
      download(
        `${play.puzzle}.svg`,
        await stage.rules.call("picture", problem, play),
        "image/svg+xml",
      );
    };
    // In Solve it is of the play on show.
    if (mode === "solve" && best && !stage.isSearching) stage.enqueue(() => save(best));
    else stage.withBest(save);
  });
}

/** Takes away the link on show, if it is not of this work as it now is. */
export function withdrawStaleLink(work: Work): void {
  if (input("link").hidden || input("link").value.endsWith(toFragment(work))) return;
  input("link").hidden = true;
  write(part("shared"));
}
