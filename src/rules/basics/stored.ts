import * as v from "valibot";

/** The data in a stored text, or undefined if it is not of this shape, as when somebody has typed in it. */
export function parseStored<Schema extends v.GenericSchema>(schema: Schema, text: unknown) {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? (result.output as v.InferOutput<Schema>) : undefined;
}

/** Unlike a command's cell, a stored one may be of any length. */
export const storedCellSchema = v.union([v.string(), v.number(), v.boolean()]);
