import type { ComponentChildren, JSX } from "preact";

interface Props {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

export function Toggle({ onChange, children, ...box }: Props): JSX.Element {
  return (
    <label class="toggle">
      <input type="checkbox" {...box} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}
