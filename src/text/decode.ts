// What Windows-1252 puts at 0x80–0x9F. Some Node releases decode that label as Latin-1.
const WINDOWS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Text from a file as people save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const guess = (): string => {
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
    return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
  };
  let text: string;
  try {
    text = new TextDecoder(guess(), { fatal: true }).decode(bytes);
  } catch {
    const latin = Buffer.from(bytes).toString("latin1");
    text = latin.replace(/[\x80-\x9f]/g, (letter) => WINDOWS.charAt(letter.charCodeAt(0) - 0x80));
  }
  const lines = text.replace(/\r\n?/g, "\n").normalize("NFC");
  // Text copied from a chat often comes inside its code fence. The first line stays, so that lines keep their numbers.
  return lines.startsWith("```") ? lines.trimEnd().replace(/^```\w*|```$/g, "") : lines;
}
