function cast(value, type) {
  if (Array.isArray(value)) return value.map((one) => cast(one, type));
  if (type === "Number") return value === "" || value === null ? null : Number(value);
  if (type === "Boolean") return value === true || value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(field) {
  const { type, dataset } = field;
  if (type === "checkbox")
    return field.hasAttribute("value") ? cast(field.checked ? field.value : null, dataset.dtype) : field.checked;
  if (type === "select-multiple")
    return cast(
      [...field.selectedOptions].map(({ value }) => value),
      dataset.dtype,
    );
  return cast(field.value, dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : "String"));
}

/** `object` holds every named, enabled control under its flat name. Controls that share a name give an array. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form, { disabled = false, readonly = true } = {}) {
    super();
    const counts = (field) =>
      field.name &&
      !field.matches("button, fieldset") &&
      (disabled || !field.matches(":disabled")) &&
      (readonly || !field.readOnly);
    for (const [name, fields] of Map.groupBy([...form.elements].filter(counts), (field) => field.name)) {
      if (fields[0].type !== "radio") this.set(name, fields.length > 1 ? fields.map(valueOf) : valueOf(fields[0]));
      else this.set(name, fields.filter(({ checked }) => checked).map(valueOf)[0] ?? null);
    }
    for (const image of form.querySelectorAll("img[data-edit]"))
      this.set(image.dataset.edit, image.getAttribute("src"));
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }
}
