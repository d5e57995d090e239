import { isEqual } from '../core/is-equal'
import { remembered } from '../core/remembered'
import { patched, type Patch, type Path } from '../journal/patches'

// A merge rewrites nothing. The entry that goes names the one that stays, and the campaign's read
// functions pass what is stored through `withMerges`, so no other reader meets the old id.

interface Merging {
  players: Record<string, { id: string; mergedInto?: string }>
}

/** The fields that hold a player, or a list of players, anywhere in a campaign or a game. */
const PLAYER_FIELDS = new Set(['playerId', 'playerIds', 'byeId', 'winnerId'])

/** The player that an id stands for now. */
export function playerIdOf({ players }: Merging, id: string): string {
  // Only a damaged save could have a ring of merges, but it must not hang.
  const passed = new Set<string>()
  while (!passed.has(id)) {
    passed.add(id)
    id = players[id]?.mergedInto ?? id
  }
  return id
}

/** The merges as one text, which is empty if there are none. It can key a cache. */
export const mergesIn = ({ players }: Merging): string =>
  Object.values(players)
    .flatMap(({ id, mergedInto }) => (mergedInto ? `${id}>${mergedInto}` : []))
    .join()

/** The changes that would make `stored` name only players who have not been merged away. */
export function mergePatches(campaign: Merging, stored: unknown): Patch[] {
  const patches: Patch[] = []
  const follow = (id: unknown) => (typeof id === 'string' ? playerIdOf(campaign, id) : id)
  function visit(node: unknown, path: Path): void {
    if (typeof node !== 'object' || node === null) return
    for (const [key, old] of Array.isArray(node) ? node.entries() : Object.entries(node)) {
      if (PLAYER_FIELDS.has(String(key))) {
        const value = Array.isArray(old) ? [...new Set(old.map(follow))] : follow(old)
        if (!isEqual(value, old)) patches.push({ op: 'replace', path: [...path, key], value })
      } else if (typeof old === 'object') visit(old, [...path, key])
    }
  }
  if (mergesIn(campaign)) visit(stored, [])
  return patches
}

const lastFollowed = remembered<object>()

/** Gives a function that reads any stored part of this campaign with its merges followed. */
export function withMerges(campaign: Merging): <Part extends object>(stored: Part) => Part {
  const merges = mergesIn(campaign)
  if (!merges) return (stored) => stored
  return (stored) =>
    lastFollowed(stored, [merges], () => {
      const patches = mergePatches(campaign, stored)
      return (patches.length > 0 && patched(stored, patches)) || stored
    }) as typeof stored
}
