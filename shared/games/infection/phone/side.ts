import type { PlayerView } from '../../../core/phone'
import { isDieAwaited } from '../match/rules/fight/declaring'
import { byId, nameOf } from '../match/lookups'
import { offers, revelationOffers, type StepOffers } from '../match/offers/kit'
import { isInFight, type InFight, type Journey, type Survivor } from '../match/state'
import { publicView } from '../match/views'
import { mainWeapon } from '../roster/sheet'
import type { Rulings } from '../rulings'
import { goFor } from './go'
import { ownSheet } from './sheet'

/** The die that the table is waiting for from this Survivor, with what they may declare. */
function rollFor(state: InFight, step: StepOffers, who: string, rulings: Rulings) {
  if (step.type !== 'advantage' && step.type !== 'declare') return null
  const round = step.type === 'declare' ? step.round : null
  if (!isDieAwaited(state, who, round, rulings)) return null
  const declarer = step.type === 'declare' ? byId(step.declarers, who) : undefined
  const rolls =
    step.type === 'advantage' ? step.rollers.filter(({ id }) => id === who) : declarer?.rolls
  return {
    who,
    round,
    stat: declarer?.usual.stat ?? 'nfa',
    target: declarer?.usual.target ?? null,
    targets: (declarer?.targets ?? []).map((value) => ({ value, label: nameOf(state, value) })),
    stats: (rolls ?? []).map((roll) => ({
      value: roll.stat ?? 'nfa',
      needs: roll.check.target.total - roll.check.shift,
      chance: roll.succeed,
      isUseless: 'isUseless' in roll && roll.isUseless,
    })),
  }
}

function tellingFor(state: InFight, survivor: Survivor, rulings: Rulings) {
  const offer = byId(revelationOffers(state, rulings), survivor.id)
  if (!offer?.hasSlot) return null
  return {
    who: survivor.id,
    secrets: survivor.secrets.filter(({ id }) => offer.secretIds.includes(id)),
    /** The weapon that may be lost in place of being isolated. */
    weapon: offer.mayLoseWeapon ? (mainWeapon(survivor)?.card.name ?? null) : null,
  }
}

function ownSurvivor(state: Journey, survivor: Survivor, rulings: Rulings) {
  const { step } = offers(state, rulings)
  const sheet = ownSheet(survivor)
  if (!step || !isInFight(state)) return { sheet, roll: null, go: null, telling: null }
  const isGoing = step.type === 'survivor' && step.who === survivor.id
  return {
    sheet,
    roll: rollFor(state, step, survivor.id, rulings),
    go: isGoing ? goFor(state, step, rulings) : null,
    telling: tellingFor(state, survivor, rulings),
  }
}

export type OwnSurvivor = ReturnType<typeof ownSurvivor>

export interface PhoneSide {
  table: ReturnType<typeof publicView>
  /** The player's living Survivors: one, as a rule. */
  own: OwnSurvivor[]
}

export function viewFor(
  state: Journey,
  rulings: Rulings,
  playerId: string,
): PlayerView<PhoneSide> | null {
  const theirs = state.survivors.filter((survivor) => survivor.playerId === playerId)
  if (!theirs.length) return null
  const table = publicView(state, rulings)
  const own = theirs.filter(({ death }) => !death).map((one) => ownSurvivor(state, one, rulings))
  const roll = own.find((one) => one.roll)?.roll
  const todo = own.some(({ go }) => go)
    ? 'Your go'
    : roll && (roll.round === null ? 'Roll for Advantage' : 'Declare and roll')
  const isRolling = ['advantage', 'declare'].includes(offers(state, rulings).step?.type ?? '')
  const waiting = isRolling ? 'Waiting for the other dice' : table.prompt.headline
  return {
    isYourGo: !!todo,
    prompt: todo || waiting,
    progress: table.progress,
    side: { table, own },
  }
}
