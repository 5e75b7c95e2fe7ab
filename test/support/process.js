import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

const clean = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(DISCORD_|DATABASE_|SHARD_|METRICS_|LOG_LEVEL)/.test(name)),
);

/** The built command, as a process of its own. It never has Discord's real address. */
export function launch(args, { env = {}, cwd = undefined, command = [process.execPath, MAIN] } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], {
    cwd,
    env: { ...clean, DISCORD_API_URL: "http://127.0.0.1:1/api", ...env },
  });
  const run = { child, stdout: "", stderr: "", code: undefined };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (data) => {
      run[stream] += data;
    });
  }
  const ended = once(child, "close").then(([code]) => Object.assign(run, { code }));
  return Object.assign(run, {
    ended,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return ended;
    },
    async says(pattern) {
      while (!pattern.test(run.stdout)) {
        if (run.code !== undefined) throw new Error(`It ended with ${run.code}: ${run.stderr}`);
        await Promise.race([once(child.stdout, "data"), ended]);
      }
      return pattern.exec(run.stdout)[0];
    },
  });
}

export const serpy = (args, options) => launch(args, options).ended;
