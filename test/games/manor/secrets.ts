import { disguiseStory, storySecrets } from "../../adventure/secrets.ts";

export const disguise = (state, _seat, die) => disguiseStory(state, die);
export const secretTexts = storySecrets;
