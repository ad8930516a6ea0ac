import * as v from "valibot";

/** What a schema says of one field, for building data fields and forms from it. */
export interface Described {
  /** Valibot's name: string, number, boolean, picklist, literal, array, object, record, variant ... */
  type: string;
  initial: unknown;
  nullable: boolean;
  html: boolean;
  min?: number;
  max?: number;
  /** A picklist's values, or a variant's schemas. */
  options?: unknown[];
  entries?: Record<string, v.GenericSchema>;
  /** A list's or a map's rows. */
  row?: v.GenericSchema;
}

interface Node {
  type: string;
  wrapped?: Node;
  pipe?: { type: string; requirement?: number; metadata?: { html?: boolean; row?: v.GenericSchema } }[];
  options?: unknown[];
  entries?: Record<string, v.GenericSchema>;
  item?: v.GenericSchema;
  value?: v.GenericSchema;
}

export function describe(schema: v.GenericSchema): Described {
  let node: Node = schema;
  let nullable = false;
  for (; node.wrapped; node = node.wrapped) nullable ||= node.type === "nullable";
  const step = (type: string) => node.pipe?.find((each) => each.type === type);
  return {
    type: node.type,
    initial: v.getDefault(schema),
    nullable,
    html: !!step("metadata")?.metadata?.html,
    min: step("min_value")?.requirement,
    max: step("max_value")?.requirement,
    options: node.options,
    entries: node.entries,
    row: step("metadata")?.metadata?.row ?? node.item ?? node.value,
  };
}
