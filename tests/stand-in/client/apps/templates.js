// Handlebars: loading, caching, and Foundry's helpers.
import { escapeHTML } from "../../common/objects.js";
import { getRoute, timeSince } from "../core/utils.js";
import { createNumberInput, optionsHTML, optionsOf } from "../ux/inputs.js";

const CORE = {
  "templates/dice/roll.hbs": `<div class="dice-roll" data-action="expandRoll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div>{{{tooltip}}}<h4 class="dice-total">{{total}}</h4></div></div>`,
  "templates/dice/tooltip.hbs": `<div class="dice-tooltip">{{#each parts}}<section class="tooltip-part">
    <ol class="dice-rolls">{{#each rolls}}<li class="roll {{classes}}">{{{result}}}</li>{{/each}}</ol></section>{{/each}}</div>`,
  "templates/generic/tab-navigation.hbs": `<nav class="sheet-tabs tabs">{{#each tabs}}
    <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span></a>{{/each}}</nav>`,
  "templates/generic/form-footer.hbs": `<footer class="form-footer">{{#each buttons}}
    <button type="{{ifThen type type "button"}}" class="{{cssClass}}" {{#if action}}data-action="{{action}}"{{/if}} {{disabled disabled}}>
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span></button>{{/each}}</footer>`,
};

async function readSource(path) {
  if (path in CORE) return CORE[path];
  if (!/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`${path} does not have a template's file extension.`);
  const response = await fetch(getRoute(path));
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return response.text();
}

export const compile = (source) => Handlebars.compile(source, { preventIndent: true });

/** A loaded template is also a partial, under its path or the given id. */
export async function getTemplate(path, id) {
  if (!(path in Handlebars.partials)) Handlebars.registerPartial(path, compile(await readSource(path)));
  if (id) Handlebars.registerPartial(id, Handlebars.partials[path]);
  return Handlebars.partials[path];
}

export async function loadTemplates(paths) {
  return Promise.all(
    Array.isArray(paths)
      ? paths.map((path) => getTemplate(path))
      : Object.entries(paths).map(([id, path]) => getTemplate(path, id)),
  );
}

export const RUNTIME = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

export async function renderTemplate(path, data = {}) {
  return (await getTemplate(path))(data, RUNTIME);
}

const safe = (html) => new Handlebars.SafeString(html);

Handlebars.registerHelper({
  localize: (key, { hash }) =>
    Object.keys(hash).length ? game.i18n.format(key?.toString(), hash) : game.i18n.localize(key?.toString()),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  // Foundry marks the result as safe, so a user's text must not pass through it.
  concat: (...values) => safe(values.slice(0, -1).join("")),
  ifThen: (test, yes, no) => (test ? yes : no),
  object: ({ hash }) => hash,
  timeSince,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
  numberFormat: (value, { hash }) =>
    `${hash.sign && value >= 0 ? "+" : ""}${Number(value).toFixed(hash.decimals ?? 0)}`,
  numberInput: (value, { hash }) => safe(createNumberInput({ ...hash, classes: hash.class, value }).outerHTML),
  selectOptions: (choices, { hash }) => safe(optionsHTML(optionsOf(choices, hash), { ...hash, value: hash.selected })),
  formInput: (field, { hash }) => safe(field.toInput(hash).outerHTML),
  formGroup(field, { hash: { label, hint, rootId, stacked, classes, ...input } }) {
    return safe(
      field.toFormGroup({ label, hint, rootId, stacked, localize: input.localize, classes: classes?.split(" ") }, input)
        .outerHTML,
    );
  },
  radioBoxes(name, choices, { hash }) {
    const box = ([
      value,
      label,
    ]) => `<label class="checkbox"><input type="radio" name="${escapeHTML(name)}" value="${escapeHTML(value)}"
      ${String(hash.checked) === value ? "checked" : ""}> ${escapeHTML(hash.localize ? game.i18n.localize(label) : label)}</label>`;
    return safe(Object.entries(choices).map(box).join(""));
  },
});
