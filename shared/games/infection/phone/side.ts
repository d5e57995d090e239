import { byId } from '../../../core/by-id'
import { isAllowed } from '../../../core/offer'
import type { PlayerView } from '../../../core/phone'
import type { Written } from '../../../core/written'
import { standing } from '../match/lookups'
import { fightOffers } from '../match/offers/fight'
import { revelationOffer } from '../match/offers/revelation'
import { declareOffer } from '../match/offers/roll'
import { isRescued } from '../match/result'
import { isInFight, type Journey, type Survivor } from '../match/state'
import { publicView } from '../match/views'
import type { Rulings } from '../rulings'
import { ownSheet } from './sheet'

type Step = ReturnType<typeof fightOffers> | null

/** A Survivor's sheet, and what they may do now. A phone can overrule nothing. */
function ownSurvivor(state: Journey, step: Step, survivor: Survivor, rulings: Rulings) {
  const sheet = ownSheet(survivor)
  if (!step || !isInFight(state) || !byId(standing(state), survivor.id)) {
    return { sheet, roll: null, go: null, telling: null }
  }
  const roller = 'rollers' in step && byId(step.rollers, survivor.id)
  const roll = roller && declareOffer(state, step.round, roller, rulings)
  const telling = revelationOffer(state, survivor.id)
  return {
    sheet,
    roll: roll && isAllowed(roll) ? roll : null,
    go: step.type === 'survivor' && step.who === survivor.id ? step : null,
    telling: isAllowed(telling) ? telling : null,
  }
}

export interface PhoneSide {
  table: ReturnType<typeof publicView>
  /** The player's living Survivors, of whom there is usually one. */
  own: ReturnType<typeof ownSurvivor>[]
}

export function viewFor(
  state: Journey,
  rulings: Rulings,
  playerId: string,
  written?: Written,
): PlayerView<PhoneSide> | null {
  const theirs = state.survivors.filter((survivor) => survivor.playerId === playerId)
  if (!theirs.length) return null
  const table = publicView(state, rulings, written)
  const step = isInFight(state) && !state.isAdjourned ? fightOffers(state, rulings) : null
  const own = theirs
    .filter(({ death }) => !death)
    .map((one) => ownSurvivor(state, step, one, rulings))
  const todo = own.some(({ go }) => go) ? 'Your go' : own.find(({ roll }) => roll)?.roll?.label
  const waiting = step && 'rollers' in step ? 'Waiting for the other dice' : table.prompt.headline
  // The table's "Rescued" is not true of one who died or was left behind.
  const hasMissedRescue = state.ending === 'rescued' && !theirs.some((one) => isRescued(state, one))
  const ending = hasMissedRescue && (own.length ? 'Left behind' : 'The others were rescued')
  return {
    isYourGo: !!todo,
    prompt: todo ?? (ending || waiting),
    progress: table.progress,
    side: { table, own },
  }
}
