/** Whether a name beside a portrait needs smaller type and a second line. */
export const isLongName = (name: string): boolean => name.length > 8
