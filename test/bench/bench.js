// npm run bench -- [load] [tick] [rules] [dvorak]. docs/reliability.md has the method and the targets.
import { dvorak, rules, tick } from "./alone.js";
import { load } from "./load.js";

const BENCHMARKS = { load, tick, dvorak, rules };
const wanted = process.argv.slice(2);

for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (wanted.length === 0 || wanted.includes(name)) console.log(name, await run());
}
process.exit(0);
