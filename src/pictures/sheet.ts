import { createRequire } from "node:module";
import { type Canvas, createCanvas, GlobalFonts, type Image, type SKRSContext2D } from "@napi-rs/canvas";
import type { Upload } from "../discord/draft.ts";

const { resolve } = createRequire(import.meta.url);
GlobalFonts.registerFromPath(resolve("@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf"), "Serpy Text");
GlobalFonts.registerFromPath(resolve("@expo-google-fonts/noto-emoji/700Bold/NotoEmoji_700Bold.ttf"), "Serpy Emoji");
GlobalFonts.registerFromPath(resolve("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"), "Serpy Symbols");

/** Pictures are this wide, and their text at least SMALL: 12 px on a 360 px phone. */
export const WIDTH = 720;
export const SMALL = 24;
export const MARGIN = 20;

/** An opaque dark ground, so that a picture looks the same on both Discord themes. */
export const INK = {
  ground: "#12211d",
  panel: "#1e352f",
  tile: "#2c4a42",
  text: "#f4f1e6",
  dim: "#a9c2b8",
  gold: "#ffd166",
  dark: "#12211d",
  paper: "#f4f1e6",
};

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export interface Type {
  size?: number;
  colour?: string;
  align?: "left" | "center" | "right";
  /** The text shrinks to SMALL, then is cut, to stay within this width. */
  max?: number;
}

const NO_GLYPH =
  /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Armenian}\p{Emoji}\p{Emoji_Component}\u0020-\u036f\u2000-\u27bf\n]+/gu;

/** Fancy letters become plain ones, piled-up accents are thinned, and a script without a font becomes ◇. */
const drawable = (text: string): string =>
  text
    .replace(/[\u{1d400}-\u{1d7ff}\uff01-\uff5e]/gu, (letter) => letter.normalize("NFKC"))
    .replace(/(\p{M}{2})\p{M}+/gu, "$1")
    .replaceAll("\ufe0f", "")
    .replace(NO_GLYPH, "◇");

const GRAPHEMES = new Intl.Segmenter();
const lettersOf = (text: string): string[] => Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);

/** A picture being drawn, in the one look that all of Serpy's share. */
export class Sheet {
  readonly pen: SKRSContext2D;
  readonly #canvas: Canvas;
  #size = 0;

  constructor(height: number, width: number = WIDTH) {
    this.#canvas = createCanvas(width, Math.ceil(height));
    this.pen = this.#canvas.getContext("2d", { alpha: false });
    this.pen.fillStyle = INK.ground;
    this.pen.fillRect(0, 0, width, Math.ceil(height));
    this.pen.textBaseline = "middle";
  }

  box({ x, y, w, h }: Box, colour: string, radius = 12): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.roundRect(x, y, w, h, radius);
    this.pen.fill();
  }

  outline({ x, y, w, h }: Box, colour: string, width = 4, radius = 12): void {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width });
    this.pen.beginPath();
    this.pen.roundRect(x, y, w, h, radius);
    this.pen.stroke();
  }

  line(points: [number, number][], colour: string, width = 3, dash: number[] = []): void {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width });
    this.pen.setLineDash(dash);
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
    this.pen.stroke();
    this.pen.setLineDash([]);
  }

  measure(text: string, size: number): number {
    this.#font(size);
    return this.pen.measureText(text).width;
  }

  #font(size: number): void {
    if (size !== this.#size) this.pen.font = `${size}px "Serpy Text", "Serpy Emoji", "Serpy Symbols"`;
    this.#size = size;
  }

  /** One line, centred vertically on `y`. */
  text(
    written: string,
    x: number,
    y: number,
    { size = SMALL, colour = INK.text, align = "left", max }: Type = {},
  ): void {
    let text = drawable(written);
    let fitted = size;
    if (max) {
      const width = this.measure(text, size);
      if (width > max) fitted = Math.max(Math.min(size, SMALL), Math.floor((size * max) / width));
      for (
        const letters = width > max ? lettersOf(text) : [];
        letters.length > 1 && this.measure(text, fitted) > max;
        letters.pop()
      ) {
        text = `${letters.slice(0, -1).join("").trimEnd()}…`;
      }
    }
    this.#font(fitted);
    this.pen.fillStyle = colour;
    this.pen.textAlign = align;
    this.pen.fillText(text, x, y);
  }

  /** Breaks text into lines of at most `max`, inside a word only if it must. */
  wrap(text: string, size: number, max: number): string[] {
    return drawable(text)
      .split("\n")
      .flatMap((paragraph) => {
        const lines = [""];
        const pieces = paragraph
          .split(/(?<= )/)
          .flatMap((word) => (this.measure(word, size) > max ? lettersOf(word) : [word]));
        for (const piece of pieces) {
          if (this.measure((lines.at(-1) + piece).trimEnd(), size) > max) lines.push(piece);
          else lines[lines.length - 1] += piece;
        }
        return lines.map((line) => line.trimEnd());
      });
  }

  /** As large as fits in the box, and centred. */
  image(image: Image, { x, y, w, h }: Box): void {
    const scale = Math.min(w / image.width, h / image.height);
    this.pen.drawImage(
      image,
      x + (w - image.width * scale) / 2,
      y + (h - image.height * scale) / 2,
      image.width * scale,
      image.height * scale,
    );
  }

  /** Encodes off the main thread. */
  async upload(name: string, alt: string): Promise<Upload> {
    return { name: `${name}.png`, alt, data: await this.#canvas.encode("png") };
  }
}

/** For measuring text before a picture's height is known. */
export const RULER: Pick<Sheet, "measure" | "wrap"> = new Sheet(1, 1);
