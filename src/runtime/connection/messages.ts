import * as z from "zod";
import type { ServerMessage } from "../../table/protocol.ts";
import { MOST_KEYS } from "../limits.ts";
import { readJson } from "../read-json.ts";
import type { Transport } from "./transport.ts";

const word = z.string().max(80);

export const SENT_COMMAND = z.object({ id: z.string().regex(/^[\w.-]{1,64}$/), command: z.unknown() });

const MESSAGE = z.compile(
  z.discriminatedUnion("type", [
    SENT_COMMAND.extend({ type: z.literal("command") }),
    z.object({
      type: z.literal("hello"),
      build: word,
      keys: z.array(word).max(MOST_KEYS),
      seat: word.optional(),
      playing: word.optional(),
      has: z.object({ seq: z.int(), actor: z.object({ seat: word, playing: word, owner: z.boolean() }) }).optional(),
    }),
    z.object({ type: z.literal("older"), before: z.int().positive() }),
    z.object({ type: z.literal("ping") }),
  ]),
);

export type Message = z.infer<typeof MESSAGE>;

export function readMessage(text: string): Message {
  return readJson(text, MESSAGE);
}

export function sendMessage(transport: Transport, message: ServerMessage): void {
  transport.send(JSON.stringify(message));
}
