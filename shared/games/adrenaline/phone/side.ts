import type { PlayerView } from '../../../core/phone'
import { capitalised } from '../../../core/words'
import { describeWeapon } from '../data/weapon-words'
import { cubesIn } from '../match/rules/ammo'
import { ofSeat } from '../data/board'
import { grabOffers, offers } from '../match/offers/hit'
import { pointsOf } from '../match/rules/scoring'
import { weaponOffers } from '../match/offers/shot'
import { stageOf } from '../match/rules/tracking'
import { activeSeat, fullNameOf, gearOf, isGone, nameOf, type Arena } from '../match/state'
import { turnEndSteps } from '../match/words/reminders'
import { followUpOffers, reloadOffers, tileOffers, type FollowUp } from '../match/offers/turn'
import { publicView } from '../match/views'
import { effectsOf } from '../match/rules/weapons'
import type { Rulings } from '../rulings'
import { hasTheTurn, permits, seatOf } from './permits'

const turnOffers = (state: Arena, seat: number) => ({
  // Aiming needs none of the match's past, from which everyone's points could be added up.
  arena: { ...state, killed: [], lastTurn: null } as Arena,
  rushes: offers(state).rushes.filter(({ objection }) => !objection),
  grab: state.tracksGear ? { ...grabOffers(state, seat), ...tileOffers(state) } : null,
  reloads: reloadOffers(state),
  ending: turnEndSteps(state).map(({ text }) => text),
})

function followUpsFor(state: Arena, playerId: string) {
  const labelOf = ({ kind, token = '' }: FollowUp, name: string) =>
    ({
      scope: `Scope +1 on ${name}`,
      tagback: 'Throw a Tagback Grenade',
      token: `${capitalised(token)} ${name}`,
    })[kind]
  return followUpOffers(state).flatMap(({ seat, followUps }) =>
    followUps
      .filter(({ command }) => permits(state, command, playerId))
      .map((one) => ({ label: labelOf(one, nameOf(state, seat)), command: one.command })),
  )
}

function ownSide(state: Arena, rulings: Rulings, playerId: string) {
  const seat = seatOf(state, playerId)
  const { ammo, powerups } = gearOf(state, seat)
  return {
    seat,
    table: publicView(state, rulings),
    points: ofSeat(pointsOf(state, rulings, state.table.isOver), seat),
    stock: state.tracksGear ? { ammo: cubesIn(ammo), powerups: cubesIn(powerups) } : null,
    ability: ofSeat(state.fighters, seat).ability,
    weapons: weaponOffers(state, seat).map((weapon) => {
      const effects = effectsOf(state, seat, weapon.id)
      return {
        ...weapon,
        canAim: effects.length > 0,
        words: describeWeapon(weapon.reload, effects),
      }
    }),
    followUps: followUpsFor(state, playerId),
    turn: hasTheTurn(state, seat) ? turnOffers(state, seat) : null,
  }
}

export type PhoneSide = ReturnType<typeof ownSide>

function promptFor(state: Arena, seat: number): string {
  const stage = stageOf(state)
  if (stage === 'final') return 'The last turn is over'
  if (isGone(state, seat)) return 'You have gone home'
  if (stage !== 'hits') return 'Scoring is at the laptop'
  return hasTheTurn(state, seat)
    ? 'Your turn'
    : `${fullNameOf(state, activeSeat(state))} is playing`
}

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
