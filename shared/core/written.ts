import { z } from 'zod'
import { Notes } from './fields'

const MAX_PASSAGES = 2000

/**
 * What the group has written into a match's story, which everyone may read. The game names each
 * passage by its kind and its subject: "epitaph:ada".
 */
export const Written = z
  .record(z.string().regex(/^[a-z]{1,20}:[\w-]{1,80}$/), Notes)
  .refine((all) => Object.keys(all).length <= MAX_PASSAGES, 'there are too many passages')
export type Written = z.infer<typeof Written>

/** Writes these passages, and rubs out the blank ones. False if that changes nothing. */
export function setWritten(match: { written?: Written }, passages: Written): boolean {
  const changes = Object.entries(passages)
    .map(([key, text]) => [key, text.trim()] as const)
    .filter(([key, text]) => text !== (match.written?.[key] ?? ''))
  for (const [key, text] of changes) {
    match.written ??= {}
    if (text) match.written[key] = text
    else delete match.written[key]
  }
  return changes.length > 0
}
