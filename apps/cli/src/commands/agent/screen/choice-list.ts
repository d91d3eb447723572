import { decodeKittyPrintable, matchesKey } from "@earendil-works/pi-tui";
import { type Choice, choiceTyped, type Question, spelledOut } from "../turn-view.js";
import { textBlock } from "./blocks.js";

/**
 * A question of approval. It can open while the user types their next message, so no single key says yes: the
 * refusal is selected unless an arrow was pressed, or all that was typed spells another choice.
 */
export class ChoiceList {
  #typed = "";
  #selected = 0;

  constructor(
    private readonly asked: Question,
    private readonly onAnswer: (choice: Choice | undefined) => void,
  ) {}

  press(key: string): void {
    const { choices } = this.asked;
    const step = Number(matchesKey(key, "down")) - Number(matchesKey(key, "up"));
    if (matchesKey(key, "enter")) this.onAnswer(choices[this.#selected]);
    else if (step !== 0) {
      this.#typed = "";
      this.#selected = Math.max(0, Math.min(choices.length - 1, this.#selected + step));
    } else {
      const letter = decodeKittyPrintable(key) ?? key;
      this.#typed = matchesKey(key, "backspace") ? "" : this.#typed + letter;
      this.#selected = choices.indexOf(choiceTyped(choices, this.#typed) as Choice);
    }
  }

  render(width: number): string[] {
    const { question, choices } = this.asked;
    return [
      textBlock(`\n${spelledOut(question)}`, "bold"),
      ...choices.map(({ label }, index) =>
        index === this.#selected ? textBlock(`> ${label}`, "cyan") : textBlock(`  ${label}`, "reset"),
      ),
      textBlock("Pick with an arrow or the first letter, then Enter. Esc stops the turn.", "dim"),
    ].flatMap((block) => block(width));
  }
}
