type WithoutNulls<Fields> = { [Key in keyof Fields]: Exclude<Fields[Key], null> };

/** Many clients send null for a field that they have no value for. */
export const withoutNulls = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)) as WithoutNulls<Fields>;
