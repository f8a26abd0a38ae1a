/** Enter on a dialog or the dock itself, before any Tab, sends its form as it stands. */
export function sendOnEnter({ key, repeat, target }: KeyboardEvent): void {
  if (key !== "Enter" || repeat || !(target instanceof HTMLElement) || !target.matches(".dialog-body, .dock")) return;
  const [form, another] = target.querySelectorAll<HTMLFormElement>("form.offer");
  if (!another) form?.requestSubmit();
}

const ARROWS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** Arrow keys go round a row of buttons, pressing each, as they do among radios. */
export function pressOnArrow(event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  const { target } = event;
  if (!step || !(target instanceof HTMLButtonElement) || !target.parentElement) return;
  event.preventDefault();
  const row = [...target.parentElement.querySelectorAll("button")];
  const next = row.at((row.indexOf(target) + step) % row.length);
  next?.focus();
  next?.click();
}

/** Takes the keyboard's place if that has been lost, as it is when the button last pressed goes away. */
export function takeStrayFocus(element: Element | null): void {
  const canFocus = element instanceof HTMLElement || element instanceof SVGElement;
  if (canFocus && document.activeElement === document.body) element.focus({ preventScroll: true });
}
