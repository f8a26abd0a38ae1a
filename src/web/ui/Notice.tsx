import type { ComponentChildren, JSX } from "preact";
import { guardArrival } from "./tap-guard.ts";

export function Notice({ tone, children }: { tone?: "bad" | "poor"; children: ComponentChildren }): JSX.Element {
  return (
    <div ref={guardArrival} class="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}
