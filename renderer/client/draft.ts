import { computed, ref, shallowRef, toValue, watch, type Ref } from 'vue'
import type { z } from 'zod'
import { isEqual } from '@shared/core/is-equal'
import { mergeChanges } from '@shared/core/merge-changes'
import type { StoredDraft } from '@shared/protocol/drafts'
import { plain } from '../ui/plain'

export interface Draft<T> {
  value: Ref<T>
  /** The user has changed something, so there is a draft to keep. */
  isChanged: Readonly<Ref<boolean>>
  /** Forgets the draft, once it is saved. The value stays, and a later change is kept again. */
  discard(): void
  /** Forgets the draft, and goes back to the start. */
  reset(): void
}

/** Where one draft is kept. Writing null removes it. */
export interface DraftSlot {
  read(): StoredDraft | undefined
  write(draft: StoredDraft | null): void
}

export interface DraftRules<T> {
  /** The draft is dropped if this number has changed while its form was closed. */
  moment?: Readonly<Ref<number>>
  /** Used in place of `mergeChanges`, for lists whose items have no ids. */
  merge?(opened: T, edited: T, current: T): T
}

/** The state behind `useDraft`. `keep` writes it to the slot, which each change does by itself. */
export function createDraft<T>(
  slot: DraftSlot,
  start: T | (() => T),
  schema: z.ZodType,
  { moment, merge = mergeChanges }: DraftRules<T> = {},
): Draft<T> & { keep(): void } {
  const followsSaved = typeof start === 'function'
  const unedited = () => plain(toValue(start)) as T
  /** What the user's changes are measured against. */
  const base = shallowRef(unedited())
  const value = ref(plain(base.value)) as Ref<T>
  const isChanged = computed(() => !isEqual(plain(value.value), base.value))
  // `keep` may be called after the form has closed, when the moment can no longer be worked out.
  let lastMoment = moment?.value

  function restore(stored: StoredDraft) {
    const isUsable = stored.moment === lastMoment && schema.safeParse(stored.value).success
    if (!isUsable) return slot.write(null)
    const edited = stored.value as T
    const canMerge = followsSaved && schema.safeParse(stored.base).success
    value.value = plain(canMerge ? merge(stored.base as T, edited, base.value) : edited)
    keep()
  }

  function rebase(current: T) {
    if (isEqual(current, base.value)) return
    const merged = merge(base.value, plain(value.value), current)
    base.value = current
    if (!isEqual(merged, value.value)) value.value = plain(merged)
    keep()
  }

  function keep() {
    const draft = { value: value.value, base: base.value, moment: lastMoment }
    slot.write(isChanged.value ? plain(draft) : null)
  }

  function discard() {
    base.value = plain(value.value)
    slot.write(null)
  }

  function reset() {
    value.value = unedited()
    discard()
  }

  const stored = slot.read()
  if (stored) restore(stored)
  watch(value, keep, { deep: true })
  if (followsSaved) watch(unedited, rebase)
  if (moment) {
    watch(moment, (now) => {
      lastMoment = now
      keep()
    })
  }
  return { value, isChanged, discard, reset, keep }
}
