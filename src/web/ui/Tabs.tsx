import type { JSX } from "preact";

interface Props<T extends string> {
  label: string;
  tabs: Readonly<Partial<Record<T, string>>>;
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** A row of sections of which one is shown. The caller shows it. */
export function Tabs<T extends string>({ label, tabs, value, onChange }: Props<T>): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {(Object.keys(tabs) as T[]).map((tab) => (
        <button type="button" key={tab} aria-current={tab === value} onClick={() => onChange(tab)}>
          {tabs[tab]}
        </button>
      ))}
    </nav>
  );
}
