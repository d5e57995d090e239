import type { Match } from '../../../core/game'
import type { Side } from '../../../core/result'
import { total } from '../../../core/total'
import { CHARACTERS } from '../data/characters'
import { deathsOf, killsBy } from '../match/lookups'
import type { Adrenaline } from '../types'

/** An older result has no `entrantId`, so its character is found by the name that was typed. */
function characterOf({ entrantId, label }: Side): string {
  const named = Object.entries(CHARACTERS).find(([id, { name }]) =>
    entrantId ? id === entrantId : name.toLowerCase() === label.trim().toLowerCase(),
  )
  return named?.[1].name ?? 'Not recorded'
}

/** One record for each player in each finished match. */
export const outingsIn = (matches: Match<Adrenaline>[]) =>
  matches
    .filter(({ status }) => status === 'finished')
    .flatMap(({ number, result, state }) =>
      (result?.sides ?? []).map((side, seat) => ({
        ...side,
        matchNumber: number,
        isTracked: state !== null,
        character: characterOf(side),
        kills: state ? killsBy(state, seat) : 0,
        deaths: state ? deathsOf(state, seat) : 0,
      })),
    )

export type Outing = ReturnType<typeof outingsIn>[number]

export const outingsOf = (matches: Match<Adrenaline>[], playerId: string): Outing[] =>
  outingsIn(matches).filter((outing) => outing.playerId === playerId)

export const CAREER_HEADINGS = ['Matches', 'Wins', 'Score', 'Best', 'Killshots', 'Deaths']

/** A figure for each of `CAREER_HEADINGS`. `played` must not be empty. */
export function careerTotals(played: Outing[]): number[] {
  const sum = (part: 'score' | 'kills' | 'deaths') => total(played, (outing) => outing[part])
  const wins = played.filter(({ verdict }) => verdict === 'win').length
  const best = Math.max(...played.map(({ score }) => score))
  return [played.length, wins, sum('score'), best, sum('kills'), sum('deaths')]
}
