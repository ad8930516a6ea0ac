import type { GenericSchema } from "valibot";
import { describe } from "../../documents/describe";

/** The schemas of a variant by their `kind`. Empty for any other schema. */
export function kindsOf(schema: GenericSchema): Map<string, GenericSchema> {
  const { type, options = [] } = describe(schema);
  const shapes = type === "variant" ? (options as GenericSchema[]) : [];
  return new Map(
    shapes.flatMap((shape): [string, GenericSchema][] => {
      const kind = describe(shape).entries?.kind as { literal?: string } | undefined;
      return kind?.literal ? [[kind.literal, shape]] : [...kindsOf(shape)];
    }),
  );
}
