import type { Match } from '../../../core/game'
import type { Side } from '../../../core/result'
import { total } from '../../../core/total'
import { CHARACTERS } from '../data/characters'
import { deathsOf, killsBy } from '../match/state'
import type { Adrenaline } from '../types'

/** A result from before characters were picked from a list has only what was typed. */
function characterOf({ entrantId, label }: Side): string {
  const named = Object.entries(CHARACTERS).find(([id, { name }]) =>
    entrantId ? id === entrantId : name.toLowerCase() === label.trim().toLowerCase(),
  )
  return named?.[1].name ?? 'Not recorded'
}

/** Each player's part in each match that counts. */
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

/** The number under each of the headings, for one outing or more. */
export function careerTotals(played: Outing[]): number[] {
  const sum = (part: 'score' | 'kills' | 'deaths') => total(played, (outing) => outing[part])
  const wins = played.filter(({ verdict }) => verdict === 'win').length
  const best = Math.max(...played.map(({ score }) => score))
  return [played.length, wins, sum('score'), best, sum('kills'), sum('deaths')]
}
