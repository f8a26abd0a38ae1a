import { type Draft, useDraft } from "../../ui/draft.ts";

export interface ChatBox {
  text: string;
  /** The person whom it is set to whisper to. Empty for everybody. */
  to: string;
}

const EMPTY: ChatBox = { text: "", to: "" };

export function useChatBox(): Draft<ChatBox> {
  return useDraft("chat", EMPTY);
}
