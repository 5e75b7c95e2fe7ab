/** Users' text as Discord, and Markdown in general, must be sent it to show it as typed. */
export const plain = (text: string): string =>
  text
    .replace(/[\\*_~`|[\]<>@#]|:(?=\/\/|\w+:)/g, "\\$&")
    .replace(/^([ \t]*)([-+])/gm, "$1\\$2")
    .replace(/^([ \t]*\d+)\./gm, "$1\\.");

export const bold = (text: string): string => `**${plain(text)}**`;

export const html = (text: string): string => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** BBCode has no escape that every forum knows, so a word joiner breaks up anything that could be a tag. */
export const bbcode = (text: string): string => text.replaceAll("[", "[\u2060");
