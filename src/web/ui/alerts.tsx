import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";

/** What nobody at a table may miss, whatever they have open: the pause card, a refusal, a lost connection. */
export const AlertsContext = createContext<ComponentChildren>(null);

const slots: ((shown: boolean) => void)[] = [];

/** The page has one and so has each dialog. The alerts show in whichever opened last, since it covers the others. */
export function AlertsSlot(): JSX.Element {
  const alerts = useContext(AlertsContext);
  const [shown, show] = useState(true);
  useLayoutEffect(() => {
    slots.at(-1)?.(false);
    slots.push(show);
    return () => {
      slots.splice(slots.indexOf(show), 1);
      slots.at(-1)?.(true);
    };
  }, []);
  return <>{shown && alerts}</>;
}
