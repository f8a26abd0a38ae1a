import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { programPath } from "../../../scripts/programs.js";
import { freePort } from "../../support/ports.ts";
import { type Driver, SCREEN } from "./driver.ts";

/** WebKitGTK on a screen of its own, over plain WebDriver. It keeps all that it writes in `home`. */
export async function webkit(home: string): Promise<Driver> {
  // Its toolbar would keep the window wider than a phone.
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), "* { min-width: 0; padding: 0; margin: 0; }");
  writeFileSync(join(home, ".config/user-dirs.dirs"), 'XDG_DOWNLOAD_DIR="$HOME/Downloads"\n');
  const port = await freePort();
  // Compositing without a graphics card takes four times the work, but a screenshot may hang without it.
  const drawing = { WEBKIT_DISABLE_COMPOSITING_MODE: process.env.SHOTS ? "0" : "1" };
  const child = spawn(programPath("xvfb"), ["-a", programPath("webkit"), `--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, ...drawing },
    stdio: "ignore",
    detached: true,
  });
  const ended = once(child, "exit");
  const close = async () => {
    process.kill(-child.pid);
    await ended;
  };

  const call = async (path: string, body?: object) => {
    const init = { method: body ? "POST" : "GET", body: JSON.stringify(body), signal: AbortSignal.timeout(60_000) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  const start = async () => {
    await expect(() => call("status")).toPass({ intervals: [100], timeout: 30_000 });
    const { sessionId } = await call("session", { capabilities: {} });
    await call(`session/${sessionId}/window/rect`, SCREEN);
    return (path: string, body?: object) => call(`session/${sessionId}/${path}`, body);
  };
  const session = await start().catch((error) => close().then(() => Promise.reject(error)));
  const onElement = async (selector: string, command: string, body: object) => {
    const [id] = Object.values(await session("element", { using: "css selector", value: selector }));
    return session(`element/${id}/${command}`, body);
  };
  return {
    open: (url) => session("url", { url }),
    run: (work, ...args) => session("execute/sync", { script: `return (${work})(...arguments)`, args }),
    click: (selector) => onElement(selector, "click", {}),
    type: (selector, text) => onElement(selector, "value", { text }),
    upload: (selector, text) => onElement(selector, "value", { text }),
    screenshot: async () => Buffer.from(await session("screenshot"), "base64"),
    close,
  };
}
