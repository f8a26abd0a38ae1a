export function keysOf<K extends string>(record: Readonly<Record<K, unknown>>): K[] {
  return Object.keys(record) as K[];
}

export function isKeyOf<K extends string>(record: Readonly<Record<K, unknown>>, key: string): key is K {
  return Object.hasOwn(record, key);
}

/** For a key that came from a person, and so may be "constructor". */
export function entryOf<E>(record: Readonly<Record<string, E>>, key: string): E | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
