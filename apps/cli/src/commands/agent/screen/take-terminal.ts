import { setTimeout as sleep } from "node:timers/promises";
import { format } from "node:util";
import { matchesKey, ProcessTerminal, TUI } from "@earendil-works/pi-tui";
import { joinPastedLines } from "./join-pasted-lines.js";

/** The library draws at most one frame in 16 ms, and drops the last one if it is stopped before. */
const LAST_FRAME_MS = 50;

interface Page {
  render(width: number): string[];
  press(key: string): void;
  /** Takes what libraries write to the console, which would otherwise land in the middle of a frame. */
  log(text: string): void;
}

/** Draws `page` on the terminal, and leaves the terminal as it was however the process ends. */
export function takeTerminal(page: Page) {
  const tui = new TUI(new ProcessTerminal());
  const redraw = (): void => tui.requestRender();
  const stop = (): void => tui.stop();

  function suspend(): void {
    stop();
    // This returns when the shell lets the process go on.
    process.kill(0, "SIGTSTP");
    tui.start();
    tui.requestRender(true);
  }

  const handleInput = joinPastedLines((key) => {
    if (matchesKey(key, "ctrl+z")) suspend();
    else page.press(key);
    redraw();
  });
  const root = { render: page.render, handleInput, invalidate() {} };
  tui.addChild(root);
  tui.setFocus(root);

  const { warn, error } = console;
  const log = (...parts: unknown[]): void => page.log(format(...parts));
  Object.assign(console, { warn: log, error: log });
  process.once("exit", stop);
  tui.start();

  async function release(): Promise<void> {
    redraw();
    await sleep(LAST_FRAME_MS);
    await tui.terminal.drainInput();
    process.off("exit", stop);
    stop();
    Object.assign(console, { warn, error });
  }

  return { tui, redraw, release };
}
