import { setTimeout as sleep } from "node:timers/promises";
import { RbError, type Telemetry, type TelemetryEvent } from "@rb/types";
import { messageOf, withinTime } from "@rb/types/internal";

const MAX_QUEUED_CHARS = 32_000_000;
/** Starts and outcomes are small, and a report is wrong without them, so they have room of their own. */
const RESERVED_CHARS = 4_000_000;
const MAX_BATCH_CHARS = 1_000_000;
const MAX_BATCH_EVENTS = 200;
const SEND_MS = 30_000;
const RETRY_DELAYS_MS = [500, 2000, 8000];
const MAX_HOLDERS = 1000;

interface Holder {
  release(): void;
}

/** Sends events in order and in batches, off the agent's path. Its memory is bounded, and what it drops is counted. */
export class TelemetryQueue {
  dropped = 0;
  readonly #telemetry: Telemetry;
  readonly #onError: (error: unknown) => void;
  readonly #waiting: { event: TelemetryEvent; chars: number }[] = [];
  readonly #holders = new Set<Holder>();
  #chars = 0;
  #full = false;
  #sending: Promise<void> | undefined;
  /** How many events have left the queue, stored or dropped. */
  #settled = 0;
  readonly #drains = new Set<{ until: number; done: () => void }>();

  constructor(telemetry: Telemetry, onError: (error: unknown) => void) {
    this.#telemetry = telemetry;
    this.#onError = onError;
  }

  /** Notes that `owner` keeps an event back. Past a limit, the owner that has waited longest must let go. */
  hold(owner: Holder): void {
    this.#holders.add(owner);
    const [oldest] = this.#holders;
    if (this.#holders.size > MAX_HOLDERS) oldest?.release();
  }

  unhold(owner: Holder): void {
    this.#holders.delete(owner);
  }

  /** Takes in the events that are kept back, because no later chance will come. */
  releaseHeld(): void {
    for (const owner of this.#holders) owner.release();
  }

  push(event: TelemetryEvent): void {
    const chars = JSON.stringify(event).length;
    const room = MAX_QUEUED_CHARS + (event.kind === "start" || event.kind === "finish" ? RESERVED_CHARS : 0);
    if (this.#chars + chars > room) {
      this.dropped++;
      if (!this.#full) this.#onError(new RbError("The telemetry queue is full, so events are being dropped."));
      this.#full = true;
      return;
    }
    this.#waiting.push({ event, chars });
    this.#chars += chars;
    this.#sending ??= this.#sendAll();
  }

  /**
   * Resolves when the events so far are stored or dropped, or with false after `timeoutMs`. It does not wait for later
   * ones: where many runs share the queue, it may never be empty.
   */
  async drain(timeoutMs: number): Promise<boolean> {
    if (this.#waiting.length === 0) return true;
    const drain = { until: this.#settled + this.#waiting.length, done: () => {} };
    this.#drains.add(drain);
    await withinTime(new Promise<void>((resolve) => Object.assign(drain, { done: resolve })), timeoutMs);
    this.#drains.delete(drain);
    const unsent = drain.until - this.#settled;
    if (unsent > 0) this.#onError(new RbError(`${unsent} telemetry events were still unsent after ${timeoutMs} ms.`));
    return unsent <= 0;
  }

  async #sendAll(): Promise<void> {
    // Let the agent's own request go out first.
    await new Promise(setImmediate);
    while (this.#waiting.length > 0) {
      const batch = this.#nextBatch();
      await this.#send(batch);
      for (const { chars } of this.#waiting.splice(0, batch.length)) this.#chars -= chars;
      this.#settled += batch.length;
      for (const { until, done } of this.#drains) if (until <= this.#settled) done();
    }
    this.#full = false;
    this.#sending = undefined;
  }

  #nextBatch(): TelemetryEvent[] {
    const batch: TelemetryEvent[] = [];
    let batchChars = 0;
    for (const { event, chars } of this.#waiting) {
      batchChars += chars;
      if (batch.length > 0 && (batchChars > MAX_BATCH_CHARS || batch.length === MAX_BATCH_EVENTS)) break;
      batch.push(event);
    }
    return batch;
  }

  /** A backend stores an event once however often it is sent, so trying again is safe. */
  async #send(batch: readonly TelemetryEvent[]): Promise<void> {
    for (const delay of [...RETRY_DELAYS_MS, undefined]) {
      try {
        const sent = this.#telemetry.send(batch).then(() => true);
        if (await withinTime(sent, SEND_MS, { keepsProcessAlive: false })) return;
        throw new RbError(`no answer within ${SEND_MS / 1000} s`);
      } catch (cause) {
        this.#onError(new RbError(`Telemetry could not be stored: ${messageOf(cause)}`, { cause }));
        if (delay === undefined || isRefusal(cause)) {
          this.dropped += (cause as { refusedEvents?: number } | null)?.refusedEvents ?? batch.length;
          return;
        }
        await sleep(delay, undefined, { ref: false });
      }
    }
  }
}

/** An HTTP answer that the same request would get again, such as a revoked key. */
function isRefusal(error: unknown): boolean {
  const status = (error as { status?: unknown } | null)?.status;
  return typeof status === "number" && status >= 400 && status < 500 && status !== 408 && status !== 429;
}
