import type { ReportTable } from '../../../../core/report'
import { total } from '../../../../core/total'
import { escapeWords, killerOf, markersOf, profilesOf, slayerName, type Profile } from '../lookups'
import { HEALTH_NAMES, type Fight } from '../state'

function fate(fight: Fight, { fighter }: Profile): string {
  const { health, slainBy, escaped } = fighter
  const killer = slainBy === null ? '' : ` by ${slayerName(fight, fighter)}`
  const place = escaped && health !== 'slain' ? escapeWords(fight) : null
  return HEALTH_NAMES[health] + killer + (place ? `, ${place.toLowerCase()}` : '')
}

export const report = (fight: Fight): ReportTable[] =>
  fight.sides
    .map(({ name }, side) => ({
      title: name,
      columns: ['Miniature', 'At the end', 'Wounds', 'Kills', 'Loot'],
      rows: profilesOf(fight, side).map((profile) => [
        profile.known,
        fate(fight, profile),
        profile.fighter.wounds,
        fight.fighters.filter((other) => killerOf(other) === profile.id).length,
        total(markersOf(fight, profile.id), ({ value }) => value),
      ]),
    }))
    .filter(({ rows }) => rows.length)
