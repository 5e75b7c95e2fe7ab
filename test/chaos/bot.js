// The real bot, with a fast clock that its killer shares, so that windows run out during a run.
import { startBot } from "../../dist/app.js";
import { parseConfig } from "../../dist/config.js";
import { Channels } from "../../dist/discord/channels.js";

const [epoch, speed, broken] = process.argv.slice(2).map(Number);

if (broken) {
  // An outbox that sends again without asking whether the first try arrived.
  const { send } = Channels.prototype;
  Channels.prototype.find = async () => undefined;
  Channels.prototype.send = function (channelId, draft) {
    return send.call(this, channelId, draft);
  };
}

const bot = await startBot(parseConfig(process.env), { clock: () => epoch + (Date.now() - epoch) * speed });
setInterval(bot.tick, 100);
process.on("SIGTERM", () =>
  bot
    .idle()
    .then(bot.stop)
    .then(() => process.exit(0)),
);
console.log("ready");
