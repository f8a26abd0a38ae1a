import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary } from "preact/hooks";

/** A part of the table that cannot be drawn must leave undo and the log working. */
export function Guarded({ what, children }: { what: string; children: ComponentChildren }): JSX.Element {
  const [error, retry] = useErrorBoundary(console.error);
  if (!error) return <>{children}</>;
  return (
    <div class="empty" role="alert">
      <p>{what} could not be drawn. Nothing is lost: undo the last change, then try again.</p>
      <button type="button" class="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
