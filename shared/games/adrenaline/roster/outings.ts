import type { Match } from '../../../core/game'
import type { Side } from '../../../core/result'
import { tallyCell, tallyOf } from '../../../core/tally'
import { total } from '../../../core/total'
import { CHARACTERS } from '../data/characters'
import { trackedFacts, UNKNOWN } from '../match/facts'
import type { Adrenaline } from '../types'

/** Few people type ":D-struct-0R" with its colon, its dashes and its zero. */
const spelling = (name: string) =>
  name
    .toLowerCase()
    .replaceAll('0', 'o')
    .replace(/[^a-z]/g, '')

/** An older or imported result has no `entrantId`, so its character is found by the typed name. */
function characterOf({ entrantId, label }: Side): string {
  const named = Object.entries(CHARACTERS).find(([id, { name }]) =>
    entrantId ? id === entrantId : [id, name].map(spelling).includes(spelling(label)),
  )
  return named?.[1].name ?? 'Not recorded'
}

/** One record for each player in each finished match. */
export const outingsIn = (matches: Match<Adrenaline>[]) =>
  matches
    .filter(({ status }) => status === 'finished')
    .flatMap(({ number, result, state, facts }) => {
      const known = state ? trackedFacts(state) : facts?.sides
      return (result?.sides ?? []).map((side, seat) => ({
        ...side,
        ...(known?.[seat] ?? UNKNOWN),
        matchNumber: number,
        character: characterOf(side),
      }))
    })

export type Outing = ReturnType<typeof outingsIn>[number]

export const outingsOf = (matches: Match<Adrenaline>[], playerId: string): Outing[] =>
  outingsIn(matches).filter((outing) => outing.playerId === playerId)

export const tallyIn = (played: Outing[], part: 'kills' | 'deaths') =>
  tallyOf(played.map((outing) => outing[part]))

export const CAREER_HEADINGS = ['Matches', 'Wins', 'Score', 'Best', 'Killshots', 'Deaths']

/** A figure for each of `CAREER_HEADINGS`. `played` must not be empty. */
export function careerTotals(played: Outing[]): (number | string)[] {
  const counts = (['kills', 'deaths'] as const).map((part) => tallyCell(tallyIn(played, part)))
  const wins = played.filter(({ verdict }) => verdict === 'win').length
  const best = Math.max(...played.map(({ score }) => score))
  return [played.length, wins, total(played, ({ score }) => score), best, ...counts]
}
