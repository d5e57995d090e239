import type { Random } from '../../../../core/dice'
import { RANGE_NAMES, RANGES, weaponsAt } from '../../data/weapons'
import { isDirected } from '../../director/state'
import type { Rulings } from '../../rulings'
import { nameOf, standing, survivorOf } from '../lookups'
import { playOutCommand, whyNotPlayOut } from '../rules/fight/play-out'
import { stepOf } from '../rules/fight/steps'
import type { InFight } from '../state'
import { goOffers, infectedGoOffers } from './go'
import { offerIn } from './offer-in'
import { rollOffers } from './roll'

function rangeOffers(state: InFight) {
  const party = standing(state).map(({ id }) => survivorOf(state, id))
  return RANGES.map((range) => {
    const armed = party.filter(({ weapons }) => weaponsAt(weapons, range).length)
    const hint = `${armed.length} of ${party.length} can attack from there`
    return { ...offerIn(state, RANGE_NAMES[range], { type: 'set-range', range }), hint }
  })
}

/** The offers of the step that the Fight is waiting for. `asks` is for a phone's searches. */
export function fightOffers(state: InFight, rulings: Rulings, asks: boolean = isDirected(state)) {
  const step = stepOf(state, rulings)
  const { round } = state.fight
  switch (step.type) {
    case 'advantage':
    case 'declare':
      return rollOffers(state, step.type, rulings)
    case 'range':
      return { type: step.type, offers: rangeOffers(state) }
    case 'roll-off': {
      const offers = step.among.map(({ id }) =>
        offerIn(state, `${nameOf(state, id)} wins`, { type: 'roll-off', round, id }),
      )
      return { type: step.type, offers }
    }
    case 'survivor':
      return goOffers(state, step.go, rulings, asks)
    case 'infected':
      return infectedGoOffers(state, step.go, rulings)
  }
}

/** Without `random` its dice are placeholders, which is enough to draw its button. */
export const playOutOffer = (state: InFight, rulings: Rulings, random: Random = () => 0) =>
  offerIn(
    state,
    'Play out the Round: everyone just attacks',
    playOutCommand(state, random),
    whyNotPlayOut(state, rulings),
  )
