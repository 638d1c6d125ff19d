// A worker cannot ask how full its heap is, and a browser takes long to end one that fills it. So
// lists, maps and sets are weighed as they grow, at no more than they would take in Node.

const SLOT_BYTES = 8;
const OBJECT_BYTES = 24;
/** Of a Map or a Set: a link, and half a bucket. */
const ENTRY_BYTES = 12;
const SAMPLES = 5;

type Table = Map<unknown, unknown> | Set<unknown>;

const isLongRow = (item: unknown) => Array.isArray(item) && item.length > 999;
/** Four times in each doubling. */
const isDue = (count: number) => count % 16 === 0 && count % 2 ** (29 - Math.clz32(count)) === 0;

function bytesOf(item: object): number {
  return OBJECT_BYTES + SLOT_BYTES * (Array.isArray(item) ? item : Object.keys(item)).length;
}

/** Items count only if they are all unlike, since one object may stand in many places. */
function leastBytesOf(list: readonly unknown[]): number {
  const { length } = list;
  const last = list.at(-1);
  const slots = SLOT_BYTES * length;
  // Small items matter only in a long list.
  if (typeof last !== "object" || (length < 65536 && !isLongRow(last))) return slots;
  const places = Array.from({ length: SAMPLES }, (_, at) => Math.floor((at * length) / SAMPLES));
  const sizes = places.map((at) => {
    const item = list[at];
    const isOwn = typeof item === "object" && item !== null && !list.includes(item, at + 1);
    return isOwn && !ArrayBuffer.isView(item) ? bytesOf(item) : 0;
  });
  return slots + length * Math.min(...sizes);
}

/** `Object.values` would first spell each of a list's indexes as a key. */
const itemsOf = (owner: object): unknown[] => (Array.isArray(owner) ? owner : Object.values(owner));

function leastBytesOfTable(table: Table): number {
  const [[key], [value]] = [table.keys(), table.values()];
  const keyBytes =
    (table instanceof Map ? SLOT_BYTES : 0) + (typeof key === "string" ? OBJECT_BYTES : 0);
  const valueBytes =
    typeof value === "object" ? leastBytesOf([...table.values()]) : table.size * SLOT_BYTES;
  return table.size * (ENTRY_BYTES + keyBytes) + valueBytes;
}

/** Each method hands on what the solution's own expression gave. */
export class Scales {
  private readonly longRowsStored = new WeakMap<object, number>();
  private smallStores = 0;
  /** It doubles, so that weighing takes no longer than the stores did. */
  private storesToWeighAt = 2 ** 20;
  private readonly sizesWeighed = new WeakMap<Table, number>();

  constructor(
    private readonly mostBytes: number,
    private readonly onTooHeavy: () => never,
  ) {}

  pushed(list: unknown, length: unknown): unknown {
    if (typeof length === "number" && isDue(length) && Array.isArray(list))
      this.check(leastBytesOf(list));
    return length;
  }

  /** Into a list, or an object that serves as a table. */
  stored(owner: unknown, item: unknown): unknown {
    if (typeof owner !== "object" || owner === null) return item;
    if (isLongRow(item)) {
      const count = (this.longRowsStored.get(owner) ?? 0) + 1;
      this.longRowsStored.set(owner, count);
      if (isDue(count)) this.check(leastBytesOf(itemsOf(owner).filter(isLongRow)));
    } else if (++this.smallStores === this.storesToWeighAt) {
      this.storesToWeighAt *= 2;
      this.check(leastBytesOf(itemsOf(owner)));
    }
    return item;
  }

  entered(table: unknown): unknown {
    if (!(table instanceof Map || table instanceof Set) || !isDue(table.size)) return table;
    if (this.sizesWeighed.get(table) !== table.size) this.check(leastBytesOfTable(table));
    this.sizesWeighed.set(table, table.size);
    return table;
  }

  /** For the callback of `map` or `Array.from`, whose rows are all kept. */
  makingRows(make: (...values: unknown[]) => unknown): unknown {
    const rows: unknown[] = [];
    const keep = (row: unknown) => {
      if (isLongRow(row)) this.pushed(rows, rows.push(row));
      return row;
    };
    return function (this: unknown, ...values: unknown[]) {
      return keep(make.apply(this, values));
    };
  }

  private check(bytes: number): void {
    if (bytes > this.mostBytes) this.onTooHeavy();
  }
}
