import type { EndMoment, ResultMoment } from '@shared/campaign/reports/moments'
import { byId } from '@shared/core/by-id'
import { plural } from '@shared/core/words'
import type { Face } from '@shared/games/infection/match/faces'
import { FATES } from '@shared/games/infection/match/fates'
import type { PublicView } from '@shared/games/infection/match/views'
import { STAMPS } from '@shared/games/infection/match/words/fates'

/** A tracked journey has every Survivor in its view. One that was typed in has one to a side. */
export const facesInResult = ({ view, sides, entrants }: ResultMoment<PublicView>): Face[] =>
  view?.survivors.map((one) => ({ ...one, name: one.label, note: plural(one.kills, 'kill') })) ??
  sides.map(({ entrantId, playerId, label, name, verdict, score }, index) => ({
    id: entrantId ?? playerId ?? `side-${index}`,
    name: label || name,
    photo: byId(entrants, entrantId)?.photo,
    fate: FATES[verdict],
    note: plural(score, 'kill'),
  }))

export const facesAtTheEnd = ({ entrants }: EndMoment): Face[] =>
  entrants.map(({ id, name, photo, isOut, status }) => ({
    id,
    name,
    photo,
    fate: isOut
      ? 'died'
      : ((['rescued', 'left'] as const).find((fate) => STAMPS[fate] === status) ?? 'alive'),
  }))
