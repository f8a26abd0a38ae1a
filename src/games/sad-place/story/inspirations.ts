import { move } from "../../../engine/action.ts";
import type { Inspiration } from "../../../engine/bots.ts";
import { between, oneOf, someOf } from "../../../engine/chance.ts";
import { fillTemplate } from "../../../engine/kit/narration.ts";
import { idsOf } from "../../../engine/lists.ts";
import { namesake } from "../../../engine/names.ts";
import { tellEpilogue } from "../actions/ending.ts";
import { openHouse, writeResident } from "../actions/household.ts";
import { addToStory, setScene, tellTurningPoint } from "../actions/narration.ts";
import { WAY_IDS, WAYS } from "../catalogue/ways.ts";
import { everybody, isOver, residentsWanted } from "../state/house.ts";
import type { View } from "../view/view.ts";
import { ANY_LIFE, STRANGERS, WORDINGS } from "./data.ts";
import { drawFrom } from "./library.ts";
import { epilogueWords, hasTurned, sceneWords, turningWords } from "./narrator.ts";
import { lifeOf, suited } from "./telling.ts";

const NOBODY_HOME = { text: "Open the house first: this one draws on who lives there." };

export const inspirations: readonly Inspiration<View>[] = [
  {
    id: "house",
    label: "A house",
    make(die, view) {
      const words = String(drawFrom(["house"], die, view).pitch);
      return { text: words, move: move(addToStory, { words }) };
    },
  },
  {
    id: "household",
    label: "A household",
    make(die, view) {
      const people = someOf(die, view.cast, Math.max(2, residentsWanted(view)));
      const text = people.map(({ name, who, sorrow }) => `${name}${who && `, ${who}`}. ${sorrow}`).join("\n\n");
      return {
        text: text || "The cast is empty.",
        move: move(openHouse, { residents: idsOf(people), house: "" }),
      };
    },
  },
  {
    id: "resident",
    label: "A new Resident",
    make(die, view) {
      const free = STRANGERS.names.filter((one) => !namesake(one, everybody(view)));
      if (free.length === 0) return { text: "Every name that we have is in the cast already." };
      const name = oneOf(die, free);
      const { who, look } = oneOf(die, STRANGERS.callings);
      const sorrow = fillTemplate(oneOf(die, STRANGERS.sorrows), { resident: name });
      const person = { name, who, sorrow, look, joy: between(die, 1, 3), fear: between(die, 2, 4) };
      const text = `${name}, ${who}. ${sorrow}\nJoy ${person.joy}, Fear ${person.fear}.`;
      return { text, move: move(writeResident, person) };
    },
  },
  {
    id: "scene",
    label: "A scene",
    make(die, view) {
      if (view.residents.length === 0) return NOBODY_HOME;
      const text = sceneWords(view, view.story?.here, die(1000));
      return { text, move: move(setScene, { text }) };
    },
  },
  {
    id: "fright",
    label: "A fright",
    make(die, view) {
      const { residents, ghosts } = view;
      const [resident] = someOf(die, residents, 1);
      const thing = oneOf(die, (resident ? lifeOf(view, resident) : ANY_LIFE).things);
      const names = {
        resident: resident?.name ?? "a Resident",
        actor: someOf(die, ghosts, 1)[0]?.name ?? "the ghost",
        thing,
      };
      return {
        text: WAY_IDS.map(
          (way) => `${WAYS[way].label}: ${fillTemplate(suited(oneOf(die, WORDINGS.frights[way]), resident), names)}`,
        ).join("\n\n"),
      };
    },
  },
  {
    id: "turning-point",
    label: "A turning point",
    make(die, view) {
      const [resident] = someOf(die, view.residents.filter(hasTurned), 1);
      if (!resident) return { text: "Nobody has reached new Joy or Courage since the last one was told." };
      const words = turningWords(view, resident);
      return { text: words, move: move(tellTurningPoint, { resident: resident.id, words }) };
    },
  },
  {
    id: "epilogue",
    label: "An epilogue",
    make(die, view) {
      if (view.residents.length === 0) return NOBODY_HOME;
      const words = epilogueWords(view, die(1000));
      return { text: words, move: isOver(view) ? move(tellEpilogue, { words }) : undefined };
    },
  },
];
