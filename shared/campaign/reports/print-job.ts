import { z } from 'zod'
import { Id } from '../../core/fields'
import type { Match } from '../../core/game'
import type { ReportEvent } from '../../core/report'
import { matchesOf, type Campaign } from '../campaign'

export const Paper = z.enum(['a4', 'letter'])
export type Paper = z.infer<typeof Paper>

export const PrintRequest = z.strictObject({
  /** Null for the print pack: the parts that are ticked to begin with. */
  parts: z.array(Id).max(50).nullable(),
  paper: Paper,
  blank: z.boolean(),
  /** Leaves photos out, to spare ink. */
  withoutPhotos: z.boolean().optional(),
  matchId: Id.nullable(),
  moment: z.enum(['start', 'now']),
  /** The one team or character to print, where a sheet has a page for each. */
  onlyId: Id.optional(),
  /**
   * The wizard's set-up for a match that has not begun. Main passes it to the print page unread.
   */
  setup: z.unknown().optional(),
  /** The rulings that the wizard would start it with. */
  rulings: z.record(z.string(), z.unknown()).optional(),
  /** The user's own items that the sheets need, such as scenarios, by kind. */
  items: z.record(Id, z.array(z.unknown())).optional(),
  /** Nobody picked the match: it is only the latest. */
  isMatchImplied: z.boolean().optional(),
})
export type PrintRequest = z.infer<typeof PrintRequest>

/** All that the print page is given. The match in `campaign` is as it stood at the chosen moment. */
export interface PrintJob extends PrintRequest {
  campaign: Campaign
  events: Record<string, ReportEvent[]>
}

/** How far a print has got. `doing` is for the user to read. */
export const PrintProgress = z.strictObject({
  doing: z.string().max(300),
  fraction: z.number().min(0).max(1),
})
export type PrintProgress = z.infer<typeof PrintProgress>

/** The preview is made beside the pages that are saved or sent to a printer. */
export const PrintPurpose = z.enum(['preview', 'output'])
export type PrintPurpose = z.infer<typeof PrintPurpose>

/** The parts that need the log, which is read only if they are asked for. */
export const REPORT_PARTS = ['report', 'booklet']

/** The match that is printed unless another is chosen: the latest in play, else the latest tracked. */
export function latestTracked(campaign: Campaign): Match | undefined {
  const tracked = matchesOf(campaign).filter((match) => match.state !== null)
  return tracked.findLast(({ status }) => status === 'playing') ?? tracked.at(-1)
}
