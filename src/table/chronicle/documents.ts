import { isolated } from "../../engine/isolate.ts";
import { type Evening, type Passage, sceneTitle } from "./chronicle.ts";

/** A chronicle ready to be saved. */
export interface Book {
  title: string;
  /** Which game it is, and whose eyes it is seen through. */
  subtitle: string;
  evenings: readonly Evening[];
  /** A moment as a date, in the reader's own time zone. */
  date(at: number): string;
}

export function eveningTitle({ number, at }: Evening, date: Book["date"]): string {
  return number ? `Evening ${number}: ${date(at)}` : date(at);
}

const SECRET = "(not seen by all)";

/** Every mark that Markdown or its common extensions would act on is escaped, so that text shows as it was typed. */
function markdownText(text: string, lineBreak: string): string {
  return isolated(text)
    .trim()
    .split(/\s*[\r\n]\s*/)
    .map((line) =>
      line
        .replace(/[\\`*_[\]<>&|~#$@]|:(?=\S)|(?<=www)\./gi, "\\$&")
        .replace(/^[-+=]/, "\\$&")
        .replace(/^(\d+)([.)])/, "$1\\$2"),
    )
    .join(lineBreak);
}

function markdownPassage({ strand, speaker, text, secret }: Passage): string {
  const quote = strand === "story" || strand === "ending" ? "> " : "";
  const lead = strand === "ending" ? "**The end.** " : speaker ? `**${markdownText(speaker, " ")}**: ` : "";
  return `${quote}${lead}${markdownText(text, `  \n${quote}`)}${secret ? ` *${SECRET}*` : ""}`;
}

export function markdownOf({ title, subtitle, evenings, date }: Book): string {
  const blocks = [`# ${markdownText(title, " ")}`, markdownText(subtitle, " ")];
  for (const evening of evenings) {
    blocks.push(`## ${eveningTitle(evening, date)}`);
    for (const scene of evening.scenes) {
      const heading = sceneTitle(scene);
      if (heading) blocks.push(`### ${markdownText(heading, " ")}`);
      for (const passage of scene.passages) blocks.push(markdownPassage(passage));
    }
  }
  return `${blocks.join("\n\n")}\n`;
}

function htmlText(text: string): string {
  return isolated(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

const STYLE = `:root{color-scheme:light dark;--soft:light-dark(#5c5566,#b9b1c6)}
body{font:1.08rem/1.6 Georgia,serif;max-width:40rem;margin:0 auto;padding:3rem 1.2rem;overflow-wrap:anywhere;
background:light-dark(#fbf8f1,#17141d);color:light-dark(#221d29,#eee8dc)}
header{text-align:center}h1{font-size:2.4rem;line-height:1.15;margin:0}a{color:inherit}
h2{margin-top:3rem;border-bottom:1px solid var(--soft)}h3{margin:2rem 0 .5rem;font-style:italic}
p{margin:.55rem 0;white-space:pre-wrap}small,header p{color:var(--soft)}
.rules,.dice,.routine,.sums,.table,.chat{font:.9rem/1.5 system-ui,sans-serif}.dice,.routine,.sums,.table{color:var(--soft)}
.ending{margin:2rem 0;padding:1rem;border-block:3px double var(--soft);text-align:center;font-style:italic}
@media print{nav{display:none}h2,h3{break-after:avoid}}`;

/** One file that needs nothing else, and can run or fetch nothing. */
export function htmlOf({ title, subtitle, evenings, date }: Book): string {
  const heading = (evening: Evening): string => htmlText(eveningTitle(evening, date));
  const links = evenings.map((evening) => `<li><a href="#evening-${evening.number}">${heading(evening)}</a></li>`);
  const parts = [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`,
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${htmlText(title)}</title>\n<style>${STYLE}</style>`,
    `<header><h1>${htmlText(title)}</h1><p>${htmlText(subtitle)}</p></header>`,
    links.length > 1 ? `<nav aria-label="Evenings"><ul>${links.join("")}</ul></nav>\n<main>` : "<main>",
  ];
  for (const evening of evenings) {
    parts.push(`<h2 id="evening-${evening.number}">${heading(evening)}</h2>`);
    for (const scene of evening.scenes) {
      const named = sceneTitle(scene);
      if (named) parts.push(`<h3>${htmlText(named)}</h3>`);
      for (const { strand, speaker, text, secret } of scene.passages) {
        const lead = speaker ? `<b>${htmlText(speaker)}:</b> ` : "";
        parts.push(`<p class="${strand}">${lead}${htmlText(text)}${secret ? ` <small>${SECRET}</small>` : ""}</p>`);
      }
    }
  }
  return `${parts.join("\n")}\n</main>\n</html>\n`;
}
