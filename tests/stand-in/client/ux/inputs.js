// Form controls. Values are set as attributes, so that they survive outerHTML.
import { escapeHTML } from "../../common/objects.js";

export function setInputAttributes(input, config) {
  for (const key of ["id", "name", "placeholder", "min", "max", "step", "rows"]) {
    if (config[key] !== undefined && config[key] !== null) input.setAttribute(key, config[key]);
  }
  for (const key of ["disabled", "readonly", "required", "autofocus"]) input.toggleAttribute(key, !!config[key]);
  for (const [key, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${key}`, value);
  Object.assign(input.dataset, config.dataset);
  if (config.classes) input.className = config.classes;
  return input;
}

function createInput(type, config) {
  const input = Object.assign(document.createElement("input"), { type });
  if (type === "checkbox") input.toggleAttribute("checked", !!config.value);
  else input.setAttribute("value", config.value ?? "");
  return setInputAttributes(input, config);
}

export const createTextInput = (config) => createInput("text", config);
export const createNumberInput = (config) => createInput("number", { step: "any", ...config });
export const createCheckboxInput = (config) => createInput("checkbox", config);

/** An array of plain labels is keyed by index, as in Foundry. */
export function optionsOf(choices, { valueAttr = "value", labelAttr = "label" } = {}) {
  return Object.entries(choices ?? {}).map(([key, choice]) => {
    if (typeof choice !== "object") return { value: key, label: choice };
    return { ...choice, value: choice[valueAttr] ?? key, label: choice[labelAttr] };
  });
}

export function optionsHTML(options, { value, blank, localize = false, sort = false }) {
  const chosen = (value instanceof Set ? [...value] : [value ?? []].flat()).map(String);
  const text = (label) => escapeHTML(localize ? game.i18n.localize(label) : label);
  const one = (option) => {
    const state = `${option.selected || chosen.includes(String(option.value)) ? " selected" : ""}${option.disabled ? " disabled" : ""}`;
    return `<option value="${escapeHTML(option.value)}"${state}>${text(option.label)}</option>`;
  };
  const listed = sort ? options.toSorted((a, b) => text(a.label).localeCompare(text(b.label))) : options;
  const groups = Map.groupBy(
    typeof blank === "string" ? [{ value: "", label: blank }, ...listed] : listed,
    ({ group }) => group,
  );
  const wrap = ([group, members]) =>
    group ? `<optgroup label="${text(group)}">${members.map(one).join("")}</optgroup>` : members.map(one).join("");
  return [...groups].map(wrap).join("");
}

export function createSelectInput(config) {
  return setInputAttributes(
    Object.assign(document.createElement("select"), { innerHTML: optionsHTML(config.options, config) }),
    config,
  );
}

export function createFormGroup({ label, hint, input, rootId, localize = false, stacked = false, classes = [] }) {
  const text = (key) => escapeHTML(localize ? game.i18n.localize(key) : key);
  if (rootId && !input.id) input.id = `${rootId}-${input.getAttribute("name")}`;
  const group = document.createElement("div");
  group.classList.add("form-group", ...classes, ...(stacked ? ["stacked"] : []));
  group.innerHTML = `<label${input.id ? ` for="${escapeHTML(input.id)}"` : ""}>${text(label)}</label>
    <div class="form-fields"></div>${hint ? `<p class="hint">${text(hint)}</p>` : ""}`;
  group.querySelector(".form-fields").append(input);
  return group;
}
