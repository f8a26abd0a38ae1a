export function disguise(state, _seat, die) {
  if (state.ghost) state.ghost = { name: `Ghost ${die(6)}`, stair: die(3) };
}

export const secretTexts = (state) => (state.ghost ? [["ghost", "name"]] : []);
