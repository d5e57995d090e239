import { isAllowed } from '../../../core/offer'
import type { PlayerView } from '../../../core/phone'
import { describeWeapon } from '../data/weapon-words'
import {
  cubesIn,
  effectsOf,
  gearOf,
  hasTheTurn,
  lastSeat,
  nameOf,
  ofSeat,
  opponentsOf,
  phaseOf,
} from '../match/lookups'
import { followUpOffers, ownTokenOffers, tagbackOffer } from '../match/offers/follow-ups'
import {
  keptPowerupOffers,
  lateReloadOffers,
  stockOffers,
  weaponOffers,
} from '../match/offers/gear'
import { endingOffer, endTurnOffers, rushOffers } from '../match/offers/turn'
import { unreadBoards } from '../match/result'
import { shotToAnswer } from '../match/rules/powerups'
import { pointsOf } from '../match/rules/scoring'
import type { Arena } from '../match/state'
import { arePlacesKnown, publicView } from '../match/views'
import { promptFor } from '../match/words/prompts'
import type { Rulings } from '../rulings'
import { owesScoring, permits, seatOf } from './permits'

/**
 * What the phone works out its own shots, hits, grabs and tokens from. The scored boards are left
 * out, since everyone's points could be added up from them.
 */
const arenaOf = (state: Arena): Arena => ({ ...state, killed: [], lastTurn: null })

const turnOffers = (state: Arena, seat: number, playerId: string) => ({
  arena: arenaOf(state),
  weapons: weaponOffers(state).filter(({ loaded }) => loaded),
  rushes: rushOffers(state).filter(isAllowed),
  followUps: followUpOffers(state).filter(
    ({ command }) => command.type !== 'tagback' && permits(state, command, playerId),
  ),
  tokens: opponentsOf(state, seat).flatMap((target) => ownTokenOffers(state, seat, target)),
  keptPowerup: keptPowerupOffers(state, seat),
  endTurn: endTurnOffers(state),
})

function ownTagback(state: Arena, seat: number) {
  const attacker = shotToAnswer(state)?.attacker
  if (attacker === undefined || phaseOf(state) !== 'hits') return null
  const offer = tagbackOffer(state, seat, `Throw a Tagback Grenade at ${nameOf(state, attacker)}`)
  return isAllowed(offer) ? offer : null
}

function ownSide(state: Arena, rulings: Rulings, playerId: string) {
  const seat = seatOf(state, playerId)
  const { ammo, powerups } = gearOf(state, seat)
  const hasGear = state.tracksGear && state.tracking === 'hits'
  const hand = hasGear && phaseOf(state) === 'hits' ? stockOffers(state, seat, 'powerup') : []
  return {
    seat,
    table: publicView(state, rulings),
    points: ofSeat(pointsOf(state, rulings, arePlacesKnown(state)), seat),
    stock: hasGear ? { ammo: cubesIn(ammo), powerups: cubesIn(powerups) } : null,
    powerups: hand.flatMap(({ gain, spend }) => [gain, spend]).filter(isAllowed),
    ability: ofSeat(state.fighters, seat).ability,
    weapons: weaponOffers(state, seat).map(({ id, name, loaded, reload }) => {
      return { id, name, loaded, words: describeWeapon(reload, effectsOf(state, seat, id)) }
    }),
    tagback: ownTagback(state, seat),
    lateReloads: lastSeat(state) === seat ? lateReloadOffers(state) : [],
    turn: hasTheTurn(state, seat) ? turnOffers(state, seat, playerId) : null,
    scoring: owesScoring(state, seat) ? endingOffer(state, 'End turn and score') : null,
    /** In scoring only, for entering the tokens on the player's own board. */
    reading: state.tracking === 'killshots' && !state.table.awaitsFlips ? arenaOf(state) : null,
  }
}

export type PhoneSide = ReturnType<typeof ownSide>

export function viewFor(
  state: Arena,
  rulings: Rulings,
  playerId: string,
): PlayerView<PhoneSide> | null {
  const seat = seatOf(state, playerId)
  if (seat < 0) return null
  const side = ownSide(state, rulings, playerId)
  const owesTokens = state.table.isOver && unreadBoards(state).includes(seat)
  if (owesTokens) return { isYourGo: true, prompt: 'Enter the tokens on your board', side }
  if (side.scoring) return { isYourGo: true, prompt: 'Score your killshot', side }
  return { isYourGo: hasTheTurn(state, seat), prompt: promptFor(state, seat), side }
}
