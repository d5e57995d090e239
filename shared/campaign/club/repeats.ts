import { millisecondsOf } from '../../core/history-key'
import { FROM_A_SHEET } from '../ledger/imported'
import { NIGHT_LASTS_MS } from '../season/round-rules'

interface Played {
  id: string
  campaignId: string
  game: string
  startedAt: string
  showings: { person: { key: string }; score: number }[]
}

const isImported = ({ id }: Played) => id.startsWith(FROM_A_SHEET)

const resultOf = ({ game, showings }: Played) =>
  JSON.stringify([game, showings.map(({ person, score }) => [person.key, score]).sort()])

const isSameEvening = (one: Played, other: Played) =>
  Math.abs(millisecondsOf(one.startedAt) - millisecondsOf(other.startedAt)) < NIGHT_LASTS_MS

/** Leaves out each imported match that another campaign has, with its evening, people and scores. */
export function withoutRepeatedImports<Match extends Played>(matches: Match[]): Match[] {
  const imported = matches.filter(isImported)
  if (!imported.length) return matches
  const kept = new Map<string, { match: Match; campaignIds: string[] }[]>()
  for (const match of [...matches.filter((one) => !isImported(one)), ...imported]) {
    const result = resultOf(match)
    const alike = kept.get(result) ?? []
    kept.set(result, alike)
    const twin = alike.find(
      (one) => !one.campaignIds.includes(match.campaignId) && isSameEvening(one.match, match),
    )
    if (twin && isImported(match)) twin.campaignIds.push(match.campaignId)
    else alike.push({ match, campaignIds: [match.campaignId] })
  }
  return [...kept.values()].flat().map(({ match }) => match)
}
