/** Whether a name needs smaller type and a second line. A photo takes half of its room. */
export const isLongName = (name: string, photo?: string | null): boolean =>
  name.length > (photo ? 8 : 14)
