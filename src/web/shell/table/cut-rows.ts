/** A row's box is a little taller than its letters. */
const SLACK_PX = 2;

function rowsOf(pane: HTMLElement): DOMRect[] {
  const range = document.createRange();
  return [...pane.querySelectorAll(".words, .speaker, .verdict, .die, [data-routine]")].flatMap((part) => {
    range.selectNodeContents(part);
    return [...(part.matches(".die") ? part : range).getClientRects()];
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
