// A worker cannot ask how full its heap is, and a browser takes long to end one that fills it. So
// whatever keeps growing is weighed, at no more than it would take in Node.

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
  /** A list's stores of long rows; or a table's size when it was last weighed. */
  private readonly counts = new WeakMap<object, number>();

  constructor(
    private readonly mostBytes: number,
    private readonly onTooHeavy: () => never,
  ) {}

  pushed(list: unknown, length: unknown): unknown {
    if (typeof length === "number" && isDue(length) && Array.isArray(list))
      this.check(leastBytesOf(list));
    return length;
  }

  stored(list: unknown, row: unknown): unknown {
    if (!isLongRow(row) || !Array.isArray(list)) return row;
    const count = (this.counts.get(list) ?? 0) + 1;
    this.counts.set(list, count);
    if (isDue(count)) this.check(leastBytesOf(list.filter(isLongRow)));
    return row;
  }

  entered(table: unknown): unknown {
    if (!(table instanceof Map || table instanceof Set) || !isDue(table.size)) return table;
    if (this.counts.get(table) !== table.size) this.check(leastBytesOfTable(table));
    this.counts.set(table, table.size);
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
