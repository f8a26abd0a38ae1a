import type { ComponentChildren, JSX } from "preact";
import type { Story } from "../../adventure/state.ts";
import { findById } from "../../engine/lists.ts";
import { usePicture } from "../ui/pictures.ts";
import { Told } from "./Told.tsx";
import { useStory } from "./use-story.ts";

type Met = Story["people"][number];

interface PeopleProps {
  people: readonly Met[];
  /** What the board adds under a person, such as a button to question them. */
  beside?(person: Met): ComponentChildren;
}

function Face({ name, picture }: Met): JSX.Element {
  const { value: address } = usePicture(picture);
  return (
    <span class="story-face" aria-hidden="true">
      {address ? <img src={address} alt="" /> : [...name][0]}
    </span>
  );
}

/** People whom the players have met, with what they have said. */
export function People({ people, beside }: PeopleProps): JSX.Element | null {
  if (people.length === 0) return null;
  return (
    <ul class="plain story-people" aria-label="People">
      {people.map((person) => (
        <li key={person.id}>
          <Face {...person} />
          <div class="grow stack tight">
            <p>
              <b>
                <bdi>{person.name}</bdi>
              </b>
              {person.about && <span class="muted">, {person.about}</span>}
            </p>
            <Told text={person.said.replace(`${person.name}: “`, "“")} of={person.name} />
            {beside?.(person)}
          </div>
        </li>
      ))}
    </ul>
  );
}

interface Props extends Pick<PeopleProps, "beside"> {
  /** By default, where this seat's character is. */
  place?: string;
  /** Such as what can be done here. */
  children?: ComponentChildren;
}

/** The present place as the players know it: its name as an `h2`, its picture, its text and its people. */
export function Here({ place: wanted, beside, children }: Props): JSX.Element | null {
  const { story, here } = useStory();
  const place = findById(story?.places ?? [], wanted ?? here);
  if (!story || !place) return null;
  return (
    <section class="card stack story-here" aria-label="Here">
      <h2 dir="auto">{place.name}</h2>
      <Told text={place.text} picture={place.picture} of={place.name} />
      <People people={story.people.filter(({ at }) => at === place.id)} beside={beside} />
      {children}
    </section>
  );
}
