import type { ComponentChildren, JSX } from "preact";
import { guardArrival } from "./tap-guard.ts";

export function Notice({ tone, children }: { tone?: "bad" | "poor"; children: ComponentChildren }): JSX.Element {
  return (
    <div ref={guardArrival} class="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export function SmallButton({
  onClick,
  primary,
  children,
}: {
  onClick(): void;
  primary?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class={primary ? "button small primary" : "button small"} onClick={onClick}>
      {children}
    </button>
  );
}
