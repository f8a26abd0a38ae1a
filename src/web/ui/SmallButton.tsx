import type { ComponentChildren, JSX } from "preact";

interface Props {
  onClick(): void;
  primary?: boolean;
  quiet?: boolean;
  children: ComponentChildren;
}

export function SmallButton({ onClick, primary, quiet, children }: Props): JSX.Element {
  const look = primary ? "primary" : quiet ? "quiet" : "";
  return (
    <button type="button" class={`button small ${look}`} onClick={onClick}>
      {children}
    </button>
  );
}
