// A second tap must not repeat the first, nor land on whatever the first one put under the finger. So for a moment a
// shield covers that one spot. The rest of the screen, and a control that stays put and sends nothing, work as ever.

const MOMENT_MS = 400;
/** While offline an answer may never come, and the spot cannot stay dead. */
const LONGEST_MS = 3_000;
const CONTROLS = "button, a, summary, label, input, select, textarea, [role=button]";

interface Tap {
  x: number;
  y: number;
  control: Element | null;
  words: string;
  shielded: boolean;
  timer?: ReturnType<typeof setTimeout>;
}

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
const watcher = new MutationObserver(look);
let tap: Tap | undefined;

/** Preact reuses one element for different buttons. A count that goes up or down is still the same button. */
function wordsOf(control: Element | null): string {
  return control?.textContent?.replace(/\d/g, "") ?? "";
}

function end(): void {
  clearTimeout(tap?.timer);
  tap = undefined;
  watcher.disconnect();
  shield.remove();
}

function endIn(current: Tap, milliseconds: number): void {
  clearTimeout(current.timer);
  if (current === tap) current.timer = setTimeout(end, milliseconds);
}

function look(): void {
  if (!tap) return;
  if (!tap.shielded) {
    const now = document.elementFromPoint(tap.x, tap.y)?.closest(CONTROLS) ?? null;
    if (!now || (now === tap.control && wordsOf(now) === tap.words)) return;
    tap.shielded = true;
  }
  // Whatever is outside a modal dialog takes no taps, a shield included.
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  if (shield.parentElement !== top) top.append(shield);
}

export function guardTaps(): void {
  const tapped = ({ target, detail, clientX: x, clientY: y }: MouseEvent): void => {
    // The keyboard's clicks have no count.
    if (detail === 0 || target === shield || !(target instanceof Element)) return;
    end();
    const control = target.closest(CONTROLS);
    tap = { x, y, control, words: wordsOf(control), shielded: false };
    endIn(tap, MOMENT_MS);
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["open"] });
  };
  addEventListener("click", tapped, true);
  addEventListener("keydown", end, true);
  // It must not take the focus from a field or a question either.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
}

/** The control that was just tapped has asked the server for something, and is busy until the answer. */
export function holdTap(answer: Promise<unknown>): void {
  const held = tap;
  if (!held) return;
  held.shielded = true;
  held.control?.setAttribute("data-busy", "");
  look();
  endIn(held, LONGEST_MS);
  const release = (): void => {
    held.control?.removeAttribute("data-busy");
    endIn(held, MOMENT_MS);
  };
  answer.then(release, release);
}

/** For what somebody else's move has just put on the screen: a finger that was on its way there meant something else. */
export function guardArrival(element: HTMLElement | null): void {
  if (!element || tap) return;
  element.setAttribute("data-arriving", "");
  setTimeout(() => element.removeAttribute("data-arriving"), MOMENT_MS);
}
