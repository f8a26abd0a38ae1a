/** What is wrong with this version of Node, if anything. The build's tools set the range, which `engines` repeats. */
export function nodeFault(version) {
  const [major, minor] = version.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return undefined;
  return `Seance needs Node 22.12 or later, or Node 20 from 20.19. This is ${version}. Get a newer one at https://nodejs.org/.`;
}
