import { openObstacles, type View } from "./view.ts";

/** A table's first story, told by the automated GM, brings in one idea at a time. */
export function isFirstStory({ casebook, storied }: View): boolean {
  return storied && casebook.length === 0;
}

/** What the board shows without being asked. In a first story, each waits until it matters. */
export function mattersNow(view: View): Record<"will" | "integrity" | "realms", boolean> {
  const { me, story, figures } = view;
  if (!me || !isFirstStory(view)) return { will: true, integrity: true, realms: true };
  const obstacles = openObstacles(view);
  const isHurt = me.integrity < me.vitality;
  const isInDanger = figures.some(({ ghost }) => !ghost) || obstacles.some(({ harmless }) => !harmless);
  const realms = me.haunts.length > 0 || figures.some(({ ghost }) => ghost && ghost.realm !== "id");
  return {
    will: me.will < me.intensity || (story?.places.length ?? 0) > 1,
    integrity: isHurt || isInDanger || realms,
    realms,
  };
}
