import { styleText } from "node:util";
import type { EditorTheme, MarkdownTheme } from "@earendil-works/pi-tui";
import type { Style } from "../turn-view.js";

export const paint = (style: Style, text: string): string =>
  style !== "reset" && process.stdout.hasColors() ? styleText(style, text, { validateStream: false }) : text;

const as = (style: Style) => (text: string) => paint(style, text);

export const editorTheme: EditorTheme = {
  borderColor: as("dim"),
  selectList: {
    selectedPrefix: as("cyan"),
    selectedText: as("cyan"),
    description: as("dim"),
    scrollInfo: as("dim"),
    noMatch: as("dim"),
  },
};

export const markdownTheme: MarkdownTheme = {
  heading: as("magenta"),
  link: as("blue"),
  linkUrl: as("dim"),
  code: as("cyan"),
  codeBlock: as("cyan"),
  codeBlockBorder: as("dim"),
  quote: as("italic"),
  quoteBorder: as("dim"),
  hr: as("dim"),
  listBullet: as("dim"),
  bold: as("bold"),
  italic: as("italic"),
  strikethrough: as("strikethrough"),
  underline: as("underline"),
};
