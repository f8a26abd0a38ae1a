/** One client's socket, or whatever else carries its messages. */
export interface Transport {
  /** Whom limits count against. */
  readonly address: string;
  readonly isOpen: boolean;
  /** Settles when a command may be decided, along with those that other clients have sent by now. */
  nextBatch?(): Promise<void>;
  send(text: string): void;
  close(code: (typeof CLOSE)[keyof typeof CLOSE]): void;
}

/** WebSocket's own codes. */
export const CLOSE = { final: 1000, limit: 1008, restart: 1012, failure: 1013 } as const;
