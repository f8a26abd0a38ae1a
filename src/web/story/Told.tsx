import type { JSX } from "preact";
import { usePicture } from "../ui/pictures.ts";
import { Marked } from "../ui/Term.tsx";
import "./story.css";

/** Words of the story, with the picture that goes with them. A picture that cannot be had is left out. */
export function Told({ text, picture, of }: { text?: string; picture?: string; of: string }): JSX.Element {
  const { value: address } = usePicture(picture);
  return (
    <>
      {address && <img class="story-picture" src={address} alt={of} />}
      {text && (
        <p class="told" dir="auto">
          <Marked text={text} />
        </p>
      )}
    </>
  );
}
