import { byId } from '../../core/by-id'
import { honourFor, type Honour, type ReportTable } from '../../core/report'
import { tallyCell } from '../../core/tally'
import { plural } from '../../core/words'
import { careersOf, type Career } from './roster/careers'
import { freeMembers, livingMembers, type RosterView } from './roster/state'

export function careers(campaign: RosterView): ReportTable[] {
  function fateNow({ id, fate, killer }: Career): string {
    if (!(campaign.roster.survivors[id]?.dead ?? fate === 'died')) return 'Alive'
    return fate === 'died' && killer ? `Died: ${killer}` : 'Died'
  }
  const columns = [
    'Survivor',
    'Player',
    'Journeys',
    'Rescues',
    'Kills',
    'Goals',
    'Secrets told',
    'Fate',
  ]
  const rows = [...careersOf(campaign).values()].map((one) => [
    one.name,
    byId(campaign.players, one.playerId)?.name ?? '',
    one.journeys,
    one.rescues,
    one.kills,
    tallyCell(one.goals),
    tallyCell(one.secrets),
    fateNow(one),
  ])
  return rows.length ? [{ title: 'Survivors', columns, rows }] : []
}

export function whatIsNext({ roster }: RosterView): string {
  if (freeMembers(roster).length) return 'Choose a route and set out'
  return livingMembers(roster).length ? 'Everyone is on the road' : 'Gather a group and set out'
}

export function honours(campaign: RosterView): Honour[] {
  const all = [...careersOf(campaign).values()]
  const tally = (part: 'goals' | 'secrets') => all.map((one) => ({ name: one.name, ...one[part] }))
  const kills = all.map(({ name, kills: count }) => ({ name, count }))
  return [
    ...honourFor('Most kills', kills, (count) => plural(count, 'kill')),
    ...honourFor('Truest to their Goals', tally('goals'), (count) => `${count} achieved`),
    ...honourFor(
      'Least left to hide',
      tally('secrets'),
      (count) => `${plural(count, 'secret')} told`,
    ),
  ]
}
