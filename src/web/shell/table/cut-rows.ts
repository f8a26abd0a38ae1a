/** A row's box is a little taller than its letters. */
const SLACK_PX = 2;

/** A die fills its box, so it has no slack to give. */
function boxOfDie(die: Element): DOMRect {
  const { x, y, width, height } = die.getBoundingClientRect();
  return new DOMRect(x, y - SLACK_PX, width, height + 2 * SLACK_PX);
}

function rowsOf(pane: HTMLElement): DOMRect[] {
  const range = document.createRange();
  return [...pane.querySelectorAll(".words, .speaker, .verdict, .die, [data-routine]")].flatMap((part) => {
    if (part.matches(".die")) return [boxOfDie(part)];
    range.selectNodeContents(part);
    return [...range.getClientRects()];
  });
}

/** Says how much of a pane's top and bottom to cover, so that no row of text shows cut in half. */
export function coverCutRows(pane: HTMLElement): void {
  const rows = rowsOf(pane);
  const top = pane.getBoundingClientRect().top + pane.clientTop;
  const bottom = top + pane.clientHeight;
  const cutBy = (edge: number): DOMRect[] =>
    rows.filter((row) => row.top + SLACK_PX < edge && row.bottom - SLACK_PX > edge);
  pane.style.setProperty("--cut-top", `${Math.max(0, ...cutBy(top).map((row) => row.bottom - top))}px`);
  pane.style.setProperty("--cut-bottom", `${Math.max(0, ...cutBy(bottom).map((row) => bottom - row.top))}px`);
}
