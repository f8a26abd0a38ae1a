export const SCREEN = { width: 360, height: 740 };

/** As little of a browser as the tests need. Elements are named by CSS selectors. */
export interface Driver {
  open(url: string): Promise<unknown>;
  /** Runs a function in the page, and gives what it returns or resolves to. */
  run(work: (...args) => unknown, ...args: unknown[]): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  upload(selector: string, path: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}
