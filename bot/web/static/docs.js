// The OpenAPI document as a reference whose requests can be tried.

import { byId, h } from "./dom.js";
import { request } from "./server.js";

const JSON_TYPE = "application/json";
const { info, paths, components } = await (await fetch("openapi.json")).json();

byId("reference").append(
  h("p", {}, info.summary),
  h("h2", {}, "Requests"),
  ...Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => drawOperation(method, path, operation)),
  ),
  h("h2", {}, "Types"),
  ...Object.keys(components.schemas).sort().map(drawType),
);

function drawOperation(method, path, { summary, description, requestBody, responses }) {
  const taken = requestBody?.content[JSON_TYPE];
  const answers = Object.entries(responses).map(([status, { description, content }]) => [
    status,
    typeOf(content[JSON_TYPE]?.schema ?? { type: "text" }),
    prose(description),
  ]);
  return h(
    "section.card",
    {},
    h("h3", {}, h("code", {}, h("b", {}, method.toUpperCase()), " ", path), " ", summary),
    h("p", {}, prose(description)),
    drawList([...(taken ? [["body", typeOf(taken.schema), []]] : []), ...answers]),
    drawTrial(path, taken?.example),
  );
}

function drawTrial(path, example) {
  const editor = example && h("textarea", { "aria-label": `Body for ${path}`, rows: "8", spellcheck: "false" });
  if (editor) editor.value = JSON.stringify(example, null, 2);
  const status = h("p", { role: "status" });
  const output = h("pre", { tabindex: "0", hidden: true });
  async function click() {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    Object.assign(output, { textContent: "", hidden: true });
    status.textContent = "Waiting…";
    try {
      const response = await request(`.${path}`, editor?.value);
      const isJson = response.headers.get("content-type") === JSON_TYPE;
      output.textContent = isJson ? JSON.stringify(await response.json(), null, 2) : await response.text();
      output.hidden = false;
      status.textContent = `${response.status} ${response.statusText}`;
    } catch (error) {
      status.textContent = error.message;
    }
    button.ariaDisabled = null;
  }
  const button = h("button.primary", { click }, "Try it", h("span.unseen", {}, ` on ${path}`));
  return h("div.trial", {}, editor, h("div.buttons", {}, button, status), output);
}

function drawType(name) {
  const { description, properties, required = [] } = components.schemas[name];
  const fields = Object.entries(properties).map(([field, schema]) => [
    field,
    [...typeOf(schema), required.includes(field) && h("em", {}, " required")],
    prose(schema.description),
  ]);
  return h("section.card", { id: name }, h("h3", {}, name), description && h("p", {}, prose(description)), drawList(fields));
}

function drawList(entries) {
  const draw = ([name, type, about]) => [h("dt", {}, h("code", {}, name)), h("dd", {}, h("code", {}, type), h("p", {}, about))];
  return h("dl", {}, entries.flatMap(draw));
}

function typeOf(schema) {
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    return [h("a", { href: `#${name}` }, name)];
  }
  if (schema.anyOf) return schema.anyOf.flatMap((each, index) => [index > 0 && " | ", ...typeOf(each)]);
  if (schema.enum) return [schema.enum.map((value) => JSON.stringify(value)).join(" | ")];
  return schema.items ? [...typeOf(schema.items), "[]"] : [schema.type];
}

/** Descriptions are Markdown, of which they use only code spans. */
function prose(text = "") {
  return text.split("`").map((part, index) => (index % 2 ? h("code", {}, part) : part));
}
