import type { BusterSheet, FranchiseSheet } from "../sheets/schemas.ts";

export const ROSTER: readonly BusterSheet[] = [
  {
    name: "Marge Okafor",
    about: "Twenty years in pest control. Regards the dead as large, rude pigeons.",
    attributes: { academics: 2, athletics: 3, technology: 4, contact: 3 },
    signature: "Sharpshooting",
    skills: ["Deadpan", "Fast Talk"],
  },
  {
    name: "Teo Vance",
    about: "Built the packs in a lock-up garage. Asks you not to stand behind them.",
    attributes: { academics: 3, athletics: 2, technology: 5, contact: 2 },
    signature: "Trap Handling",
    skills: ["Electronics", "Stream Control"],
  },
  {
    name: "Dr. Priya Lindqvist",
    about: "Lost her lectureship over one footnote. The footnote was right.",
    attributes: { academics: 5, athletics: 2, technology: 3, contact: 2 },
    signature: "Occult Lore",
    skills: ["Research", "Stream Control"],
  },
  {
    name: "Dutch Ramirez",
    about: "Roller derby champion. Joined for the dental plan, which does not exist.",
    attributes: { academics: 1, athletics: 5, technology: 4, contact: 2 },
    signature: "Boxing",
    skills: ["Sharpshooting", "Climbing"],
  },
  {
    name: "Walt Abernathy",
    about: "Retired funeral director. Has met several of the ghosts before.",
    attributes: { academics: 2, athletics: 2, technology: 3, contact: 5 },
    signature: "Bedside Manner",
    skills: ["Local History", "Stream Control"],
  },
  {
    name: "Kit Nakamura",
    about: "Came to deliver a parcel in March. Nobody has signed for it yet.",
    attributes: { academics: 2, athletics: 4, technology: 3, contact: 3 },
    signature: "Stream Control",
    skills: ["Sprinting", "Dodging"],
  },
];

export const FRANCHISE: FranchiseSheet = { name: "Night Shift Removals", information: 3, equipment: 3, capital: 3 };
