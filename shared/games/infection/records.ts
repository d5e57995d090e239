import { byId } from '../../core/by-id'
import { honourFor, type Honour, type ReportTable } from '../../core/report'
import { capitalised, plural } from '../../core/words'
import { fateOf, toldSecrets } from './match/result'
import type { Journey } from './match/state'
import { storyOf } from './match/words/recap'
import { achievedOnTheWay } from './roster/aftermath'
import { careersOf, type Career } from './roster/careers'
import { freeMembers, livingMembers, type RosterView } from './roster/state'
import type { Rulings } from './rulings'

export function report(state: Journey, rulings: Rulings): ReportTable[] {
  const { survivors, fights, met } = state
  const tables: ReportTable[] = [
    {
      title: 'Survivors',
      columns: ['Survivor', 'Player', 'Fate', 'Kills', 'Goals achieved'],
      rows: survivors.map((one) => [
        one.label,
        one.player,
        fateOf(state, one, rulings),
        one.kills,
        achievedOnTheWay(one),
      ]),
    },
    {
      title: 'Fights',
      columns: ['Fight', 'On the way to', 'Rounds', 'Kills', 'How it ended'],
      rows: fights.map(({ stage, rounds, kills, end }, index) => {
        return [index + 1, state.stages[stage]?.name ?? '', rounds, kills, capitalised(end)]
      }),
    },
    {
      title: 'Secrets told',
      columns: ['Survivor', 'Secret'],
      rows: survivors.flatMap((one) => toldSecrets(one).map((text) => [one.label, text])),
    },
    {
      title: 'Evenings',
      columns: ['Evening', 'What happened'],
      rows:
        state.evenings.length + state.jots.length > 1
          ? state.evenings.map((_, index) => [index + 1, storyOf(state, index + 1).join(' ')])
          : [],
    },
    { title: 'Special Infected met', columns: ['Name'], rows: met.map(({ name }) => [name]) },
  ]
  return tables.filter(({ rows }) => rows.length)
}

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
    one.goals,
    one.secrets,
    fateNow(one),
  ])
  return rows.length ? [{ title: 'Survivors', columns, rows }] : []
}

export function whatIsNext({ roster }: RosterView): string {
  if (freeMembers(roster).length) return 'Choose a route and set out'
  return livingMembers(roster).length ? 'Everyone is on the road' : 'Make some Survivors first'
}

export function honours(campaign: RosterView): Honour[] {
  const all = [...careersOf(campaign).values()]
  const tally = (part: 'kills' | 'goals' | 'secrets') =>
    all.map((one) => ({ name: one.name, count: one[part] }))
  return [
    ...honourFor('Most kills', tally('kills'), (count) => plural(count, 'kill')),
    ...honourFor('Truest to their Goals', tally('goals'), (count) => `${count} achieved`),
    ...honourFor(
      'Least left to hide',
      tally('secrets'),
      (count) => `${plural(count, 'secret')} told`,
    ),
  ]
}
