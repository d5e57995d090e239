import { isAllowed } from '../../../core/offer'
import type { PlayerView } from '../../../core/phone'
import { describeWeapon } from '../data/weapon-words'
import { cubesIn, effectsOf, gearOf, hasTheTurn, ofSeat } from '../match/lookups'
import { weaponOffers } from '../match/offers/gear'
import { endTurnOffers, followUpOffers, rushOffers } from '../match/offers/turn'
import { pointsOf } from '../match/rules/scoring'
import type { Arena } from '../match/state'
import { publicView } from '../match/views'
import { promptFor } from '../match/words/prompts'
import type { Rulings } from '../rulings'
import { permits, seatOf } from './permits'

const turnOffers = (state: Arena) => ({
  // The phone works out its own shots, hits and grabs from this. The scored boards are left out,
  // since everyone's points could be added up from them.
  arena: { ...state, killed: [], lastTurn: null } as Arena,
  weapons: weaponOffers(state).filter(({ loaded }) => loaded),
  rushes: rushOffers(state).filter(isAllowed),
  endTurn: endTurnOffers(state),
})

function ownSide(state: Arena, rulings: Rulings, playerId: string) {
  const seat = seatOf(state, playerId)
  const { ammo, powerups } = gearOf(state, seat)
  return {
    seat,
    table: publicView(state, rulings),
    points: ofSeat(pointsOf(state, rulings, state.table.isOver), seat),
    stock: state.tracksGear ? { ammo: cubesIn(ammo), powerups: cubesIn(powerups) } : null,
    ability: ofSeat(state.fighters, seat).ability,
    weapons: weaponOffers(state, seat).map(({ id, name, loaded, reload }) => {
      return { id, name, loaded, words: describeWeapon(reload, effectsOf(state, seat, id)) }
    }),
    followUps: followUpOffers(state)
      .filter(({ command }) => permits(state, command, playerId))
      .map((one) =>
        one.command.type === 'tagback' ? { ...one, label: 'Throw a Tagback Grenade' } : one,
      ),
    turn: hasTheTurn(state, seat) ? turnOffers(state) : null,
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
  return { isYourGo: hasTheTurn(state, seat), prompt: promptFor(state, seat), side }
}
