import { type Draft, useDraft } from "../../ui/draft.ts";

export interface ChatBox {
  text: string;
  /** The person whom it is set to whisper to. Empty for everybody. */
  to: string;
  /** The voice that it is set to speak in. */
  as?: string;
}

const EMPTY: ChatBox = { text: "", to: "" };

export function useChatBox(): Draft<ChatBox> {
  return useDraft("chat", EMPTY);
}
