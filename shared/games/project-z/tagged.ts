import { z } from 'zod'

/** One member of a union of commands. */
export const tagged = <Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
) => z.strictObject({ type: z.literal(type), ...shape })
