import { plural } from '../../../core/words'
import {
  markerName,
  profileOf,
  profilesOf,
  slayerName,
  killerOf,
  type Profile,
} from '../match/lookups'
import type { Fight } from '../match/state'

const nameOf = ({ fighter, known }: Profile): string => fighter.nickname.trim() || known

function harmTo(before: Fight, after: Fight, profile: Profile): string | null {
  const was = before.fighters[profile.id]
  const now = profile.fighter
  const name = nameOf(profile)
  if (now.health === 'slain' && was?.health !== 'slain') {
    const killer = killerOf(now)
    const by = killer === null ? slayerName(after, now) : nameOf(profileOf(after, killer))
    return `${name} is Slain${by && ` by ${by}`}.`
  }
  if (now.health === 'shocked' && was?.health === 'operative') return `${name} is Shocked.`
  if (now.wounds > (was?.wounds ?? 0)) return `${name} now has ${plural(now.wounds, 'Wound')}.`
  return now.health !== 'slain' && was?.health === 'slain'
    ? `${name} is not Slain after all.`
    : null
}

/** What one action did to a player's miniatures, Loot and Grit, or null if it did nothing. */
export function whatItDid(before: Fight, after: Fight, playerId: string): string | null {
  const isOwn = (side = -1) => after.sides[side]?.playerId === playerId
  const owns = (fighter: number | null = null) => isOwn(after.fighters[fighter ?? -1]?.side)
  const harms = profilesOf(after).flatMap(
    (one) => (owns(one.id) && harmTo(before, after, one)) || [],
  )
  const losses = before.loot.flatMap(({ holder }, id) =>
    owns(holder) && !owns(after.loot[id]?.holder) ? `You lose Loot ${markerName(id)}.` : [],
  )
  const rallies = after.sides.flatMap(({ desperationUsed, grit }, id) => {
    const was = before.sides[id]
    const hasRallied =
      isOwn(id) && desperationUsed && !was?.desperationUsed && grit > (was?.grit ?? 0)
    return hasRallied ? 'Desperation gives you 1 Grit.' : []
  })
  return [...harms, ...losses, ...rallies].join(' ') || null
}
