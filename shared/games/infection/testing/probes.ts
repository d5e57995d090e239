import { RANGES } from '../data/weapons'
import { foesOf, standing, survivorOf } from '../match/lookups'
import { modifierOffers, rerollOffers } from '../match/offers/dice'
import { attendanceOffers, eveningOffer, growthOffers } from '../match/offers/evening'
import { fightOffers, playOutOffer } from '../match/offers/fight'
import { filledIn } from '../match/offers/fill-in'
import { goalOffers } from '../match/offers/goals'
import { findOffers, kitOffers, remainsOffers } from '../match/offers/kit'
import { revelationOffer, shieldOffers } from '../match/offers/revelation'
import { avertOffers, hitOffers, roadOffers, testOffers } from '../match/offers/road'
import { advantageOffer, declareOffer, roundOffer } from '../match/offers/roll'
import { addStageOffer, removeStageOffer } from '../match/offers/route'
import { blankStage } from '../data/stage'
import { findId, itemsOf, KIT_ITEMS } from '../roster/items'
import { HORDE } from '../roster/sheet'

// Each function gives `offered`, which holds offers at any depth, and `probes`: commands that could
// be named, legal or not. A probe must be accepted only if an allowed offer has its key.

const idsOf = (items) => items.map(({ id }) => id)
const actorsOf = ({ survivors, fight }) => [
  ...idsOf(survivors),
  HORDE,
  ...idsOf(fight?.specials ?? []),
]

/** What tells commands apart, without the dice and other details that a step fills in. */
export function keyOf({ type, use = {}, telling, declared, die, ...command }) {
  const { who, id, to, found, itemId, goalId, stageId, cancel, moveTo } = command
  const choice = [use.type, use.to, use.stat, use.itemId, use.equipmentId, use.weaponId]
  const target = use.type === 'attack' && use.target
  const details = [telling?.secretId, telling?.cost, JSON.stringify([declared, die?.type && die])]
  return [
    type,
    who,
    id,
    to,
    found,
    itemId,
    goalId,
    stageId,
    cancel,
    moveTo,
    choice,
    target,
    details,
  ].join()
}

function onTheRoad(state, rulings) {
  const { stage } = state
  const ids = idsOf(state.survivors)
  const road = roadOffers(state)
  const tests = testOffers(state, 'nfa', null)
  const treatments = tests.map((one) =>
    one.patients.map(({ value }) => filledIn(one, { to: value })),
  )
  const arrival = road.arrive && { ...filledIn(road.arrive, { madeIt: ids }), objection: null }
  const roll = { die: 5, nudge: null }
  return {
    offered: [
      road,
      arrival,
      tests,
      treatments,
      avertOffers(state, null),
      hitOffers(state, '', rulings),
    ],
    probes: [
      { type: 'set-out', stage },
      { type: 'arrive', stage, onward: null, madeIt: ids },
      ...ids.flatMap((who) => [
        { type: 'avert', who, ...roll },
        { type: 'reunite', who },
        ...[null, ...ids].map((to) => ({ type: 'test', who, to, ...roll })),
      ]),
    ],
  }
}

function usesOf(state, who) {
  const survivor = survivorOf(state, who)
  const foes = foesOf(state.fight)
  const work = { type: 'equipment', target: foes[0], dice: [], on: 'stat', riders: [] }
  return [
    { type: 'cancel' },
    { type: 'hold-off' },
    ...idsOf(survivor.weapons).flatMap((weaponId) =>
      foes.map((target) => ({ type: 'attack', weaponId, target, dice: [] })),
    ),
    ...idsOf(state.survivors).flatMap((to) => [
      { type: 'free', to },
      { type: 'first-aid', to },
      { type: 'help', to, stat: 'fa', on: 'stat' },
      ...itemsOf(survivor).map((item) => ({ type: 'hand-over', to, itemId: findId(item) })),
    ]),
    ...idsOf(state.fight.equipment).map((equipmentId) => ({ ...work, equipmentId })),
  ]
}

function rolling(state, step, rulings) {
  const rolls = step.rollers.filter(({ hasDie }) => hasDie).map(({ id }) => ({ id, die: 5 }))
  const own = step.rollers.filter(({ usual }) => usual.stat)
  const ahead = own.map((roller) => declareOffer(state, step.round, roller, rulings))
  if (step.type === 'advantage') {
    return {
      offered: [ahead, advantageOffer(state, rolls), advantageOffer(state, rolls.slice(-1))],
      probes: [],
    }
  }
  const choosers = step.rollers.filter(({ targets }) => targets.length).slice(-1)
  const aimed = ({ usual }, target) =>
    roundOffer(state, { declared: [{ ...usual, target }], rolls })
  return {
    offered: [ahead, choosers.map((one) => one.targets.map((target) => aimed(one, target)))],
    probes: choosers.flatMap((one) => actorsOf(state).map((target) => aimed(one, target).command)),
  }
}

function inAFight(state, rulings) {
  const step = fightOffers(state, rulings)
  if (step.rollers) return rolling(state, step, rulings)
  const { round } = state.fight
  const { who } = step
  const playOut = playOutOffer(state, rulings)
  const goes = (who ? usesOf(state, who) : []).flatMap((use) =>
    [null, ...RANGES].map((moveTo) => ({ type: 'go', round, who, moveTo, use })),
  )
  const rollOffs = actorsOf(state).map((id) => ({ type: 'roll-off', round, id }))
  return {
    offered: [step, playOut],
    probes: [...goes, ...(step.type === 'roll-off' ? rollOffs : [])],
  }
}

/** The step that the tracker shows now. */
export function mainStep(state, rulings) {
  if (state.ending) return { offered: growthOffers(state, rulings), probes: [] }
  if (state.isAdjourned) {
    const probes = [{ type: 'set-out', stage: state.stage }]
    return { offered: [eveningOffer(state), attendanceOffers(state)], probes }
  }
  return state.fight ? inAFight(state, rulings) : onTheRoad(state, rulings)
}

/** The dialogs that can be opened at almost any time. Each is opened for one Survivor. */
export const DIALOGS = [
  (state, rulings, who) => ({
    offered: [
      kitOffers(state, who, rulings),
      remainsOffers(state, who),
      findOffers(state, who),
      goalOffers(state, who),
    ],
    probes: [
      ...idsOf(survivorOf(state, who).goals).map((goalId) => ({ type: 'share-goal', who, goalId })),
      ...KIT_ITEMS.map((found) => ({ type: 'find', who, found })),
      { type: 'drop', who, itemId: 'painkillers' },
      ...idsOf(state.survivors).map((to) => ({ type: 'hand-over', who, to, itemId: 'firstAid' })),
    ],
  }),
  (state, rulings, who) => {
    const telling = { secretId: 'secret', text: '', cost: 'weapon' }
    const probes = [{ type: 'reveal', who, telling }]
    if (!state.fight || !idsOf(standing(state)).includes(who)) return { offered: [], probes }
    const offer = revelationOffer(state, who)
    const tellings = offer.secrets.flatMap(({ id }) =>
      offer.costs.map(({ value }) =>
        filledIn(offer, { telling: { secretId: id, text: '', cost: value } }),
      ),
    )
    return { offered: [offer, tellings, shieldOffers(state, who, rulings)], probes }
  },
  (state, rulings, who) => {
    const dice = rerollOffers(state)
    return {
      offered: [dice, modifierOffers(state, who, rulings.modifier), testOffers(state, 'nfa', null)],
      probes: [
        { type: 'modify', id: who, nudge: { amount: 1, on: 'stat' } },
        ...dice.map(({ ref }) => ({ type: 'reroll', who, die: ref, value: 1 })),
      ],
    }
  },
  (state) => ({
    offered: [
      eveningOffer(state),
      attendanceOffers(state),
      addStageOffer(state, blankStage('added', 'Depot')),
      idsOf(state.stages).map((id) => removeStageOffer(state, id)),
    ],
    probes: [],
  }),
]
