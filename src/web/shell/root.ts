/** Where this Seance lives, ending in a slash. Read once: a relative `<base>` is only right for the page as loaded. */
export const ROOT = new URL(".", document.baseURI);
document.querySelector("base")?.setAttribute("href", ROOT.href);
