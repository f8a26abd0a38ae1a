import { Refusal } from "../refusal.ts";
import type { Limits } from "./limits.ts";

/** So much a period for each name. All of it may be spent at once, and it comes back evenly. */
class RateLimiter {
  /** When each name's allowance will be whole again. */
  private readonly whole = new Map<unknown, number>();
  private swept = performance.now();
  private readonly period: number;
  private readonly each: number;

  constructor(most: number, seconds: number) {
    this.period = seconds * 1000;
    this.each = this.period / most;
  }

  take(name: unknown, cost = 1): boolean {
    const now = performance.now();
    if (now - this.swept > this.period) {
      this.swept = now;
      for (const [other, whole] of this.whole) if (whole < now) this.whole.delete(other);
    }
    const owed = Math.max((this.whole.get(name) ?? now) - now, 0) + cost * this.each;
    // The margin is for rounding, which could otherwise refuse the very last of the allowance.
    if (owed > this.period + this.each / 1000) return false;
    this.whole.set(name, now + owed);
    return true;
  }

  /** For a cost that was only known afterwards. It may leave a debt. */
  charge(name: unknown, cost: number): void {
    if (cost > 0) this.whole.set(name, Math.max(this.whole.get(name) ?? 0, performance.now()) + cost * this.each);
  }
}

export interface RateLimiters {
  seat: RateLimiter;
  /** Twice a seat's, so that a seat is refused well before its socket is closed. */
  socket: RateLimiter;
  address: RateLimiter;
  guestTables: RateLimiter;
  guestBytes: RateLimiter;
  recoveries: RateLimiter;
  webhooks: RateLimiter;
}

export function createRateLimiters(limits: Limits): RateLimiters {
  return {
    seat: new RateLimiter(limits.seatPerMinute, 60),
    socket: new RateLimiter(limits.seatPerMinute * 2, 60),
    address: new RateLimiter(limits.addressPerMinute, 60),
    guestTables: new RateLimiter(limits.guestTablesPerHour, 3600),
    guestBytes: new RateLimiter(limits.guestMegabytesPerHour * 1e6, 3600),
    recoveries: new RateLimiter(limits.recoveriesPerHour, 3600),
    webhooks: new RateLimiter(limits.webhooksPerHour, 3600),
  };
}

export function tooFast(): Refusal {
  return new Refusal("That is too much at once. Wait a moment, and try again.", "rate");
}
