import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { build } from "rolldown";

const ICON = "icon.png";
const MANIFEST = {
  name: "Seance",
  description: "Four small games about ghosts, at a table that knows their rules",
  start_url: "./",
  display: "standalone",
  background_color: "#2b2542",
  theme_color: "#2b2542",
  icons: [{ src: ICON, sizes: "512x512", type: "image/png" }],
};

/** Adds what a static host cannot: a content security policy, a way onto the home screen, and a service worker. */
export function sitePlugin(policy) {
  return {
    name: "site",
    enforce: "post",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: policy.join("; ") } },
      { tag: "link", attrs: { rel: "manifest", href: "app.webmanifest" }, injectTo: "head" },
      { tag: "link", attrs: { rel: "apple-touch-icon", href: ICON }, injectTo: "head" },
    ],
    async generateBundle(_, bundle) {
      const own = { [ICON]: readFileSync(`src/web/site/${ICON}`), "app.webmanifest": JSON.stringify(MANIFEST) };
      const files = [...Object.keys(bundle).filter((name) => name.startsWith("assets/")), ...Object.keys(own)].sort();
      const page = bundle["index.html"].source;
      const site = {
        build: createHash("sha256")
          .update(page + files)
          .digest("hex")
          .slice(0, 16),
        page,
        files,
      };
      const { output } = await build({ input: "src/web/site/offline.ts", write: false, output: { format: "iife" } });
      own["offline.js"] = `const SITE = ${JSON.stringify(site)};\n${output[0].code}`;
      for (const [fileName, source] of Object.entries(own)) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
