import { ROOT } from "../shell/root.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallPrompt | undefined;

addEventListener("beforeinstallprompt", (event) => {
  offer = event as InstallPrompt;
});

/** What installs Seance on the home screen, where the browser offers that to a page. It works once. */
export function installer(): (() => Promise<unknown>) | undefined {
  const prompt = offer?.prompt.bind(offer);
  return (
    prompt &&
    (() => {
      offer = undefined;
      return prompt();
    })
  );
}

/** Has the browser keep every file. A newer build is fetched meanwhile, and waits until no page of this one is open. */
export async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register(new URL("offline.js", ROOT));
  } catch {
    // Without HTTPS, or with site data blocked, Seance works while there is a network.
  }
}
