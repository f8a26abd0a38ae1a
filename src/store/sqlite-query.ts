import type Database from "libsql";
import type { Value } from "./sql.ts";

type Row = Record<string, unknown>;

export type Query = (values: readonly Value[]) => Row[];

/**
 * Prepares a query that is safe on a damaged file. libsql aborts the whole process on text that is not UTF-8, so all
 * text leaves it as bytes, and is decoded here.
 */
export function prepareQuery(db: Database.Database, sql: string): Query {
  const plain = db.prepare(sql);
  if (!sql.startsWith("SELECT")) return (values) => plain.all(values) as Row[];
  const columns = plain.columns();
  const selected = columns.map(({ name }) => {
    const column = `"${name.replaceAll('"', '""')}"`;
    return `iif(typeof(${column}) = 'text', CAST(${column} AS BLOB), ${column}) AS ${column}`;
  });
  const safe = db.prepare(`SELECT ${selected} FROM (${sql})`);
  const decoded = columns.filter(({ type }) => type !== "BYTEA");
  return (values) => {
    const rows = safe.all(values) as Row[];
    for (const row of rows) {
      for (const { name } of decoded) {
        const value = row[name];
        if (value instanceof ArrayBuffer) row[name] = Buffer.from(value).toString();
      }
    }
    return rows;
  };
}
