export const listing = {
  cover: {
    id: "manor",
    title: "Manor",
    blurb: "Search an old house.",
    player: "guest",
    credit: {},
    parts: ["bots", "solo", "adventures"],
  },
  load: async () => (await import("./ui.tsx")).ui,
};
