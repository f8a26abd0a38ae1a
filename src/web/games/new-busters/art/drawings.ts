import type { Figure } from "../../../../games/new-busters/catalogue/figures.ts";

/** In a box from -32 to 32 across, and from -40 to 40 down. */
interface Drawing {
  tint: string;
  /** Filled and outlined, the hindmost first. */
  shapes: readonly string[];
  /** Drawn over them in ink: the lines, and what is filled in. */
  lines?: string;
  dark?: string;
}

const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;
const eyes = (y: number, apart = 4, size = 1.5): string => oval(-apart, y, size) + oval(apart, y, size);

// biome-ignore format: a table
export const DRAWINGS: Record<Figure, Drawing> = {
  sheet: { tint: "#e9f4ee", shapes: ["M-18-12a18 20 0 0 1 36 0q1 8 11 8-2 9-10 9 0 16 4 28l-9-5-7 7-7-7-7 7-7-7-9 5q4-12 4-28-8 0-10-9 10 0 11-8z"], dark: oval(-7, -14, 3, 5) + oval(7, -14, 3, 5) + oval(0, 0, 3, 4) },
  wisp: { tint: "#9fdcff", shapes: ["M4-37q-3 11 6 18 13 10 10 24-2 11-15 15-9 4 3 16-30-4-29-30 0-11 7-19 0 7 4 8-2-20 14-32z"], lines: "M-4 8q4 3 8 0", dark: oval(-7, -1, 2, 4) + oval(7, -1, 2, 4) },
  shade: { tint: "#b3a5e0", shapes: ["M2-37q15 10 14 27 9 14 12 44l-10-8-5 10-8-9-7 10-6-11-8 9-3-9-9 7q3-29 12-43-1-19 18-27z", oval(-4, -14, 2, 1.5) + oval(4, -14, 2, 1.5)], lines: "M-9 4l-3 16M9 4l4 16", dark: `M0-27q11 7 10 18-4 8-10 8t-10-8q-1-11 10-18z${oval(-4, -14, 2.6, 2)}${oval(4, -14, 2.6, 2)}` },
  blob: { tint: "#f5a9d0", shapes: ["M-26 10q-4-34 16-34 6-10 16-2 24-2 20 34 0 6-5 7v9a4 4 0 0 1-8 0v-5q-4-3-7 1v11a4 4 0 0 1-8 0v-10q-6-4-10 0v3a4 4 0 0 1-8 0v-7q-6-1-6-7z", oval(-10, -9, 6), oval(4, -13, 4), oval(14, -5, 5)], lines: "M-12 7q4 4 8 0t8 1 8 0", dark: oval(-9, -8, 2) + oval(4, -12, 1.5) + oval(13, -4, 2) },
  skull: { tint: "#f1e6c4", shapes: ["M-12 14h24v10q-12 9-24 0z", "M-22-10a22 22 0 0 1 44 0q0 13-9 16v9h-26v-9q-9-3-9-16z"], lines: "M-6 10v11M0 10v12M6 10v11M4-31l-3 7 5 4", dark: `${oval(-9, -8, 6)}${oval(9, -8, 6)}M0-1l3 6h-6z` },
  eye: { tint: "#ffb98a", shapes: ["M-14 4q-8 16 0 28-1-14 7-22zM-4 8q-3 16 5 29-2-14 3-29zM7 8q9 8 7 22 9-14 1-27z", "M-29-10q29-32 58 0-29 32-58 0z", oval(0, -10, 12)], lines: "M-17-22l-4-7M0-26v-9M17-22l4-7", dark: oval(0, -10, 4, 9) },
  girl: { tint: "#cfe3ff", shapes: ["M-9 20h6v14h-10l4-4zM3 20h6v10l4 4h-10z", "M-10-24q-12 2-12 16 8-2 12-9zM10-24q12 2 12 16-8-2-12-9z", "M-8-9h16l11 32h-38z", "M-13-4q13-3 26 0 2 9-4 9h-18q-6 0-4-9z", oval(0, -20, 12)], lines: "M-8-21l6 2M8-21l-6 2M-3-12q3-2 6 0M-7 4l13-6M-8 8l-3 11h22l-3-11M-9 25h6M3 30h6", dark: `${eyes(-17, 4.5)}M-12-21a12 12 0 0 1 24 0q-7-2-12-7-5 5-12 7z` },
  child: { tint: "#ffd0e0", shapes: ["M-7 20h5v13h-8zM2 20h5l3 13h-8z", "M-7-8h14l15 27q-4 6-9 2-4 5-9 1-4 4-8 0-5 4-9-1-5 4-9-2z", oval(0, -19, 12), "M0-31l-11-6v10zM0-31l11-6v10z", "M-17-3l7-19q5-3 9 1l-1 5-9 15zM17-3l-7-19q-5-3-9 1l1 5 9 15z"], lines: "M-2-11q2 2 4 0M-11 5h22" },
  lady: { tint: "#dcc8f5", shapes: ["M-8-12q-12 2-19-10l-3 3q7 16 22 14zM8-12q12 2 19-10l3 3q-7 16-22 14z", "M-9-13h18l-3 14q14 12 18 33-8-4-12 2-6-5-12 1-6-6-12-1-4-6-12-2 4-21 18-33z", oval(0, -22, 8, 9)], lines: "M-6 1h12M-4 7l-6 21M4 7l6 21M-5-24l3 1M5-24l-3 1", dark: `${oval(0, -35, 5, 4)}${oval(0, -18, 2, 2.6)}M-9-23q0-10 9-9 9-1 9 9-4-5-9-6-5 1-9 6z` },
  operator: { tint: "#aee9e4", shapes: ["M-14-6q14-7 28 0l11 8-2 6-11-5q2 16-4 22-5 5 2 12-24-4-22-34l-11 5-2-6z", oval(0, -21, 10, 11)], lines: "M-13-21a13 15 0 0 1 26 0M-12-18q2 8 9 5M-5-8l5 7 5-7M25 6q7 14-3 24M-25 6q-6 10 1 18", dark: `${eyes(-21)}${oval(-12, -20, 3, 5)}${oval(12, -20, 3, 5)}M-10-23q2-10 10-9 8-1 10 9-8-1-10-6-2 5-10 6z` },
  porter: { tint: "#b9d4f0", shapes: ["M-17-9h34l4 25h-6l-2-12 1 31-7-4-7 6-7-6-7 4 1-31-2 12h-6z", oval(0, -20, 9, 11), "M-11-36h22l-2 9h-18z"], lines: `M-6-3h12M-6 3h12M-6 9h12M-18-7h7M11-7h7${oval(21, 20, 4)}M20 24l-2 9h3M23 24l4 8h3`, dark: `${eyes(-21)}M-11-28h22v3h-22zM-7-13q7-8 14 0-7-2-14 0z` },
  clerk: { tint: "#d5d9d6", shapes: ["M-7 10h14q2 8-10 12 22-2 20 8-2 8-24 6l1-5q14 1 16-2-26 2-24-7 1-4 7-12z", "M-15-7q15-6 30 0l3 18h-36z", oval(0, -21, 10, 12), "M-13-26q13-9 26 0z"], lines: `${oval(-4.5, -20, 3.5)}${oval(4.5, -20, 3.5)}M-3-13h6M-7-8l7 16 7-16M-2 14h5M-8 22h4`, dark: "M-5-8l5 2 5-2v5l-5-2-5 2z" },
  sailor: { tint: "#8fd6c4", shapes: ["M-15-8h30l9 26-6 2 1 10q-19 6-38 0l1-10-6-2z", oval(0, -19, 10), "M-10-18q10 5 20 0 1 14-10 20-11-6-10-20z", "M-9-29q0-8 9-8t9 8l9 7q-18-5-36 0z"], lines: "M0 4v27M-4 11h8M-4 19h8M-3-12h6M-26 24v4M26 25v5M-10 36v2M9 36v2", dark: eyes(-21) },
  workman: { tint: "#e8c9a0", shapes: ["M-14 22h10v12h-14zM4 22h10l4 12h-14z", "M-20-10q20-8 40 0 10 8 8 24h-8q0 12-20 12t-20-12h-8q-2-16 8-24z", "M-9-4h18l6 27q-15 6-30 0z", oval(0, -17, 11, 10), "M-12-21q2-10 14-9 9 1 9 6l7 3z"], lines: "M-20 2v12M20 2v12M-5 9h10v7h-10z", dark: `${eyes(-17)}M-6-10q6-7 12 0z` },
  beanpole: { tint: "#c8e6b0", shapes: ["M-6 10h12l2 24 5 3h-10l-3-20-3 20h-10l5-3z", "M-7-15h14l10 18-3 3-8-10v16h-12v-16l-8 10-3-3z", oval(0, -24, 6, 10), "M-7-30q1-8 8-7 5 0 6 5l5 2z"], lines: "M-4-25l2 1M4-25l-2 1M-2-18h4M-3-14v25M3-14v25M16 5q10 8 12 24" },
  footman: { tint: "#f3ecff", shapes: ["M-10 12h7q2 8-1 20h-5q-4-12-1-20zM3 12h7q3 8-1 20h-5q-3-12-1-20z", "M-12-22a12 14 0 0 1 24 0l-5-2q-7-5-14 0z", oval(-13, -21, 5, 4), oval(13, -21, 5, 4), oval(-13, -13, 5, 4), oval(13, -13, 5, 4), "M0-5l-8-3v7zM0-5l8-3v7z"], lines: "M-4-31v4M4-31v4", dark: "M-9 31h6v5h-12zM3 31h6l6 5h-12z" },
  king: { tint: "#f2c85b", shapes: ["M-28 38v-5h12v-5h32v5h12v5z", "M-9-12h18l14-5-5 14 4 31h-44l4-31-5-14z", oval(0, -18, 8, 10), "M-9-24l-3-13 7 6 5-8 5 8 7-6-3 13z"], dark: "M-6-20l5 2-4 2zM6-20l-5 2 4 2zM0-6l7 34h-14z" },
  dog: { tint: "#f0d2ae", shapes: ["M14 24q14-2 14-16 4 22-14 23z", "M-13 0h26q8 16 6 33h-38q-2-17 6-33z", oval(0, -12, 14, 15), "M-9-25q-14 0-14 24 8 6 12-3zM9-25q14 0 14 24-8 6-12-3z", oval(0, -4, 8, 6)], lines: "M0-5v3q-2 3-5 1m5-1q2 3 5 1M-8 18v15M0 20v13M8 18v15M-13 6q13 7 26 0", dark: eyes(-15, 5.5, 2) + oval(0, -7, 3, 2.2) + oval(0, 12, 2.4) },
  elephant: { tint: "#c3c9e6", shapes: ["M-20 0h40l2 34h-14v-9h-16v9h-14z", "M-10-20q-22-10-20 12 2 18 20 10zM10-20q22-10 20 12-2 18-20 10z", "M-14-12a14 14 0 0 1 28 0q0 11-9 14v13q3 5 8 0l3 4q-8 9-17 3-4-3-4-20-9-3-9-14z", "M-8-24l8-12 8 12z"], lines: "M-3 2h6M-3 7h6M-9 0l-4 8M9 0l4 8", dark: eyes(-12, 7, 1.7) + oval(0, -36, 2) },
  light: { tint: "#ffe58a", shapes: ["M0-34l6 15 15-6-4 15 13 8-14 6 5 16-15-6-6 17-6-17-15 6 5-16-14-6 13-8-4-15 15 6z", oval(0, -2, 13)], lines: "M-7-4q2 2 4 0M3-4q2 2 4 0M-3 3q3 2 6 0" },
  gloves: { tint: "#ffffff", shapes: ["M-23 8l-7-14q2-4 5 0l2 3v-19q2-4 4 0v10-14q2-4 4 0v14-12q2-4 4 0v13-8q2-4 4 0v20l-3 7 2 8h-17z", "M9 24l-6-13q2-4 5 0l2 3v-26q2-5 5 0v16q2-3 4 0 3-2 4 1 4-1 4 3v10l-3 6 2 8h-19z"], lines: "M-23 8h13M9 24h15M-18-3v6M-13-3v6M15 13v6M20 13v6" },
  embers: { tint: "#ff9457", shapes: ["M-14 0l-15-14 8-14 3 3-5 10 13 9zM14 0l15-10-5-17-4 2 3 13-12 7zM-16 14l-14-3 2 18 4-1v-11l9 3zM16 14l14-2-2 17-4-1v-10l-9 2z", "M-22 35q0-34 12-46l2-13 6 7 5-16 4 17 5-4q10 22 10 55z"], lines: "M-12 22l6 4-2 7M10 18l-4 7 6 5", dark: "M-11-4l9 4-7 3zM11-4l-9 4 7 3zM-9 8l5 3 4-3 4 3 5-3-3 9-6-2-6 2z" },
  cloud: { tint: "#c9b9a0", shapes: ["M-19 16a11 11 0 0 1-3-22 13 13 0 0 1 17-15 14 14 0 0 1 25 12 13 13 0 0 1-1 25z"], lines: "M-1-14h4M8-14h4M-21 1h3M-14 1h3M14 3h3M21 3h3M-16 22l-2 7M-4 22l-3 12M8 22l-2 7M18 22l-2 10", dark: oval(5.5, -5, 3, 5) + oval(-16, 8, 2.5, 3.5) + oval(19, 9, 2, 3) },
};
