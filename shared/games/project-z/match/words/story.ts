import type { CampaignView, Match } from '../../../../core/game'
import type { ReportEvent } from '../../../../core/report'
import type { Side } from '../../../../core/result'
import { listed } from '../../../../core/words'
import { scenarioOf } from '../../facts/typed-in'
import { SCARS } from '../../hold-out/scars'
import { appearancesIn, tableOf } from '../../roster/careers'
import { holdsOut } from '../../roster/fielding'
import { likenessAt, likenessOf, type Likeness } from '../../roster/likeness'
import { scarFrom } from '../../roster/state'
import type { ProjectZ } from '../../types'
import { escapeWords, killerName, killerOf, profileOf, type Profile } from '../lookups'
import { scoresOf } from '../rules/score'
import type { Fight } from '../state'

type Season = CampaignView<ProjectZ>
type Game = Match<ProjectZ>

/** "Harbour Watch beat Iron Jackals, 7 to 4". A Zombie Team that only hunts is nobody's rival. */
export function outcomeText(sides: Pick<Side, 'label' | 'score' | 'verdict' | 'isUnranked'>[]) {
  const ranked = sides.filter(({ isUnranked }) => !isUnranked).sort((a, b) => b.score - a.score)
  const named = (...verdicts: Side['verdict'][]) =>
    listed(ranked.flatMap(({ label, verdict }) => (verdicts.includes(verdict) ? label : [])))
  const [first, second, third] = ranked
  if (!named('win', 'draw')) return `The dead were too many for ${named('loss')}`
  if (!first || !second) return `${named('win', 'draw')} came through`
  if (named('draw')) return `${named('draw')} drew, with ${first.score} VP each`
  if (!named('loss')) return `${named('win')} came through`
  if (first.score === second.score) return `${named('win')} beat ${named('loss')} on the tie-break`
  return `${named('win')} beat ${named('loss')}${third ? '' : `, ${first.score} to ${second.score}`}`
}

export interface Slayer {
  /** A miniature's name, or else a team's, or "zombies". Empty if nobody knows. */
  by: string
  killer?: Likeness
}

export function slayerOf(fight: Fight, { fighter }: Profile): Slayer {
  const id = killerOf(fighter)
  if (id === null) return { by: killerName(fight, fighter.slainBy) }
  const killer = likenessOf(profileOf(fight, id))
  return { by: killer.name, killer }
}

const FATE_WORDS = {
  dead: 'Dead',
  scarred: 'Lived, with a scar',
  resting: 'Lived, but must rest',
  back: 'Got up again',
  awaiting: 'Fate to roll',
}

/** What became of a Slain miniature. Null where they all come back, or the game does not count. */
function fateAfter(match: Game, { roster, rulings }: Season, teamId: string, number: number) {
  const { team, books } = roster.teams[teamId] ?? {}
  if (!team || !match.result || match.struck || team.faction === 'zombie-team') return null
  const rolled = holdsOut(team, rulings) && books?.fates[match.id]
  const fate = rolled
    ? (rolled[number] ?? 'awaiting')
    : rulings['slain-return'] === 'dead' && 'dead'
  if (!fate) return null
  const scar =
    fate === 'scarred' ? `: ${SCARS[scarFrom(books, match.id, number)].name.toLowerCase()}` : ''
  return { fate, text: FATE_WORDS[fate] + scar }
}

/** The parts of a side's score. Whatever was typed over the rules' own sum is an adjustment. */
function termsOf(match: Game, table: Fight | null, side: number, { score }: Side) {
  const isCounted = match.state || match.facts?.table?.isWhole
  const sum = table && isCounted ? scoresOf(table, match.rulings)[side] : undefined
  if (!sum) return []
  const adjustment = { label: 'Adjustment', value: score - sum.total }
  return [...sum.terms, adjustment].flatMap(({ label, value }) => (value ? { label, value } : []))
}

/** A game as its report tells it. Each miniature is there once: among the living, or the falls. */
export function storyOf(match: Game, season: Season, sides: Side[], events: ReportEvent[]) {
  const table = tableOf(match, season)
  const everyone = appearancesIn(match, season).flatMap(({ teamId, part, profile }) => {
    const likeness =
      likenessAt(season.roster, teamId, part.number) ?? (profile && likenessOf(profile))
    return likeness ? { teamId, part, profile, likeness } : []
  })
  const teams = sides.map((side, index) => {
    const teamId = table?.sides[index]?.teamId ?? side.entrantId
    const living = everyone.filter((one) => one.teamId === teamId && one.part.end !== 'slain')
    return {
      zone: table?.sides[index]?.zone ?? index,
      terms: termsOf(match, table, index, side),
      living: living.map(({ likeness, part, profile }) => ({
        ...likeness,
        loot: part.loot,
        note: table && profile?.fighter.escaped ? escapeWords(table) : null,
      })),
    }
  })

  // The log says only when someone fell. Whether they did comes from the facts.
  const logged = events.filter((event) => event.type === 'casualty')
  const falls = everyone
    .filter(({ part }) => part.end === 'slain')
    .map(({ teamId, part, profile, likeness }) => {
      const line = logged.findLastIndex(
        ({ who }) =>
          who.startsWith(`#${profile?.number} `) && who.endsWith(`(${profile?.side.name})`),
      )
      return {
        who: likeness,
        order: line < 0 ? logged.length : line,
        when: logged[line]?.when ?? '',
        ...(table && profile ? slayerOf(table, profile) : { by: '' }),
        after: fateAfter(match, season, teamId, part.number),
      }
    })
  return { scenario: scenarioOf(match), teams, falls: falls.sort((a, b) => a.order - b.order) }
}

export type GameStory = ReturnType<typeof storyOf>
export type Fall = GameStory['falls'][number]
