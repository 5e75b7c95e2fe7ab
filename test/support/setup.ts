import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.SEED ?? 2026), numRuns: 200, includeErrorInReport: true });
