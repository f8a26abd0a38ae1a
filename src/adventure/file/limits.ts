/** The limits of an adventure's files. Those of what they hold are in `format.ts`. */
export const FILE_LIMITS = {
  /** One YAML or JSON file. */
  text: { bytes: 1_000_000, values: 100_000 },
  /** All of a season's. */
  texts: 4_000_000,
  picture: 4_000_000,
  pictures: 200,
  /** A zip, both as it is and unpacked, and the files in it. */
  zip: 64_000_000,
  entries: 1000,
} as const;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export function megabytes(bytes: number): string {
  return `${bytes / 1_000_000} MB`;
}
