import { plural } from '@shared/core/words'
import { achievedOnTheWay, toldOnTheWay } from '@shared/games/infection/roster/aftermath'
import { careersOf, journeysOf, type Run } from '@shared/games/infection/roster/careers'
import { whereabouts, type RosterView } from '@shared/games/infection/roster/state'

export const CAREER_COLUMNS = [
  { name: 'Journey', width: '3fr' },
  ...['Kills', 'Goals', 'Secrets told'].map((name) => ({ name, width: '18mm' })),
  { name: 'Fate', width: '2fr' },
]
const CAREER_ROWS = 3

export interface PrintedCareer {
  /** Of all their finished journeys. */
  totals: string
  /** The latest journeys, with any that is still open. */
  rows: (string | number)[][]
}

function fateText({ fate, killer }: Pick<Run, 'fate' | 'killer'>): string {
  if (fate === 'died') return killer ? `Died: ${killer}` : 'Died'
  return fate === 'rescued' ? 'Rescued' : 'Alive'
}

function openRows(campaign: RosterView, id: string): PrintedCareer['rows'] {
  const member = campaign.roster.survivors[id]
  const onTheRoad = member && whereabouts(campaign, member)
  if (!onTheRoad) return []
  const { match, survivor } = onTheRoad
  const fate = survivor.death
    ? fateText({ fate: 'died', killer: survivor.death.by })
    : 'On the road'
  return [
    [match.title, survivor.kills, achievedOnTheWay(survivor), toldOnTheWay(survivor).length, fate],
  ]
}

export function printedCareer(campaign: RosterView, id: string): PrintedCareer {
  const finished = journeysOf(campaign, id).map((run) => [
    run.title,
    run.kills,
    run.goals ?? '',
    run.secrets ?? '',
    fateText(run),
  ])
  const all = careersOf(campaign).get(id)
  const totals = all
    ? [
        `${plural(all.journeys, 'journey')} finished`,
        plural(all.rescues, 'rescue'),
        plural(all.kills, 'kill'),
      ]
    : []
  return {
    totals: totals.join(' · '),
    rows: [...finished, ...openRows(campaign, id)].slice(-CAREER_ROWS),
  }
}
