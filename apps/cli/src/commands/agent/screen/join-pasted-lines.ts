/** Nobody types this fast, so keys that come this close together were pasted. */
const PASTE_MS = 30;

/**
 * Most terminals mark a paste. In one that does not, each pasted line would be sent as a message. This holds Enter back
 * for a moment, and passes it on as a new line if more text follows.
 */
export function joinPastedLines(press: (key: string) => void): (key: string) => void {
  let heldEnter: NodeJS.Timeout | undefined;
  let pastedUntil = 0;

  return (key) => {
    const now = performance.now();
    const isText = !/^\p{Cc}/u.test(key) || "\r\n\t".includes(key);
    const wasHeld = heldEnter !== undefined;
    clearTimeout(heldEnter);
    heldEnter = undefined;
    if (isText && (wasHeld || now < pastedUntil)) pastedUntil = now + PASTE_MS;
    if (wasHeld && key !== "\n") press(isText ? "\n" : "\r");
    if (key !== "\r") return press(key === "\t" && now < pastedUntil ? "    " : key);
    const isInPaste = now < pastedUntil;
    heldEnter = setTimeout(() => {
      heldEnter = undefined;
      press(isInPaste ? "\n" : "\r");
    }, PASTE_MS);
  };
}
