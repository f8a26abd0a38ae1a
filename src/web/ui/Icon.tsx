import type { JSX } from "preact";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.500-5-2-8-1.500V18c3-.5 6 0 8 1.500 2-1.500 5-2 8-1.500V4.500C17 4 14 4.500 12 6Zm0 0v13.500",
  card: "M3.500 6h17v12h-17ZM7 10h6M7 14h10",
  chat: "M4 5h16v11H10l-4.500 4v-4H4Z",
  check: "M5 12.500l4.500 4.500L19 7.500",
  clock: "M12 3.500a8.500 8.500 0 1 0 0 17 8.500 8.500 0 0 0 0-17ZM12 3.500V12l7.400 4.200",
  close: "M6 6l12 12M18 6 6 18",
  counter: "M7 5v14M12 5v14M17 5v14M4 16l16-8",
  copy: "M9 9h11v11H9ZM5.500 15H4V4h11v1.500",
  dice: "M5 5h14v14H5ZM9 9h.01M15 9h.01M12 12h.01M9 15h.01M15 15h.01",
  down: "M12 5v14M6 13l6 6 6-6",
  edit: "M4 20l1-4.500L16.500 4 20 7.500 8.500 19ZM14 6.500l3.500 3.500",
  eye: "M2.500 12C5 7.500 8.500 6 12 6s7 1.500 9.500 6C19 16.500 15.500 18 12 18s-7-1.500-9.500-6ZM12 9.500a2.500 2.500 0 1 0 0 5 2.500 2.500 0 0 0 0-5Z",
  info: "M12 3.500a8.500 8.500 0 1 0 0 17 8.500 8.500 0 0 0 0-17ZM12 11v5.500M12 7.700h.01",
  lock: "M6 11h12v9H6ZM8.500 11V8a3.500 3.500 0 0 1 7 0v3",
  map: "M12 21c-4-4.500-6.500-8-6.500-11a6.500 6.500 0 0 1 13 0c0 3-2.500 6.500-6.500 11ZM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4Z",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  pause: "M9 6v12M15 6v12",
  people:
    "M9 5a3.200 3.200 0 1 0 0 6.400A3.200 3.200 0 0 0 9 5ZM3 19.500c.3-3.500 2.800-5 6-5s5.700 1.500 6 5M15.500 5.300a3.100 3.100 0 0 1 0 5.800M17.500 14.800c2 .6 3.300 2.100 3.500 4.700",
  plus: "M6 12h12M12 6v12",
  scene: "M3.500 5h17v14h-17ZM3.500 16 9 10.500l5 5 2.500-2.500 4 4M15.500 9h.01",
  redo: "M15.500 5 20 9.500 15.500 14M20 9.500H10a5.200 5.200 0 0 0 0 10.400h3",
  screen: "M3 6.500 8.500 4.500v13L3 19.500ZM8.500 4.500h7v13h-7M15.500 4.500 21 6.500v13l-5.500-2",
  search: "M10.500 4a6.500 6.500 0 1 0 0 13 6.500 6.500 0 0 0 0-13ZM15.300 15.300 20.500 20.500",
  send: "M4 12 20 4l-5 16-3.500-6.500Z",
  shelf: "M3 20h18M5.500 20V5h4v15M9.500 8h4v12M15 8.500l3.200-.9 3 11",
  trash: "M5 7h14M9.500 7V4.500h5V7M7 7l1 13h8l1-13",
  undo: "M8.500 5 4 9.500 8.500 14M4 9.500h10a5.200 5.200 0 0 1 0 10.400h-3",
  up: "M12 19V5M6 11l6-6 6 6",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return <Sign path={PATHS[name]} />;
}

/** An icon of a board's own: a line drawing, 24 by 24. */
export function Sign({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  /** −1 where the keyboard has a shorter way to do the same. */
  tabIndex?: number;
}

export function IconButton({ icon, label, onClick, disabled, tabIndex }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      tabIndex={tabIndex}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
