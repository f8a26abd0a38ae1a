/** A web address as the root of a Seance: it ends in a slash, and has nothing after that. */
export function rootOf(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  return new URL(`${url.origin}${url.pathname.replace(/\/*$/, "/")}`);
}
