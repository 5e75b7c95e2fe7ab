import { existsSync, readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";

const FILE = new URL("../../../shared/discord/openapi.json", import.meta.url);

export const hasOpenApi = existsSync(FILE);

const spec = hasOpenApi ? JSON.parse(readFileSync(FILE, "utf8")) : { paths: {} };
const ajv = new Ajv({
  strict: false,
  validateFormats: false,
  validateSchema: false,
  inlineRefs: false,
  code: { optimize: false },
}).addSchema(spec, "discord");
const paths = Object.keys(spec.paths)
  .sort((a, b) => a.split("{").length - b.split("{").length)
  .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, "[^/]+")}$`) }));

/** What Discord's own description of its API has against this request, if anything. */
export function objection({ method, path, query, body }) {
  if (!hasOpenApi) return undefined;
  const verb = method.toLowerCase();
  const template = paths.find(({ template, pattern }) => pattern.test(path) && spec.paths[template][verb])?.template;
  if (!template) return `no such route: ${method} ${path}`;
  const operation = spec.paths[template][verb];
  const stray = [...query.keys()].find((key) => !operation.parameters?.some(({ name }) => name === key));
  if (stray) return `${method} ${template}: no such parameter: ${stray}`;
  if (!operation.requestBody) return body === undefined ? undefined : `${method} ${template} takes no body`;
  const validate = ajv.getSchema(
    `discord#/paths/${encodeURIComponent(template.replaceAll("/", "~1"))}/${verb}/requestBody/content/application~1json/schema`,
  );
  return validate(body) ? undefined : `${method} ${template}: ${ajv.errorsText(validate.errors)}`;
}
