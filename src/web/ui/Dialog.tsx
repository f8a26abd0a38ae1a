import type { ComponentChildren, JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { AlertsSlot } from "./alerts.tsx";
import { useBack } from "./back.ts";
import { IconButton } from "./Icon.tsx";
import { sendOnEnter, takeStrayFocus } from "./keyboard.ts";
import { TableContext } from "./table.ts";
import { useId } from "./use-id.ts";

interface Props {
  title: string;
  onClose(): void;
  /** For a builder or a long page: the whole of a phone, and most of a laptop. */
  wide?: boolean;
  /** It holds nothing that could be lost, so a tap outside closes it. */
  light?: boolean;
  children: ComponentChildren;
}

/** What opened the dialog that has just gone. One that takes its place goes back there too. */
let opener: Element | null = null;

/** A dialog's own `close` would do this at once, and lay out a page that is half drawn. */
function giveFocusBack(to: Element | null): void {
  opener = to;
  requestAnimationFrame(() => {
    opener = null;
    takeStrayFocus(to);
  });
}

/** Open for as long as it is rendered. A sheet from the bottom on a phone. Headings in it start at `h3`. */
export function Dialog({ title, onClose, wide, light, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  const prompt = useContext(TableContext)?.sight.prompts[0]?.id;
  const knownPrompt = useRef(prompt).current;
  useLayoutEffect(() => {
    const from = opener ?? document.activeElement;
    ref.current?.showModal();
    return () => giveFocusBack(from);
  }, []);
  useBack(onClose);
  const cancel = (event: Event): void => {
    // A file input's own `cancel` bubbles up to here.
    if (event.target !== ref.current) return;
    event.preventDefault();
    onClose();
  };
  return (
    <dialog
      ref={ref}
      class={wide ? "dialog wide" : "dialog"}
      aria-labelledby={id}
      onCancel={cancel}
      onClick={({ target }) => light && target === ref.current && onClose()}
      onKeyDown={sendOnEnter}
    >
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={onClose} />
      </div>
      <AlertsSlot />
      {prompt && prompt !== knownPrompt && (
        <div class="notice" role="alert">
          <span>The table has a question for you.</span>
          <button type="button" class="button small" onClick={onClose}>
            Go to it
          </button>
        </div>
      )}
      <div class="dialog-body" tabIndex={0} autofocus>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  yes: string;
  onYes(): void;
  onClose(): void;
  children: ComponentChildren;
}

export function Confirm({ title, yes, onYes, onClose, children }: ConfirmProps): JSX.Element {
  const accept = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <p>{children}</p>
        <div class="row end">
          <button type="button" class="button quiet" onClick={onClose}>
            Not now
          </button>
          <button type="button" class="button danger" onClick={accept}>
            {yes}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
