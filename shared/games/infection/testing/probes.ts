import { RANGES } from '../data/weapons'
import { byId, foesOf, survivorOf } from '../match/lookups'
import { kitOffers, nfaOffers, offers, revelationOffers, testOffers } from '../match/offers/kit'
import { findId, itemsOf, KIT_ITEMS } from '../roster/items'
import { HORDE } from '../roster/sheet'
import { playOutCommand } from '../match/rules/fight/play-out'

/** A command to try, and whether the offers hold it. `kind` names it in the test's tally. */
const probe = (kind, command, isOffered) => ({ kind, command, isOffered })
const idsOf = (items) => items.map(({ id }) => id)

function roadProbes(state, road) {
  const { stage } = state
  const ids = idsOf(state.survivors)
  const roll = (who) => ({ who, die: 5, nudge: null })
  const mayTreat = (who, to) =>
    road.testers.includes(who) && testOffers(state, who, null).patients.includes(to)
  const mayGive = (who, to, itemId) =>
    !survivorOf(state, who).isolated &&
    !!kitOffers(state, who)?.gifts.some((gift) => gift.to === to && findId(gift.item) === itemId)
  return [
    probe('set-out', { type: 'set-out', stage }, road.maySetOut),
    probe('arrive', { type: 'arrive', stage, onward: null, madeIt: ids }, road.mayArrive),
    ...ids.flatMap((who) => [
      probe('test', { type: 'test', ...roll(who), to: null }, road.testers.includes(who)),
      probe('avert', { type: 'avert', ...roll(who) }, road.averters.includes(who)),
      probe('reunite', { type: 'reunite', who }, road.isolated.includes(who)),
      ...KIT_ITEMS.map((found) =>
        probe('find', { type: 'find', who, found }, !!kitOffers(state, who)?.finds.includes(found)),
      ),
      ...ids.flatMap((to) => [
        probe('treat', { type: 'test', ...roll(who), to }, mayTreat(who, to)),
        probe(
          'gift',
          { type: 'hand-over', who, to, itemId: 'firstAid' },
          mayGive(who, to, 'firstAid'),
        ),
      ]),
    ]),
  ]
}

/** Every NFA use that could be named, whether or not it is legal. */
function nfaUses(state, who) {
  const items = itemsOf(survivorOf(state, who)).map(findId)
  const [target] = foesOf(state.fight)
  return [
    { type: 'hold-off' },
    ...idsOf(state.survivors).flatMap((to) => [
      { type: 'free', to },
      { type: 'first-aid', to },
      { type: 'help', to, stat: 'fa', on: 'stat' },
      ...items.map((itemId) => ({ type: 'hand-over', to, itemId })),
    ]),
    ...idsOf(state.fight.equipment).map((equipmentId) => ({
      type: 'equipment',
      equipmentId,
      target,
      dice: [],
      on: 'stat',
      riders: [],
    })),
  ]
}

const keyOf = ({ type, to, itemId, equipmentId }) => [type, to, itemId, equipmentId].join()

function goProbesAfter(moveTo, state, go) {
  const { round, who } = go
  const command = (use) => ({ type: 'go', round, who, moveTo, use })
  const allows = (stat) => go.stats.includes(stat) && (!moveTo || go.moves[stat].includes(moveTo))
  const offered = allows('nfa')
    ? nfaOffers(state, who, moveTo ?? go.range, 'stat').flatMap(({ choices }) =>
        choices.map(({ use }) => use),
      )
    : []
  const attacks = idsOf(survivorOf(state, who).weapons).flatMap((weaponId) =>
    foesOf(state.fight).map((target) => {
      const isOffered = allows('fa') && !!byId(go.weapons, weaponId) && go.targets.includes(target)
      return probe('attack', command({ type: 'attack', weaponId, target, dice: [] }), isOffered)
    }),
  )
  return [
    probe('cancel', command({ type: 'cancel' }), go.mayCancel && !moveTo),
    ...attacks,
    ...offered.map((use) => probe('nfa', command(use), true)),
    ...nfaUses(state, who)
      .filter((use) => !offered.some((one) => keyOf(one) === keyOf(use)))
      .map((use) => probe('nfa', command(use), false)),
  ]
}

function stepProbes(state, step) {
  const { round } = step
  const everyone = [...idsOf(state.survivors), HORDE, ...idsOf(state.fight.specials)]
  switch (step.type) {
    case 'survivor':
      return [
        probe('painkillers', { type: 'painkillers', who: step.who }, step.mayTakePainkillers),
        ...[null, ...RANGES].flatMap((moveTo) => goProbesAfter(moveTo, state, step)),
      ]
    case 'infected':
      return [
        probe(
          'infected cancel',
          { type: 'infected-go', round, id: step.id, cancel: true },
          step.voidable.length > 0,
        ),
      ]
    case 'roll-off':
      return everyone.map((id) =>
        probe('roll-off', { type: 'roll-off', round, id }, step.among.includes(id)),
      )
    case 'declare': {
      const rolls = step.declarers.filter(({ hasDie }) => hasDie).map(({ id }) => ({ id, die: 5 }))
      const choosers = step.declarers.filter(({ id }) => id !== HORDE)
      return choosers.flatMap(({ usual, targets }) =>
        everyone.map((target) =>
          probe(
            'declare',
            { type: 'round', round, declared: [{ ...usual, target }], rolls },
            targets.includes(target),
          ),
        ),
      )
    }
    default:
      return []
  }
}

function fightProbes(state, rulings, { step, modifiable, mayPlayOut }) {
  const tellers = revelationOffers(state, rulings)
  const nudge = { amount: 1, on: 'stat' }
  const telling = { secretId: 'secret', text: '', cost: 'weapon' }
  return [
    ...stepProbes(state, step),
    probe(
      'play-out',
      playOutCommand(state, () => 0),
      mayPlayOut,
    ),
    ...idsOf(state.survivors).flatMap((who) => {
      const teller = byId(tellers, who)
      const mayTell =
        !!teller?.hasSlot && teller.mayLoseWeapon && teller.secretIds.includes('secret')
      return [
        probe('modify', { type: 'modify', id: who, nudge }, modifiable.includes(who)),
        probe('reveal', { type: 'reveal', who, telling }, mayTell),
      ]
    }),
  ]
}

/** Many commands, legal and not, each with what the offers say of it. */
export function probesOf(state, rulings) {
  const offered = offers(state, rulings)
  if (state.isAdjourned)
    return [probe('set-out', { type: 'set-out', stage: state.stage }, !!offered.road)]
  const looseDice = offered.dice.filter(({ ref }) => ref.type !== 'round').slice(0, 1)
  return [
    ...(offered.road ? roadProbes(state, offered.road) : fightProbes(state, rulings, offered)),
    ...idsOf(state.stages).map((stageId) =>
      probe(
        'remove-stage',
        { type: 'remove-stage', stageId },
        offered.removableStages.includes(stageId),
      ),
    ),
    ...looseDice.flatMap(({ ref }) =>
      idsOf(state.survivors).map((who) =>
        probe('reroll', { type: 'reroll', who, die: ref, value: 1 }, offered.payers.includes(who)),
      ),
    ),
  ]
}
