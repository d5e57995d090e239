import { mapValues } from '../../../core/map-values'
import type { Joining } from '../../../core/tools'
import { characterId } from '../roster/aftermath'
import type { Enlisted } from '../roster/state'
import { findMiniature, shownNumber, type Miniature } from '../roster/team'
import type { ProjectZ } from '../types'

function renumberTeam(enlisted: Enlisted, numbers: Record<number, number>): Enlisted {
  const own = (number: number) => numbers[number] ?? number
  const renumber = ({ number, replaces, playedAs, ...rest }: Miniature): Miniature => ({
    ...rest,
    number: own(number),
    ...(replaces && { replaces: own(replaces) }),
    ...(playedAs && { playedAs: playedAs.map(own) }),
  })
  const { team, veterans } = enlisted
  const units = team.units.map((unit) => ({ ...unit, miniatures: unit.miniatures.map(renumber) }))
  const given = Object.keys(numbers)
    .map(Number)
    .filter((number) => number < team.nextNumber)
  const nextNumber = Math.max(team.nextNumber, ...given.map((number) => own(number) + 1))
  return {
    ...enlisted,
    team: { ...team, units, nextNumber },
    ...(veterans && { veterans: veterans.map(own) }),
  }
}

export const joining: Joining<ProjectZ> = {
  counters: ({ teams }) => mapValues(teams, ({ team }) => team.nextNumber),
  characterId,
  renumberRoster: (roster, numbers) => ({
    ...roster,
    teams: mapValues(roster.teams, (one) => {
      const own = numbers[one.team.id]
      return own ? renumberTeam(one, own) : one
    }),
  }),
  renumberEntry: (entry, numbers) =>
    'number' in entry
      ? { ...entry, number: numbers[entry.teamId]?.[entry.number] ?? entry.number }
      : entry,
  claimOf(entry, { teams }) {
    if (entry.type !== 'recruit' && entry.type !== 'advance') return null
    const id = `${entry.type} ${entry.teamId} ${entry.number}`
    if (entry.type === 'advance') return { id: `${id} ${entry.advance}`, question: null }
    const team = teams[entry.teamId]?.team
    const dead = team && findMiniature(team, entry.number)?.miniature
    const place = `#${dead ? shownNumber(dead) : entry.number} of ${team?.name ?? 'a team'}`
    return { id, question: `Both copies bought a recruit for the place of ${place}.` }
  },
}
