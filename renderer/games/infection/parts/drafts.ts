import { z } from 'zod'
import { Id } from '@shared/core/fields'
import { Stage } from '@shared/games/infection/data/stage'
import { RulingChanges } from '@renderer/kit/ruling-changes'
import { halfFilled } from '@renderer/kit/use-draft'

const StageDraft = halfFilled(Stage)

/** A journey's stages by id, while its plan is being edited. */
export const StageEdits = z.record(Id, StageDraft)
export type StageEdits = z.infer<typeof StageEdits>

export const JourneyDraft = z.object({
  step: z.enum(['party', 'route', 'rulings']),
  isDirected: z.boolean(),
  staying: z.array(Id),
  route: z.object({ title: z.string(), from: z.string(), stages: z.array(StageDraft).min(1) }),
  rulings: RulingChanges,
})
export type JourneyDraft = z.infer<typeof JourneyDraft>
