import * as z from "zod";
import { MOST } from "./bounds.ts";

export const label = z.string().max(MOST.name);
export const line = z.string().max(MOST.line);
