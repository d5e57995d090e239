import { current } from 'immer'
import { gameOf } from '../../games/list'
import { patched, patchInPlace, type Patch } from '../../journal/patches'
import { beforeChange } from '../before-change'
import { madeRoster, type Campaign, type StoredMatch } from '../campaign'

// A match keeps a copy of the sheets that it was played with. Private text that was never told is
// the exception: when its owner rewords it or rubs it out, no copy keeps the old words.

function rewordings(campaign: Campaign, match: StoredMatch): Patch[] {
  const copies = gameOf(campaign).ledger?.outdatedCopies?.(match, madeRoster(campaign)) ?? []
  return copies.map((copy) => ({ op: 'replace', ...copy }))
}

/** A match in play is left alone: its own undo must keep working, and it is refreshed when read. */
export function rewordClosedMatches(campaign: Campaign): void {
  const before = beforeChange(campaign)
  if (!gameOf(before).ledger?.outdatedCopies) return
  const after = current(campaign)
  for (const match of Object.values(before.matches)) {
    if (match.status === 'playing') continue
    const patches = rewordings(after, match)
    if (patches.length) patchInPlace(campaign.matches[match.id], patches)
  }
}

export const withPresentWording = (campaign: Campaign, match: StoredMatch): StoredMatch =>
  (match.status === 'playing' && patched(match, rewordings(campaign, match))) || match
