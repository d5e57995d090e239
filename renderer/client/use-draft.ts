import CRC32 from 'crc-32'
import { computed, effectScope, onUnmounted, provide } from 'vue'
import type { z } from 'zod'
import { matchOf, type Campaign } from '@shared/campaign/campaign'
import { fixtureToSetUp } from '@shared/campaign/season/desk'
import { FORM_DRAFT } from '../ui/fields/form-draft'
import { createDraft, type Draft, type DraftRules, type DraftSlot } from './draft'
import { draftSlot } from './draft-slots'
import { router } from './router'
import { useCampaignStore, useShellStore } from './stores'

export interface DraftOptions<T> extends Pick<DraftRules<T>, 'merge'> {
  /**
   * A `form`, the default, has a dialog or wizard that offers to discard it. A `field` is part of a
   * screen. A `memory` is one value that all the screens of a campaign share.
   */
  kind?: 'form' | 'field' | 'memory'
  /** The draft is dropped if this has changed while it was out of view. */
  dependsOn?: 'match' | (() => unknown)
  /** The path of the campaign that it belongs to, where that is not the one in view. */
  owner?: string
}

/** A replayed tracker shows the past, and keeps no drafts. */
const NOWHERE: DraftSlot = { read: () => undefined, write() {} }

const memories = new Map<string, unknown>()

/** The campaign's id is in a key because another campaign may later take the same path. */
const keyOf = (campaign: Campaign | null, matchId: string, name: string) =>
  `${campaign?.id ?? ''}/${matchId}/${name}`

/** The match in the tracker or the planned one in the wizard, since each has its own drafts. */
function matchInView(campaign: Campaign): string {
  const { path, params, query, meta } = router.currentRoute.value
  if (path.startsWith('/campaign/play/')) return String(params.id)
  return meta.isWizard ? (fixtureToSetUp(campaign, query.plan)?.id ?? '') : ''
}

/** What waits in the set-up wizard's draft called `name`, for another screen to show. */
export function wizardDraft<T>(name: string, schema: z.ZodType<T>): T | undefined {
  const { state, path } = useCampaignStore()
  const key = state && keyOf(state, fixtureToSetUp(state, undefined)?.id ?? '', name)
  return schema.safeParse(key && draftSlot(path, key).read()?.value).data
}

/**
 * What a user has entered and not yet saved. It outlasts Esc, a quit and a kill, and is deleted
 * with the campaign that was in view. Call `discard` once it is saved.
 *
 * To edit something that is saved, give `start` as a getter of how it is now. The draft then takes
 * in whatever else changes it, so saving the value saves only the user's changes. For something
 * new, give a plain value, and its draft comes back whole.
 */
export function useDraft<T>(
  name: string,
  start: T | (() => T),
  schema: z.ZodType,
  { kind = 'form', dependsOn, merge, owner: named }: DraftOptions<T> = {},
): Draft<T> {
  const store = useCampaignStore()
  const campaign = useShellStore().journalInView === 'campaign' ? store.state : null
  const owner = named ?? (campaign && store.path)
  const matchId = campaign && kind !== 'memory' ? matchInView(campaign) : ''
  const key = keyOf(campaign, matchId, name)

  if (kind === 'memory') {
    const create = () => createDraft(draftSlot(owner, key), start, schema)
    const id = `${owner}/${key}`
    if (!memories.has(id)) memories.set(id, effectScope(true).run(create))
    return memories.get(id) as Draft<T>
  }

  const matchState = () => store.state && matchOf(store.state, matchId)?.state
  const basis = dependsOn === 'match' ? matchState : dependsOn
  const moment = basis && computed(() => CRC32.str(JSON.stringify(basis() ?? null)))
  const slot = router.currentRoute.value.meta.isReadOnly ? NOWHERE : draftSlot(owner, key)
  const draft = createDraft(slot, start, schema, { moment, merge })
  // A field hands over its last text as it is taken away, when the watchers have already stopped.
  onUnmounted(() => draft.isChanged.value && draft.keep())
  if (kind === 'form') provide(FORM_DRAFT, draft)
  return draft
}
