import { plural } from '@shared/core/words'
import type { Telling } from '@shared/games/infection/match/words/fates'
import { PASSAGES } from '@shared/games/infection/match/words/passages'
import { eveningsOf } from '@shared/games/infection/match/words/recap'
import { partyOf } from '@shared/games/infection/roster/lives'
import type { Infection } from '@shared/games/infection/types'
import type { ToldProps } from '@renderer/kit/story-props'
import { dateOnly } from '@renderer/ui/times'

function kindOf({ struck, status, corrected }: ToldProps<Infection>['told']['match']): string {
  if (struck) return 'Struck out'
  if (status === 'finished') return corrected ? 'Corrected record' : 'Evacuation record'
  return status === 'playing' ? 'Still on the road' : 'Abandoned'
}

/** What the report and the booklet both say of a journey. */
export function tell({ season, told: { match } }: ToldProps<Infection>) {
  const { state, written, startedAt, result } = match
  const evenings = state ? eveningsOf(state, written) : []
  const length = state ? plural(evenings.length, 'evening') : 'Played without the app'
  const telling: Telling = result || state?.ending ? 'rescue' : 'road'
  return {
    about: [kindOf(match), length, dateOnly(startedAt)].join(' · '),
    evenings,
    party: partyOf(season.campaign, match),
    telling,
    epilogue: written?.[PASSAGES.epilogue],
  }
}
