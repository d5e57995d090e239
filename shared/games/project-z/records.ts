import type { CampaignView } from '../../core/game'
import { honourFor, type Honour, type ReportTable } from '../../core/report'
import { plural } from '../../core/words'
import { advanceName } from './hold-out/advances'
import { careersOf, type Career } from './roster/careers'
import { holdsOut } from './roster/fielding'
import type { Rulings } from './rulings'
import { scenarioNumber } from './scenarios/built-in'
import { dueScenario } from './scenarios/story'
import type { ProjectZ } from './types'

function careerTable(careers: Career[], isHoldOut: boolean): ReportTable {
  return {
    title: careers[0]?.team ?? '',
    columns: [
      'Miniature',
      'Games',
      'Wins',
      'Kills',
      'Zombies',
      'Loot',
      'Times Slain',
      ...(isHoldOut ? ['Experience', 'Scars', 'Advances'] : []),
    ],
    rows: careers
      .toSorted((a, b) => a.number - b.number)
      .map(({ name, isDead, isCounted, games, wins, kills, zombies, loot, falls, now }) => [
        isDead ? `${name} (dead)` : name,
        games,
        wins,
        ...[kills, zombies, loot, falls.length].map((tally) => (tally || isCounted ? tally : '–')),
        ...(isHoldOut
          ? [
              now?.experience ?? 0,
              now?.scars ?? 0,
              now?.advances?.map(advanceName).join(', ') ?? '',
            ]
          : []),
      ]),
  }
}

const MAX_RETURNED = 30

/** Lists the dead in the order in which they died or, if nobody stays dead, the latest Slain. */
function rollOfTheFallen(careers: Career[], rulings: Rulings): ReportTable {
  const isForGood = rulings['slain-return'] !== 'return'
  const falls = careers
    .filter(({ isDead }) => isDead || !isForGood)
    .flatMap((career) =>
      career.falls.slice(isForGood ? -1 : 0).map((fall) => ({ career, ...fall })),
    )
    .sort((a, b) => a.order - b.order)
  return {
    title: isForGood ? 'The fallen' : 'The lately fallen',
    columns: ['Miniature', 'Team', 'Where', 'By whom'],
    rows: falls
      .slice(isForGood ? 0 : -MAX_RETURNED)
      .map(({ career, game, by }) => [career.name, career.team, game, by || 'not known']),
  }
}

export function careers(campaign: CampaignView<ProjectZ>): ReportTable[] {
  const all = careersOf(campaign)
  const tables = [...new Set(all.map(({ teamId }) => teamId))].map((id) => {
    const team = campaign.roster.teams[id]?.team
    const own = all.filter(({ teamId }) => teamId === id)
    return careerTable(own, !!team && holdsOut(team, campaign.rulings))
  })
  return [...tables, rollOfTheFallen(all, campaign.rulings)].filter(({ rows }) => rows.length)
}

export function whatIsNext(campaign: CampaignView<ProjectZ>): string {
  const next = dueScenario(campaign)
  return next ? `Scenario ${scenarioNumber(next.id)}: ${next.name}` : 'Any scenario that you like'
}

export function honours(campaign: CampaignView<ProjectZ>): Honour[] {
  const all = careersOf(campaign)
  const tally = (countOf: (career: Career) => number) =>
    all.map((career) => ({ name: `${career.name} (${career.team})`, count: countOf(career) }))
  const comebacks = ({ falls, isDead }: Career) => falls.length - Number(isDead)
  return [
    ...honourFor(
      'Deadliest',
      tally(({ kills }) => kills),
      (count) => `${plural(count, 'rival')} Slain`,
    ),
    ...honourFor(
      'Best looter',
      tally(({ loot }) => loot),
      (count) => `Loot worth ${count}`,
    ),
    ...honourFor(
      'Zombie hunter',
      tally(({ zombies }) => zombies),
      (count) => `${plural(count, 'zombie')} Slain`,
    ),
    ...honourFor(
      'Hardest to kill',
      tally(comebacks),
      (count) => `Back from ${plural(count, 'fall')}`,
    ),
  ]
}
