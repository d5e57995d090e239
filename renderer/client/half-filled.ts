import { z } from 'zod'

const UNFINISHED = new Set(['too_small', 'too_big', 'invalid_format', 'custom'])

/** For a draft of something with this schema: its shape is right, but a name may still be blank. */
export const halfFilled = <T>(schema: z.ZodType<T>): z.ZodType<T> =>
  z.custom<T>((value) => {
    const issues = schema.safeParse(value).error?.issues ?? []
    return issues.every(({ code }) => UNFINISHED.has(code))
  })
