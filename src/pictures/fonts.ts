import { createRequire } from "node:module";
import { GlobalFonts } from "@napi-rs/canvas";

const FONTS = {
  "Serpy Text": "@expo-google-fonts/nunito/700Bold/Nunito_700Bold.ttf",
  "Serpy Emoji": "@expo-google-fonts/noto-emoji/700Bold/NotoEmoji_700Bold.ttf",
  "Serpy Symbols": "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
};

const { resolve } = createRequire(import.meta.url);
for (const [family, file] of Object.entries(FONTS))
  if (!GlobalFonts.has(family)) GlobalFonts.registerFromPath(resolve(file), family);

const FAMILIES = Object.keys(FONTS)
  .map((family) => `"${family}"`)
  .join(", ");

export const fontOf = (size: number): string => `${size}px ${FAMILIES}`;
