import { Refusal } from "../refusal.ts";

export const ENCODING_QUERY = "SELECT current_setting('server_encoding') AS encoding";

/** SQL_ASCII converts nothing, so UTF-8 comes back from it as it went in. */
const WHOLE = ["UTF8", "SQL_ASCII"];

/** Refuses a database that would fail at the first emoji. */
export function checkEncoding([{ encoding } = { encoding: "" }]: { encoding: string }[], hasTables: boolean): void {
  if (WHOLE.includes(encoding)) return;
  const sentences = [
    `That database's encoding is ${encoding}, which cannot hold all that people type.`,
    "Make another with: createdb --encoding UTF8 --locale C --template template0 NAME",
    ...(hasTables ? ["Then move the tables with seance backup and seance restore."] : []),
  ];
  throw new Refusal(sentences.join("\n"), "malformed");
}
