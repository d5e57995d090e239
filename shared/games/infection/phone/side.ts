import type { PlayerView } from '../../../core/phone'
import type { Written } from '../../../core/written'
import { treatments } from '../director/care'
import { directorOffers, type DirectorOffer } from '../director/offers'
import { fightOffers } from '../match/offers/fight'
import { isRescued } from '../match/result'
import { isInFight, type Journey, type Survivor } from '../match/state'
import { publicView } from '../match/views'
import type { Rulings } from '../rulings'
import { anyTimeOffers, inFightOffers, type Step } from './own-offers'
import { ownSheet } from './sheet'

const ownSurvivor = (state: Journey, step: Step, survivor: Survivor, rulings: Rulings) => ({
  sheet: ownSheet(survivor),
  fight: inFightOffers(state, step, survivor.id, rulings),
  ...anyTimeOffers(state, survivor.id, rulings),
})
export type OwnSurvivor = ReturnType<typeof ownSurvivor>

/** What the table is waiting for this Survivor to do. */
function todoOf({ fight, asked }: OwnSurvivor, step: Step): string | undefined {
  if (asked) return 'Your roll'
  if (fight?.shield) return `${fight.shield.giver} steps in for you`
  if (fight?.isDoomed) return 'You are about to die'
  if (fight?.go) return 'Your go'
  if (fight?.choices.length) return step?.type === 'range' ? 'You set the range' : 'Your roll-off'
  return fight?.roll?.label
}

export interface PhoneSide {
  table: ReturnType<typeof publicView>
  /** The player's living Survivors, of whom there is usually one. */
  own: OwnSurvivor[]
  /** What Safehouse proposes, if it runs the Infected. */
  proposals: DirectorOffer[]
  /** Someone should give First Aid before the group goes on, though perhaps not this player. */
  isFirstAidDue: boolean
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
  const proposals = directorOffers(
    state,
    rulings,
    theirs.map(({ id }) => id),
  )
  // Nobody declares until they have seen what has come to reinforce.
  const isPaused =
    state.isAdjourned || proposals.some(({ command }) => command.move === 'reinforce')
  const step = isInFight(state) && !isPaused ? fightOffers(state, rulings, true) : null
  const own = theirs
    .filter(({ death }) => !death)
    .map((one) => ownSurvivor(state, step, one, rulings))
  const todo = own.map((one) => todoOf(one, step)).find(Boolean)
  const waiting = step && 'rollers' in step ? 'Waiting for the other dice' : table.prompt.headline
  // The table's "Rescued" is not true of one who died or was left behind.
  const hasMissedRescue = state.ending === 'rescued' && !theirs.some((one) => isRescued(state, one))
  const ending = hasMissedRescue && (own.length ? 'Left behind' : 'The others were rescued')
  const isFirstAidDue = proposals.length > 0 && !!treatments(state, rulings)[0]?.isAdvised
  return {
    isYourGo: !!todo,
    prompt: todo ?? (ending || waiting),
    progress: table.progress,
    side: { table, own, proposals, isFirstAidDue },
  }
}
