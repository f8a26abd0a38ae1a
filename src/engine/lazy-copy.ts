// Most of a state is in lists of records, and a rule looks into few of them. So a list is copied when it is first used.

const SOURCE = Symbol("source");

type Holder = Record<string | number, unknown>;

/** Stands in for a list until it is used. It then fills `list` with copies, and puts that in its own place. */
class LazyList implements ProxyHandler<unknown[]> {
  readonly proxy: unknown[] = new Proxy([], this);

  constructor(
    private source: readonly unknown[] | undefined,
    private readonly holder: Holder,
    private readonly key: string | number,
  ) {}

  get(list: unknown[], key: string | symbol): unknown {
    if (key === SOURCE) return this.source ?? list;
    if (key === "length") return (this.source ?? list).length;
    const value: unknown = Reflect.get(this.filled(list), key);
    // A method that ran on the proxy would come back here for every item.
    return typeof value === "function" && key !== "constructor" ? value.bind(list) : value;
  }

  set(list: unknown[], key: string | symbol, value: unknown): boolean {
    return Reflect.set(this.filled(list), key, value);
  }

  has(list: unknown[], key: string | symbol): boolean {
    return Reflect.has(this.filled(list), key);
  }

  ownKeys(list: unknown[]): (string | symbol)[] {
    return Reflect.ownKeys(this.filled(list));
  }

  getOwnPropertyDescriptor(list: unknown[], key: string | symbol): PropertyDescriptor | undefined {
    return Reflect.getOwnPropertyDescriptor(this.filled(list), key);
  }

  deleteProperty(list: unknown[], key: string | symbol): boolean {
    return Reflect.deleteProperty(this.filled(list), key);
  }

  private filled(list: unknown[]): unknown[] {
    const { source, holder, key } = this;
    if (!source) return list;
    this.source = undefined;
    for (let i = 0; i < source.length; i++) list.push(copyFor(source[i], list as unknown as Holder, i));
    if (holder[key] === this.proxy) holder[key] = list;
    return list;
  }
}

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function copyFor(value: unknown, holder: Holder, key: string | number): unknown {
  if (!isNested(value)) return value;
  if (!Array.isArray(value)) return lazyCopy(value);
  return value.some(isNested) ? new LazyList(value, holder, key).proxy : value.slice();
}

/** A deep copy of plain data that never changes. The copy may be changed freely, but for the `shared` keys' values. */
export function lazyCopy<T>(record: T, shared?: readonly string[]): T {
  const copy = { ...record } as Holder;
  for (const key in copy) {
    const value = copy[key];
    if (isNested(value) && !shared?.includes(key)) copy[key] = copyFor(value, copy, key);
  }
  return copy as T;
}

export function isLazy(list: readonly unknown[]): boolean {
  return unlessCopied(list) !== list;
}

/** The original of a copied list that nothing has used, so that comparing the two costs nothing. Otherwise the list itself. */
export function unlessCopied<T extends readonly unknown[]>(list: T): T {
  return (list as { [SOURCE]?: T })[SOURCE] ?? list;
}
