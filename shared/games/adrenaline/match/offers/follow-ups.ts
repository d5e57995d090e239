import { isAllowed, offer, type Offer } from '../../../../core/offer'
import { capitalised } from '../../../../core/words'
import type { CharacterId } from '../../data/characters'
import type { Command, CommandOf } from '../commands'
import { gearOf, nameOf, ofSeat, phaseOf } from '../lookups'
import { coloursIn, paymentName, paymentsFor, whyNotScope, whyNotTagBack } from '../rules/powerups'
import { tokenKindOf, whyNotMoveToken } from '../rules/tokens'
import { whyNotNow } from '../rules/tracking'
import type { Arena } from '../state'

/** An offer that may ask which card or cube is meant, and then takes one of its `answers` instead. */
export interface Asking extends Offer<Command> {
  asks?: { question: string; answers: Asking[] }
}

export interface FollowUp extends Asking {
  /** The label without the name, for when only one board was hit. */
  brief: string
  character: CharacterId
}

/** Asks only where there is more than one answer. */
function asking(plain: Offer<Command>, question: string, answers: Asking[]): Asking {
  const asks = answers.length > 1 ? { question, answers } : answers[0]?.asks
  return { ...plain, ...(asks && { asks }) }
}

const cardsOf = (state: Arena, seat: number) =>
  state.tracksGear ? coloursIn(gearOf(state, seat).powerups) : []

function scopeOffer(state: Arena, attacker: number, seat: number): Asking {
  const scoping = (label: string, chosen: Partial<CommandOf<'scope'>>) =>
    offer<Command>(
      label,
      { ...chosen, type: 'scope', seat },
      whyNotScope(state, { ...chosen, seat }),
    )
  const cards = cardsOf(state, attacker).map((powerup) =>
    asking(
      scoping(`The ${powerup} one`, { powerup }),
      'What pays for it?',
      paymentsFor(gearOf(state, attacker), powerup).map((payment) =>
        scoping(capitalised(paymentName(payment)), { powerup, payment }),
      ),
    ),
  )
  return asking(
    scoping(`Scope +1 on ${nameOf(state, seat)}`, {}),
    'Which powerup is the Scope?',
    cards,
  )
}

export function tagbackOffer(state: Arena, seat: number, label: string): Asking {
  const throwing = (words: string, chosen: Partial<CommandOf<'tagback'>>) =>
    offer<Command>(
      words,
      { ...chosen, type: 'tagback', seat },
      whyNotTagBack(state, { ...chosen, seat }),
    )
  const cards = cardsOf(state, seat).map((powerup) => throwing(`The ${powerup} one`, { powerup }))
  return asking(throwing(label, {}), 'Which powerup is the Tagback?', cards)
}

/** The Scopes, Tagbacks and ability tokens that can follow the last shot, for each board that it hit. */
export function followUpOffers(state: Arena): FollowUp[] {
  const { lastHit } = state.table
  if (!lastHit || phaseOf(state) !== 'hits') return []
  const owner = lastHit.attacker
  const token = capitalised(tokenKindOf(state, owner)?.name ?? '')
  return lastHit.hits.flatMap(({ seat }) => {
    const { character } = ofSeat(state.fighters, seat)
    const name = nameOf(state, seat)
    const placing = { type: 'token', owner, target: seat, by: 1 } as const
    return [
      { ...scopeOffer(state, owner, seat), brief: 'Scope +1' },
      { ...tagbackOffer(state, seat, `Tagback from ${name}`), brief: 'Tagback' },
      { ...offer(`${token} ${name}`, placing, whyNotMoveToken(state, placing)), brief: token },
    ]
      .filter(isAllowed)
      .map((one) => ({ ...one, character }))
  })
}

/** Placing a character's ability token on a board, or taking it off, where either can be done. */
export const ownTokenOffers = (state: Arena, owner: number, target: number): Offer<Command>[] =>
  ([1, -1] as const)
    .map((by) => {
      const command = { type: 'token', owner, target, by } as const
      const label = `${by > 0 ? 'Place on' : 'Take off'} ${nameOf(state, target)}`
      return offer(label, command, whyNotNow(state, 'token') ?? whyNotMoveToken(state, command))
    })
    .filter(isAllowed)
