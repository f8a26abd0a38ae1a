import "./early.ts";
import "@fontsource-variable/fraunces/wght.css";
import "@fontsource-variable/nunito-sans/wght.css";
import "./ui/theme.css";
import "./ui/controls.css";
import "./too-old.css";
import { render } from "preact";
import { App } from "./shell/App.tsx";
import { takeKeysFromLink } from "./shell/keys.ts";
import { isolateNames } from "./ui/direction.ts";
import { unfoldMistyped } from "./ui/mistyped.ts";
import { guardTaps } from "./ui/tap-guard.ts";
import { outlastTranslators } from "./ui/translator.ts";

// The content security policy forbids the code that zod would compile. This is its `config`, before it is loaded.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
guardTaps();
isolateNames();
outlastTranslators();
unfoldMistyped();
// A link that differs only after the # does not load the page anew.
addEventListener("hashchange", () => takeKeysFromLink() && location.reload());
render(<App />, document.getElementById("app") as HTMLElement);
