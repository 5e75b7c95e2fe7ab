/** Says what was skipped, and why that can happen. In CI nothing may be, except what needs the shared references. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    const skipped = modules
      .flatMap((module) => [...module.children.allTests("skipped")])
      .map(({ fullName }) => fullName);
    if (skipped.length === 0) return;
    console.log(
      `Skipped, for want of Chromium, TEST_POSTGRES_URL or ../shared:\n${skipped.map((name) => `  ${name}`).join("\n")}`,
    );
    if (process.env.NO_SKIPS && skipped.some((name) => !/shared sample|OpenAPI/.test(name))) process.exitCode = 1;
  }
}
