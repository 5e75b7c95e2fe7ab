import type { Definition, Snapshot } from "../protocol.ts";
import { button, byId, el, reconcile } from "./dom.ts";
import { act, ask, descriptionOf, nameOf, runCommand } from "./forms.ts";
import { markdown, timeText } from "./markdown.ts";
import { drawMessage } from "./message.ts";
import { changes, go, look, session, word } from "./session.ts";
import type { Word } from "./words.ts";

const log = byId("messages");
const prompt = byId<HTMLInputElement>("command");
const commands: Definition[] = await (await fetch("/commands")).json();
let snapshot = await look();

function drawFrame(): void {
  document.documentElement.lang = session.lang;
  document.title = `Serpy · ${word("playground")}`;
  for (const element of document.querySelectorAll<HTMLElement>("[data-text]"))
    element.textContent = word(element.dataset.text as Word);
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]"))
    element.ariaLabel = word(element.dataset.label as Word);
  prompt.placeholder = word("command");
  byId("language").textContent = word("otherLanguage");
  reconcile(
    byId("shortcuts"),
    ["practice", "dvorak", "cup"] as const,
    (name) => [name, session.lang],
    (name) => button([word(name)], () => act({ do: "shortcut", name }), { className: "start" }),
  );
}

function newChannel(): void {
  const name = el("input", { required: true, maxLength: 40 });
  ask(word("newChannel"), [el("label", {}, word("name"), name)], () => act({ do: "channel", name: name.value }));
}

function drawLists({ members, channels, me, channelId }: Snapshot): void {
  const bell = (pinged: boolean): HTMLElement[] =>
    pinged ? [el("span", { role: "img", ariaLabel: word("pinged") }, " 🔔")] : [];
  const first = ({ id, pinged }: Snapshot["members"][number]): number => Number(pinged) + 2 * Number(id === me);
  reconcile(
    byId("members"),
    members.toSorted((a, b) => first(b) - first(a)),
    (member) => [member.id, [member, me === member.id, session.lang]],
    ({ id, name, manager, pinged }) =>
      button([name, manager ? " ⚖️" : "", ...bell(pinged)], () => go({ member: id }), {
        ariaPressed: String(id === me),
        className: pinged ? "pinged" : "",
        title: manager ? word("manager") : "",
      }),
  );
  reconcile(
    byId("channels"),
    [...channels, undefined],
    (channel) => [channel?.id ?? "", [channel, channelId === channel?.id, session.lang]],
    (channel) =>
      channel
        ? button(
            [`${channel.thread ? "↳" : "#"} ${channel.name}`, ...bell(channel.pinged)],
            () => go({ channel: channel.id }),
            { ariaCurrent: String(channel.id === channelId), title: channel.name },
          )
        : button([`+ ${word("newChannel")}`], newChannel),
  );
}

/** The log stays at its end, even as pictures load, unless the reader has scrolled up. */
let following = true;
const follow = (): void => {
  if (following) log.scrollTop = log.scrollHeight;
};

function drawMessages(previous: Snapshot): void {
  const { messages, me, channelId, now } = snapshot;
  const moved = me !== previous.me || channelId !== previous.channelId;
  const hadFocus = log.contains(document.activeElement);
  const latest = messages.at(-1);
  const grew = latest?.id !== previous.messages.at(-1)?.id;
  if (moved) byId("members").scrollLeft = 0;
  following ||= moved || (grew && hadFocus);
  reconcile(
    log,
    messages.length > 0 ? messages : [undefined],
    (message) => [message?.id ?? "", [message, me, session.lang]],
    (message) => (message ? drawMessage(message, snapshot) : el("article", {}, ...markdown(word("welcome"), snapshot))),
  );
  for (const time of log.querySelectorAll<HTMLTimeElement>("time.R"))
    time.textContent = timeText(Date.parse(time.dateTime), "R", now);
  // From the keyboard, the next call's controls are then one Tab away.
  if (grew && hadFocus) (log.lastElementChild as HTMLElement | null)?.focus({ preventScroll: true });
  follow();
}

let drawing = Promise.resolve();
let waiting = false;

function refresh(): void {
  if (waiting) return;
  waiting = true;
  drawing = drawing
    .then(async () => {
      waiting = false;
      const previous = snapshot;
      snapshot = await look();
      const { now, nextDeadline } = snapshot;
      drawFrame();
      drawLists(snapshot);
      drawMessages(previous);
      byId<HTMLButtonElement>("skip").disabled = nextDeadline === null;
      byId("clock").textContent =
        `${word("clock")} ${timeText(now, "f", now)}${nextDeadline ? ` · ${word("deadline")} ${timeText(nextDeadline, "R", now)}` : ""}`;
    })
    .catch(() => {
      byId("trouble").textContent = word("offline");
    });
}

const folded = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[\p{M}/]/gu, "")
    .toLowerCase()
    .trim();

function listCommands(): void {
  const all = commands.flatMap((command) =>
    (command.options ?? []).map((subcommand) => ({
      command,
      subcommand,
      names: [`${nameOf(command)} ${nameOf(subcommand)}`, `${command.name} ${subcommand.name}`],
    })),
  );
  const exact = ({ names }: (typeof all)[number]): number =>
    Number(names.some((name) => folded(name) === folded(prompt.value)));
  const found = all
    .filter(({ names }) => prompt.value && names.some((name) => folded(name).includes(folded(prompt.value))))
    .sort((a, b) => exact(b) - exact(a));
  byId("commands").replaceChildren(
    ...found.map(({ command, subcommand, names }) =>
      button([`/${names[0]} `, el("small", {}, descriptionOf(subcommand))], () => {
        prompt.value = "";
        listCommands();
        prompt.focus();
        following = true;
        runCommand(command, subcommand, snapshot);
      }),
    ),
  );
}

prompt.oninput = listCommands;
prompt.onkeydown = (event) => {
  const first = byId("commands").querySelector("button");
  if (event.key === "Enter") first?.click();
  else if (event.key === "ArrowUp" || event.key === "ArrowDown") first?.focus();
  else return;
  event.preventDefault();
};
byId("commands").onkeydown = ({ key, target }) => {
  const current = target as HTMLElement;
  const next = { ArrowDown: current.nextElementSibling, ArrowUp: current.previousElementSibling, Escape: prompt }[key];
  (next as HTMLElement | undefined)?.focus();
};
for (const gesture of ["wheel", "touchmove", "keyup", "mouseup"]) {
  log.addEventListener(
    gesture,
    () =>
      setTimeout(() => {
        following = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
      }, 150),
    { passive: true },
  );
}
log.addEventListener("load", follow, true);
byId("skip").onclick = () => act({ do: "skip" });
byId("language").onclick = () => go({ lang: session.lang === "fr" ? "en" : "fr" });
changes.addEventListener("change", refresh);
// A deadline's clock starts just after its post arrives.
new EventSource("/changes").onmessage = () => [0, 200].map((ms) => setTimeout(refresh, ms));
setInterval(refresh, 30_000);
refresh();
