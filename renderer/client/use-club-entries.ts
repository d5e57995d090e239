import { onUnmounted, shallowRef } from 'vue'
import type { ClubEntry } from '@shared/campaign/club/entry'

export interface ClubFile {
  name: string
  /** Null if it has never been read, or does not open. */
  entry: ClubEntry | null
  /** It is gone or out of reach, so `entry` is what it last held. */
  isAway: boolean
}

/** The user's campaigns, without the demos. Only the files that have changed are read. */
export function useClubEntries() {
  const files = shallowRef<ClubFile[] | null>(null)
  /** From 0 to 1 while files are being read. */
  const progress = shallowRef<number | null>(null)
  let latest = 0
  onUnmounted(() => latest++)

  async function refresh(): Promise<void> {
    const turn = ++latest
    const index = await import('./campaign-index')
    const { listing, rows } = await index.listWithClubRows()
    // A copy's name is its original's with more added, so the shorter comes first and is believed.
    const own = listing.files
      .filter(({ demoOf }) => !demoOf)
      .sort((a, b) => a.name.length - b.name.length)
      .map((file) => {
        const entry: ClubEntry | null = JSON.parse(rows.get(file.path)?.entry ?? 'null')
        return { ...file, entry, isAway: file.modified === null }
      })
    const changed = own.filter((file) => index.hasChanged(file, rows.get(file.path)))
    if (turn !== latest) return
    files.value = own
    progress.value = null
    for (const [done, file] of changed.entries()) {
      progress.value = done / changed.length
      const read = await index.reindex(file)
      if (turn !== latest) return
      if (read === 'out of reach') file.isAway = true
      else file.entry = read?.club ?? null
    }
    if (changed.length) files.value = [...own]
    progress.value = null
  }

  void refresh()
  return { files, progress, refresh }
}
