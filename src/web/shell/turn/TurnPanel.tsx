import type { JSX } from "preact";
import { Refusal } from "../../../refusal.ts";
import { useTask } from "../../ui/task.tsx";
import { Discord } from "./Discord.tsx";
import { chime, vibrate } from "./signals.ts";
import { type Signals, useSignals } from "./use-turn.ts";

interface Signal {
  key: keyof Signals;
  label: string;
  /** Why this browser cannot. */
  lacking?: string;
  /** Lets its person try it, or asks the browser's leave. */
  begin(): unknown;
}

async function askToNotify(): Promise<void> {
  if ((await Notification.requestPermission()) === "granted") return;
  throw new Refusal("This browser has been told not to show them. Change that in its settings for this site.");
}

function whyNoNotifications(): string | undefined {
  if (!isSecureContext) return "They need an address that starts with https.";
  return "Notification" in window && "serviceWorker" in navigator ? undefined : "This browser has none.";
}

export function TurnPanel(): JSX.Element {
  const [signals, setSignals] = useSignals();
  const task = useTask();
  const all: Signal[] = [
    { key: "chime", label: "Chime", begin: chime },
    {
      key: "vibration",
      label: "Vibrate",
      begin: vibrate,
      lacking: "vibrate" in navigator ? undefined : "This browser cannot.",
    },
    { key: "notification", label: "Show a notification", begin: askToNotify, lacking: whyNoNotifications() },
  ];
  const toggle = ({ key, begin }: Signal): unknown =>
    task.run(async () => {
      if (!signals[key]) await begin();
      setSignals({ ...signals, [key]: !signals[key] });
    });
  return (
    <div class="stack">
      <section class="stack tight">
        <h3>On this device</h3>
        <p class="muted">While this page is open, its title and icon say when it is your move. It can also:</p>
        {all.map((signal) => (
          <label class="toggle" key={signal.key}>
            <input
              type="checkbox"
              checked={signals[signal.key] ?? false}
              disabled={signal.lacking !== undefined}
              onChange={() => toggle(signal)}
            />
            <span>
              {signal.label} {signal.lacking && <small class="muted">{signal.lacking}</small>}
            </span>
          </label>
        ))}
        {task.problem}
      </section>
      <Discord />
    </div>
  );
}
