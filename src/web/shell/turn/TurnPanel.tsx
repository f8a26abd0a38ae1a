import type { JSX } from "preact";
import { Refusal } from "../../../refusal.ts";
import { useTask } from "../../ui/task.tsx";
import { Discord } from "./Discord.tsx";
import { chime, vibrate } from "./signals.ts";
import { type Calls, useCalls } from "./use-turn.ts";

interface Call {
  key: keyof Calls;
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
  const [calls, setCalls] = useCalls();
  const task = useTask();
  const all: Call[] = [
    { key: "chime", label: "Chime", begin: chime },
    {
      key: "vibration",
      label: "Vibrate",
      begin: vibrate,
      lacking: "vibrate" in navigator ? undefined : "This browser cannot.",
    },
    { key: "notification", label: "Show a notification", begin: askToNotify, lacking: whyNoNotifications() },
  ];
  const toggle = ({ key, begin }: Call): unknown =>
    task.run(async () => {
      if (!calls[key]) await begin();
      setCalls({ ...calls, [key]: !calls[key] });
    });
  return (
    <div class="stack">
      <section class="stack tight">
        <h3>On this device</h3>
        <p class="muted">While this page is open, its title and icon say when it is your move. It can also:</p>
        {all.map((call) => (
          <label class="toggle" key={call.key}>
            <input
              type="checkbox"
              checked={calls[call.key] ?? false}
              disabled={call.lacking !== undefined}
              onChange={() => toggle(call)}
            />
            <span>
              {call.label} {call.lacking && <small class="muted">{call.lacking}</small>}
            </span>
          </label>
        ))}
        {task.problem}
      </section>
      <Discord />
    </div>
  );
}
