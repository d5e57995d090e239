import { byId } from '../../../core/by-id'
import { listed } from '../../../core/words'
import type { Written } from '../../../core/written'
import { describeModifier } from '../data/rolls'
import { weaponsAt, type Range } from '../data/weapons'
import { sceneText } from '../director/words'
import { HORDE, isPublicGoal } from '../roster/sheet'
import { healthBoxes, healthWord, type Rulings } from '../rulings'
import { fateToTell } from './faces'
import { isHoldingOff, isInfected, momentOf, nameOf, standing, targetName } from './lookups'
import { vehicleOf } from './rules/fight/blows'
import { isSpent } from './rules/fight/equipment'
import { inOrder } from './rules/fight/order'
import { isStillIn, modifiersOn, rolledWell, rollOf } from './rules/fight/results'
import { momentNow } from './rules/fight/rounds'
import { stepOf } from './rules/fight/steps'
import { isInFight, type Fight, type InFight, type Journey, type Survivor } from './state'
import { placesReached, toldText } from './timeline'
import { promptOf } from './words/prompts'
import { recapOf } from './words/recap'

export function progress(state: Journey): string {
  const evenings = state.evenings.length
  if (state.isAdjourned) return `After evening ${evenings} · ${momentOf(state)}`
  return evenings > 1 && !state.ending
    ? `Evening ${evenings} · ${momentOf(state)}`
    : momentOf(state)
}

function tagsOf(state: Journey, { id, death, isolated, absent }: Survivor): string[] {
  if (death) return []
  if (absent) return ['Away tonight']
  const { fight } = state
  const fighter = byId(fight?.fighters ?? [], id)
  if (!fight || !fighter || fighter.out) {
    if (isolated) return ['Isolated']
    return fight ? ['Out of the Fight'] : []
  }
  return [
    isolated && 'Isolated',
    fighter.heldBy && `Incapacitated by ${targetName(state, fighter.heldBy)}`,
    isHoldingOff(fight, fighter) && 'Holding off',
    vehicleOf(fight, fighter) && 'In vehicle',
    ...modifiersOn(fight, id).map(describeModifier),
  ].filter((tag) => typeof tag === 'string')
}

/** A card's weapons: in a Fight the best one for the range, and on the road all of them. */
function armsOf({ weapons }: Survivor, range: Range | null): string {
  if (!range) return weapons.map(({ card }) => card.name).join(', ') || 'No weapon'
  const best = weaponsAt(weapons, range)[0]?.card
  return best ? `${best.name} ${best[range]}` : 'No weapon works here'
}

function showSurvivor(state: Journey, survivor: Survivor, rulings: Rulings) {
  const { id, label, player, concept, fa, nfa, hits, kills, death, absent } = survivor
  const { firstAid, painkillers, slots, rerolls, photo } = survivor
  const fighter = isInFight(state) && state.fight.startRange ? byId(standing(state), id) : null
  const range = fighter?.range ?? null
  return {
    id,
    label,
    ...(photo && { photo }),
    player,
    concept,
    fa,
    nfa,
    hits,
    kills,
    dead: !!death,
    fate: fateToTell(state, survivor),
    absent,
    health: healthWord(hits, rulings),
    range,
    tags: tagsOf(state, survivor),
    arms: armsOf(survivor, range),
    items: survivor.items.map(({ name }) => name),
    firstAid,
    painkillers,
    slots,
    rerolls,
  }
}

/** A foe's modifiers as tags, such as "HA 5 − 1". There are none for a plain HA. */
function haTags(fight: Fight, id: string): string[] {
  const modifiers = modifiersOn(fight, id)
  const terms = modifiers
    .filter(({ on }) => on !== 'die')
    .map(({ amount }) => (amount > 0 ? '+ 1' : '− 1'))
  const shifts = modifiers
    .filter(({ on }) => on !== 'stat')
    .map((one) => describeModifier({ ...one, on: 'die' }))
  return terms.length ? [`HA ${fight.ha} ${terms.join(' ')}`, ...shifts] : shifts
}

/** The secret that has just been told. */
function showTelling(state: Journey) {
  const text = state.telling && toldText(state, state.telling)
  return state.telling && text ? { name: nameOf(state, state.telling.who), text } : null
}

/** The secrets that a Survivor has told, and the Goals that they have made public. */
const toldBy = ({ label, secrets, goals }: Survivor) =>
  [
    ...secrets.filter(({ told }) => told).map(({ text }) => ({ title: `${label}’s secret`, text })),
    ...goals.filter(isPublicGoal).map(({ text }) => ({ title: `${label}’s Goal`, text })),
  ].filter(({ text }) => text)

function showFight(state: InFight, rulings: Rulings) {
  const { fight } = state
  const step = stepOf(state, rulings)
  return {
    ha: fight.ha,
    placed: fight.startRange !== null,
    active: 'go' in step ? step.go.id : null,
    foes: [{ id: HORDE, tokens: fight.tokens }, ...fight.specials].map(({ id, tokens }) => {
      const held = fight.fighters
        .filter(({ heldBy }) => heldBy === id)
        .map((one) => nameOf(state, one.id))
      const tags = [...haTags(fight, id), ...(held.length ? [`holds ${listed(held)}`] : [])]
      return { id, name: nameOf(state, id), tokens, tags }
    }),
    equipment: fight.equipment.map((piece) => {
      const { id, name, kind, range, soaked } = piece
      return { id, name, kind, range, soaked, spent: isSpent(piece) }
    }),
    goes: inOrder(state, fight.goes, rulings).map((go) => ({
      id: go.id,
      name: nameOf(state, go.id),
      stat: isInfected(fight, go) ? 'HA' : (go.stat?.toUpperCase() ?? ''),
      roll: go.die === null ? null : rollOf(state, go),
      success: rolledWell(state, go),
      told: go.taken?.text ?? (isStillIn(state, go) ? null : 'is out of the Fight'),
    })),
  }
}

/** What the table display shows, and the tracker's board too. */
export function publicView(state: Journey, rulings: Rulings, written?: Written) {
  return {
    progress: momentNow(state, rulings),
    prompt: promptOf(state, rulings),
    scene: sceneText(state),
    route: {
      places: [state.from, ...state.stages.map(({ name }) => name)],
      reached: placesReached(state),
      travelling: !state.resting && state.ending !== 'rescued',
    },
    recap: state.isAdjourned ? recapOf(state, rulings, written) : null,
    telling: showTelling(state),
    told: state.survivors.flatMap(toldBy),
    pool: state.pool,
    boxes: healthBoxes(rulings),
    survivors: state.survivors.map((survivor) => showSurvivor(state, survivor, rulings)),
    fight: isInFight(state) ? showFight(state, rulings) : null,
  }
}

export type PublicView = ReturnType<typeof publicView>
