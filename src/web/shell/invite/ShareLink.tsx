import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import type { ServerInfo } from "../../../table/protocol.ts";
import { useLoaded, Waiting } from "../../ui/loading.tsx";
import { api } from "../api.ts";
import { hostKeys } from "../keys.ts";
import { ROOT } from "../root.ts";
import { isQuickTunnel, type Reach, reachOf } from "./reach.ts";

function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}

const WORKS: Readonly<Record<Reach, string>> = {
  machine: "This link works on this computer only.",
  room: "This link works on this network only.",
  anywhere: "This link works from anywhere.",
};

export function readServer(): Promise<ServerInfo> {
  return api("server", hostKeys());
}

/** A link that holds a key, to scan, copy or share. `path` is what follows the server's address. */
export function ShareLink({ label, path }: { label: string; path: string }): JSX.Element {
  const { value: server, error } = useLoaded(readServer);
  return server ? (
    <LinkBox label={label} link={new URL(path, server.address ?? ROOT).href} />
  ) : (
    <Waiting error={error} />
  );
}

export function LinkBox({ label, link }: { label: string; link: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = (): void => {
    box.current?.select();
    // The clipboard API is missing on an insecure origin, and this works on all.
    if (document.execCommand("copy")) setCopied(link);
  };
  // Closing the sheet unused counts as a failure.
  const share = (): unknown => navigator.share({ url: link }).catch(() => {});
  return (
    <div class="share-link">
      <QrCode text={link} />
      <div class="stack tight grow">
        <input ref={box} readOnly aria-label={label} value={link} onFocus={(event) => event.currentTarget.select()} />
        <div class="row tight">
          <button type="button" class="button primary grow" onClick={copy}>
            {copied === link ? "Copied" : "Copy link"}
          </button>
          {"share" in navigator && (
            <button type="button" class="button grow" onClick={share}>
              Share…
            </button>
          )}
        </div>
        <small class="muted">
          {WORKS[reachOf(link)]} {isQuickTunnel(link) && "It lasts until Seance stops, so send a new one each evening."}
        </small>
      </div>
    </div>
  );
}
