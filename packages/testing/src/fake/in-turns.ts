import type { FakeReply, FakeScript } from "./types.js";

/** A script that gives each conversation these replies in order, and then the last one again. */
export const inTurns =
  (...replies: readonly (FakeReply | string)[]): FakeScript =>
  ({ turn }) =>
    replies[Math.min(turn, replies.length - 1)] ?? "";
