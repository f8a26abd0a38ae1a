/** The id of the nth thing that the action at this entry has made. */
export function madeId(entry: number, nth: number): string {
  return `x${entry}-${nth}`;
}

export function isMadeId(id: string): boolean {
  return /\bx\d+-\d+\b/.test(id);
}
