import {
  ComponentType,
  InteractionResponseType,
  MessageFlags,
  type RepliableInteraction,
  Routes,
  TextInputStyle,
} from "discord.js";
import { clip, type Lang } from "../text/lang.ts";
import { isRefused } from "./channels.ts";
import type { Form, Reply } from "./command.ts";
import { type Draft, wire } from "./draft.ts";

/** Discord wants a first answer within 3 s. Slower work gets "thinking…" first. */
const DEFER_AFTER_MS = 1500;
const PRIVATE = { flags: MessageFlags.Ephemeral };

const modal = ({ id, title, fields }: Form): object => ({
  custom_id: id,
  title: clip(title, 45),
  components: fields.map((field) => ({
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.TextInput,
        custom_id: field.id,
        label: field.label,
        style: field.long ? TextInputStyle.Paragraph : TextInputStyle.Short,
        max_length: field.max,
        required: field.required ?? false,
        value: field.value ? clip(field.value, field.max) : undefined,
      },
    ],
  })),
});

const draftOf = (reply: Exclude<Reply, { form: Form }>, lang: Lang): Draft =>
  "update" in reply ? reply.update : "en" in reply ? { content: clip(reply[lang], 2000) } : reply;

/** Answers an interaction once, privately and in time, whatever `work` gives and however long it takes. */
export async function answer(interaction: RepliableInteraction, work: Promise<Reply>, lang: Lang): Promise<void> {
  const { rest } = interaction.client;
  const respond = (type: InteractionResponseType, { body, files }: ReturnType<typeof wire>): Promise<unknown> => {
    const send = (): Promise<unknown> =>
      rest.post(Routes.interactionCallback(interaction.id, interaction.token), {
        body: { type, data: body },
        files,
        auth: false,
      });
    // A second answer is refused, so trying again cannot double it.
    return send().catch((error: unknown) => (isRefused(error) ? Promise.reject(error) : send()));
  };
  let deferred: Promise<unknown> | undefined;
  const timer = setTimeout(() => {
    deferred = respond(InteractionResponseType.DeferredChannelMessageWithSource, { body: PRIVATE }).catch(() => {});
  }, DEFER_AFTER_MS);
  const reply = await work;
  clearTimeout(timer);

  if ("form" in reply) return void (await respond(InteractionResponseType.Modal, { body: modal(reply.form) }));
  const draft = draftOf(reply, lang);
  if (deferred) {
    await deferred;
    await rest.patch(Routes.webhookMessage(interaction.applicationId, interaction.token), {
      ...wire(draft),
      auth: false,
    });
  } else if ("update" in reply && "message" in interaction && interaction.message?.flags.has(MessageFlags.Ephemeral)) {
    await respond(InteractionResponseType.UpdateMessage, wire({ files: [], ...draft }));
  } else {
    await respond(InteractionResponseType.ChannelMessageWithSource, wire(draft, PRIVATE));
  }
}
