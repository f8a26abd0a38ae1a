import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog.tsx";
import { useLoaded, useSettled, Waiting } from "../../ui/loading.tsx";

/** The panel that is open, if any. Their list is fetched ahead, so that the menu opens at once and with no connection. */
export function OpenPanel({ id, onClose }: { id: string | undefined; onClose(): void }): JSX.Element | null {
  const wanted = useSettled() || id !== undefined;
  const { value: panels, error } = useLoaded(async () => (wanted ? import("../panels/index.tsx") : undefined), wanted);
  if (id === undefined) return null;
  if (panels) return <panels.PanelDialog key={id} id={id} onClose={onClose} />;
  return (
    <Dialog title="One moment" onClose={onClose}>
      <Waiting error={error} />
    </Dialog>
  );
}
