import { type Draft, useDraft } from "../../ui/draft.ts";

export interface ChatBox {
  text: string;
  /** Whom it is set to whisper to. Empty for everybody. */
  to: string;
}

const EMPTY: ChatBox = { text: "", to: "" };

export function useChatBox(): Draft<ChatBox> {
  return useDraft("chat", EMPTY);
}
