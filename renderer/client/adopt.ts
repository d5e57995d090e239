import type { Opening, OpenJournal } from '@shared/protocol/ipc'
import { showOpened } from './opening'
import { useCollectionStore } from './stores'

/** Shows the file that a recovery step opened, whether it is a campaign or the collection. */
export async function adoptOpened(
  which: OpenJournal,
  opening: Promise<Opening | null> | Opening,
): Promise<void> {
  if (which === 'campaign') return showOpened(opening)
  const opened = await opening
  if (opened) useCollectionStore().adopt(opened)
}
