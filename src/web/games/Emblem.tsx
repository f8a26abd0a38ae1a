import type { JSX } from "preact";
import type { Listing } from "./listing.ts";
import plain from "./plain-emblem.svg";

interface Props {
  of: Listing | undefined;
  class?: string;
  width: number;
  height: number;
}

export function Emblem({ of, ...props }: Props): JSX.Element {
  return <img src={of?.emblem ?? plain} alt="" {...props} />;
}
