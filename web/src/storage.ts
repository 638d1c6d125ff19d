// Storage may be forbidden or full, and the page works without it.

export class Shelf {
  private readonly unsaved = new Map<string, string>();

  constructor(private readonly storage: () => Storage) {}

  get(name: string): string | undefined {
    try {
      return this.unsaved.get(name) ?? this.storage().getItem(`gridmax.${name}`) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Returns whether it will outlast the page. */
  set(name: string, value: string): boolean {
    try {
      this.storage().setItem(`gridmax.${name}`, value);
      this.unsaved.delete(name);
      return true;
    } catch {
      this.unsaved.set(name, value);
      return false;
    }
  }

  remove(name: string): void {
    this.unsaved.delete(name);
    if (this.get(name) !== undefined) this.storage().removeItem(`gridmax.${name}`);
  }

  /** What follows the prefix, in each name that has it. */
  endingsOf(prefix: string): string[] {
    const names = new Set(this.unsaved.keys());
    try {
      for (const key of Object.keys(this.storage()))
        if (key.startsWith("gridmax.")) names.add(key.slice("gridmax.".length));
    } catch {
      // Those in hand are all that there are.
    }
    return [...names].flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
  }
}

/** Whenever another tab may have changed what is kept. A page that was frozen has heard nothing. */
export function onOtherTab(listener: () => void): void {
  for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, listener);
}

/** For this tab, through reloads. */
export const visit = new Shelf(() => sessionStorage);
export const lasting = new Shelf(() => localStorage);
