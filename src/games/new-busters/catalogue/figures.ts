/** How a ghost is drawn. No rule reads it. */
export const FIGURES = {
  sheet: "A sheet",
  wisp: "A wisp",
  shade: "A hooded shade",
  blob: "A blob",
  skull: "A skull",
  eye: "An eye",
  girl: "A cross little girl",
  child: "A child who hides",
  lady: "A lady in a gown",
  operator: "A woman in a headset",
  porter: "A man in uniform",
  clerk: "A clerk",
  sailor: "A sailor",
  workman: "A wide workman",
  beanpole: "A long, thin man",
  footman: "A footman",
  king: "A crowned figure",
  dog: "A dog",
  elephant: "An elephant",
  light: "A light",
  gloves: "A pair of gloves",
  embers: "A heap of embers",
  cloud: "A cloud of faces",
};
export type Figure = keyof typeof FIGURES;

/** These say nothing of what a ghost is. */
const PLAIN: readonly Figure[] = ["sheet", "wisp", "shade", "blob", "skull", "eye"];

/** For a ghost that has none of its own: the plain figure that the fewest of these have. */
export function spareFigure(others: readonly { figure?: Figure }[]): Figure {
  const uses = (figure: Figure): number => others.filter((one) => one.figure === figure).length;
  return PLAIN.reduce((rarest, figure) => (uses(figure) < uses(rarest) ? figure : rarest));
}
