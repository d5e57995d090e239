import { z } from 'zod'

/** The path of the campaign that a draft belongs to. Null for Home's and the collection's. */
export const DraftOwner = z.string().max(4096).nullable()
export type DraftOwner = z.infer<typeof DraftOwner>

/** What was entered in a form and not saved. The form checks its shape when it reads it back. */
export const StoredDraft = z.strictObject({
  value: z.unknown(),
  /** What the value was before the user changed it. */
  base: z.unknown(),
  /** A checksum of what the draft depends on, if it goes stale. */
  moment: z.int().optional(),
})
export type StoredDraft = z.infer<typeof StoredDraft>

export const DraftFile = z.strictObject({
  owner: DraftOwner,
  drafts: z.record(z.string(), StoredDraft),
})
export type DraftFile = z.infer<typeof DraftFile>
export type StoredDrafts = DraftFile['drafts']
