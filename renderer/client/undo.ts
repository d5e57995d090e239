import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Step } from '@shared/journal/history'
import type { OpenJournal } from '@shared/protocol/ipc'
import { openDialogs } from '../ui/input/open-dialogs'
import { router } from './router'
import { useJournal, useShellStore } from './stores'

interface Written {
  which: OpenJournal
  match: string | null
  isNotebook: boolean
}

/** Undo acts on what is in view: a match in its tracker or report, and elsewhere all but play. */
export const useUndo = defineStore('undo', () => {
  const shell = useShellStore()
  const route = router.currentRoute

  /** The journals that this screen has written to, since a builder may write to the collection. */
  const written = ref<Record<Step, Written[]>>({ undo: [], redo: [] })
  const lastWritten = ref<OpenJournal | null>(null)
  watch(
    () => route.value.path,
    () => {
      written.value = { undo: [], redo: [] }
      lastWritten.value = null
    },
    { flush: 'sync' },
  )
  for (const which of ['campaign', 'collection'] as const) {
    const journal = useJournal(which)
    watch(
      () => journal.seq,
      () => {
        const { undo, redo } = written.value
        const kind = journal.latest?.kind
        const mark = {
          which,
          match: journal.latest?.match ?? null,
          isNotebook: !!journal.latest?.isNotebook,
        }
        if (kind) lastWritten.value = which
        if (kind === 'do') written.value = { undo: [...undo, mark], redo: [] }
        if (kind === 'undo') written.value = { undo: undo.slice(0, -1), redo: [...redo, mark] }
        if (kind === 'redo') written.value = { undo: [...undo, mark], redo: redo.slice(0, -1) }
      },
      { flush: 'sync' },
    )
  }

  function placeOf(step: Step) {
    if (!shell.journalInView || route.value.meta.isReadOnly || openDialogs.value.length) return null
    const last = written.value[step].at(-1)
    // A wizard offers to take back only what was saved from it, such as a rolled Survivor.
    if (route.value.meta.isWizard && !last) return null
    const which = last?.which ?? shell.journalInView
    // On the after-game screen, rolls belong to the match's undo and purchases to the campaign's.
    // A page that has just been written in a tracker belongs to the campaign's too.
    const followsLast = last && (route.value.meta.writesRoster || last.isNotebook)
    const id = followsLast ? last.match : route.value.params.id
    const journal = useJournal(which)
    const match = which === 'campaign' && id ? String(id) : null
    // Starting a match is the campaign's action. Its tracker offers that back only straight afterwards.
    const { latest, labels } = journal
    const isJustStarted =
      match && latest?.kind === 'do' && latest.match === match && !labels.matches[match]?.undo
    return { journal, match: isJustStarted && step === 'undo' ? null : match }
  }

  function labelOf(step: Step): string | null {
    const place = placeOf(step)
    if (!place) return null
    const { outside, matches } = place.journal.labels
    return (place.match ? matches[place.match] : outside)?.[step] ?? null
  }

  /** What each button would act on, or null if there is nothing. */
  const labels = computed(() => ({ undo: labelOf('undo'), redo: labelOf('redo') }))

  async function take(step: Step): Promise<void> {
    const place = placeOf(step)
    await place?.journal.step(step, place.match)
  }

  /** What last happened, for the top bar. A match's own screens leave out the other tables. */
  const latest = computed(() => {
    const journal = shell.journalInView && useJournal(lastWritten.value ?? shell.journalInView)
    if (!journal) return null
    const { id } = route.value.params
    const { latest } = journal
    const isInView = !id || latest?.match === id || (!latest?.match && lastWritten.value)
    if (isInView) return latest
    const text = journal.labels.matches[String(id)]?.undo
    return text ? { kind: 'do' as const, text } : null
  })

  return { labels, latest, take }
})
