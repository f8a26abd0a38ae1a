import * as z from "zod";
import { pictureId } from "../../table/desk/pictures.ts";

// A campaign file is one JSON value a line: a heading, every entry, the pictures, and an end. See docs/formats.md.

export const FORMAT = "seance-campaign";
export const VERSION = 2;

export const CAMPAIGN_LIMITS = {
  bytes: 2_000_000_000,
  /** For anybody but the host. */
  guestBytes: 100_000_000,
  lineBytes: 8_000_000,
  /** Of the table at any one moment, as JSON. */
  tableBytes: 16_000_000,
} as const;

export const headingSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1).max(VERSION),
  game: z.string(),
});
export const pictureSchema = z.object({ id: pictureId, base64: z.string() });
export const endSchema = z.object({ entries: z.int(), pictures: z.int(), sha256: z.string().optional() });
