import { done, refuse, upheld, type Objection, type Outcome } from '../../../../core/outcome'
import { listed, plural } from '../../../../core/words'
import { has } from '../../data/traits'
import type { Rulings } from '../../rulings'
import type { CommandOf, Context } from '../commands'
import { profilesInPlay, sideOf, turnName } from '../lookups'
import type { Fight, Side } from '../state'

export const whyNotPayGrit = (side: Side): Objection =>
  side.grit ? null : refuse('Grit', `${side.name} has no Grit left.`)

/** An overruled payment from an empty pool leaves it empty. */
export function payGrit(side: Side): void {
  side.grit = Math.max(0, side.grit - 1)
}

/** Coward: a sentence to add to the log when Grit is spent, since rival Cowards may react. */
export function cowardPrompt(fight: Fight, spender: number): string {
  const cowards = profilesInPlay(fight).filter(
    ({ fighter, traits }) => fighter.side !== spender && has(traits, 'Coward'),
  )
  const titles = [...new Set(cowards.map(({ card }) => card.title))]
  return titles.length ? `. Coward: ${listed(titles)} may back off 4″` : ''
}

/** We Are Mean is the Motorcycle Gang's own use for Grit. */
export function whyNotUseGrit(fight: Fight, { side, use }: CommandOf<'spend-grit'>): Objection {
  if (use !== 'mean' || sideOf(fight, side).faction === 'motorcycle-gang') return null
  return refuse('We Are Mean', 'Only a Motorcycle Gang may add hits with Grit.')
}

export const whyNotSpendGrit = (fight: Fight, command: CommandOf<'spend-grit'>): Objection =>
  whyNotUseGrit(fight, command) ?? whyNotPayGrit(sideOf(fight, command.side))

const USES = { 're-roll': ' on a re-roll', mean: ' on melee hits (We Are Mean)', other: '' }

/** Grit: any character may spend the team's pool, 1 at a time. */
export function spendGrit(
  fight: Fight,
  command: CommandOf<'spend-grit'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotSpendGrit(fight, command))
  if (refusal) return refusal
  const side = sideOf(fight, command.side)
  payGrit(side)
  return done(`${side.name} spends 1 Grit${USES[command.use]}${cowardPrompt(fight, command.side)}`)
}

export function whyNotRegainGrit(fight: Fight, command: CommandOf<'regain-grit'>): Objection {
  if (!command.insteadOfCards) return null
  if (fight.phase !== 'upkeep') return refuse('Upkeep', 'Hands are refilled in the Upkeep.')
  const side = sideOf(fight, command.side)
  return side.tookGrit === fight.turn
    ? refuse('Upkeep', `${side.name} has already taken Grit in place of cards.`)
    : null
}

/** Upkeep: a team may take 1 Grit in place of refilling its hand. A card may give it back too. */
export function regainGrit(
  fight: Fight,
  command: CommandOf<'regain-grit'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotRegainGrit(fight, command))
  if (refusal) return refusal
  const side = sideOf(fight, command.side)
  side.grit += 1
  if (!command.insteadOfCards) return done(`${side.name} regains 1 Grit`)
  side.tookGrit = fight.turn
  return done(`${side.name} takes 1 Grit in place of cards`)
}

export const handSize = (side: Side, rulings: Rulings): number =>
  rulings['hand-size'] + (side.extraCard ? 1 : 0)

/** The limit is at least 1, since a group whose hand size is 0 may still hold a card. */
export const mostCardsToTrade = (side: Side, rulings: Rulings): number =>
  Math.max(1, handSize(side, rulings))

export function whyNotLoseHope(
  fight: Fight,
  command: CommandOf<'all-hope-lost'>,
  rulings: Rulings,
): Objection {
  const side = sideOf(fight, command.side)
  if (side.hopeLost) return refuse('All Hope Lost!', 'It can be used once a game.')
  if (!profilesInPlay(fight, command.side).some(({ traits }) => has(traits, 'All Hope Lost!'))) {
    return refuse('All Hope Lost!', `No miniature of ${side.name} in play has this trait.`)
  }
  if (!command.cards) return refuse('All Hope Lost!', 'An empty hand has nothing to trade.')
  const most = mostCardsToTrade(side, rulings)
  if (command.cards > most) {
    return refuse('All Hope Lost!', `${side.name} holds ${plural(most, 'card')} at most (house).`)
  }
  return null
}

/** All Hope Lost!: once a game, the team trades its whole hand of Combat cards for as much Grit. */
export function loseHope(
  fight: Fight,
  command: CommandOf<'all-hope-lost'>,
  context: Context,
): Outcome {
  const refusal = upheld(context, whyNotLoseHope(fight, command, context.rulings))
  if (refusal) return refusal
  const side = sideOf(fight, command.side)
  side.hopeLost = true
  side.grit += command.cards
  const text = `All Hope Lost! ${side.name} trades ${plural(command.cards, 'card')} for as much Grit`
  return done(text, { type: 'moment', when: turnName(fight), text })
}
