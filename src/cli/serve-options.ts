import type { Limits } from "../runtime/limits.ts";
import type { StorageOptions } from "./storage.ts";

export interface ServeOptions extends StorageOptions {
  port: number;
  host: string;
  backups: number;
  lan?: boolean;
  share?: boolean;
  guests?: boolean;
  instantBots?: boolean;
  url?: URL;
  trustProxy?: boolean;
  limit?: Partial<Limits>;
}
