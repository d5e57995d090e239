import { listed } from '../../core/words'
import { describeAdvantage } from './fight/advantage'
import { blowsOf, describeBlows, doomedBy, vehicleOf } from './fight/blows'
import { isSpent } from './fight/equipment'
import { inOrder } from './fight/order'
import { isHoldingOff, isPresent, modifiersOn, rolledWell, rollOf } from './fight/results'
import { comingRound } from './fight/rounds'
import { stepOf, whyIdle } from './fight/steps'
import { byId, isInfected, living, nameOf, progress, roundName, stageOf } from './lookups'
import { describeTest, testOutcome } from './nfa-tests'
import { describeModifier } from './rolls'
import { healthBoxes, healthWord, type Rulings } from './rulings'
import { HORDE } from './sheet'
import type { FightPlay, Journey, Play, Survivor } from './state'

export interface Prompt {
  headline: string
  detail: string
}

function fightPrompt(play: FightPlay): Prompt {
  const name = (id: string) => nameOf(play.state, id)
  const step = stepOf(play)
  switch (step.type) {
    case 'advantage':
      return {
        headline: 'Test for Advantage',
        detail: 'Any Survivor may roll NFA. The Infected roll HA.',
      }
    case 'range':
      return { headline: 'Set the range', detail: `${describeAdvantage(play)}.` }
    case 'declare':
      return { headline: roundName(comingRound(play)), detail: 'Declare, then roll a d10.' }
    case 'roll-off':
      return {
        headline: 'Roll-off',
        detail: `${listed(step.among.map(({ id }) => name(id)))} tie.`,
      }
    case 'survivor': {
      const { id, stat } = step.go
      const idle = whyIdle(play, step.go)
      const success = stat ? `${stat.toUpperCase()} success.` : 'Ambush: a free FA or NFA success.'
      return { headline: `${name(id)}’s go`, detail: idle ? `${name(id)} ${idle}.` : success }
    }
    case 'infected': {
      const doomed = doomedBy(play, step.go).map(name)
      const blows = describeBlows(blowsOf(play, step.go), ({ on }) => name(on))
      const warning = doomed.length ? ` This would kill ${listed(doomed)}.` : ''
      return { headline: `${name(step.go.id)}’s go`, detail: `It ${blows}.${warning}` }
    }
  }
}

/** Whose go it is and what happens now. */
export function promptOf(play: Play): Prompt {
  const { state } = play
  const { name } = stageOf(state)
  if (state.fight) return fightPrompt({ ...play, fight: state.fight })
  const alive = living(state).map(({ label }) => label)
  if (state.ending || !alive.length) {
    const detail = alive.length ? `${listed(alive)} lived.` : 'Nobody is left alive.'
    return { headline: state.ending === 'rescued' ? 'Rescued' : 'The end of the road', detail }
  }
  const detail = state.test ? `${describeTest(state, state.test)}.` : ''
  if (testOutcome(state) === 'fight') return { headline: 'A Fight starts', detail }
  if (!state.resting) return { headline: `On the way to ${name}`, detail }
  const here = state.stages[state.stage - 1]?.name ?? state.from
  return { headline: `Safe at ${here}`, detail: detail || `Next: ${name}.` }
}

function showSurvivor(play: Play, survivor: Survivor) {
  const { id, label, player, fa, nfa, hits, kills, death, isolated } = survivor
  const { fight } = play.state
  const fighter = fight && !death ? byId(fight.fighters, id) : undefined
  const inFight = fight && fighter && !fighter.out
  const tags = inFight
    ? [
        fighter.heldBy && 'Incapacitated',
        isHoldingOff(fight, fighter) && 'Holding off',
        vehicleOf({ ...play, fight }, fighter) && 'In vehicle',
        ...modifiersOn(fight, id).map(describeModifier),
      ]
    : [!death && (isolated ? 'Isolated' : fight && 'Out of the Fight')]
  return {
    ...{ id, label, player, fa, nfa, hits, kills, dead: !!death },
    health: healthWord(hits, play.rulings),
    range: inFight ? fighter.range : null,
    tags: tags.filter((tag) => typeof tag === 'string'),
  }
}

function showFight(play: FightPlay) {
  const { state, fight } = play
  const step = stepOf(play)
  return {
    ha: fight.ha,
    placed: fight.startRange !== null,
    active: 'go' in step ? step.go.id : null,
    foes: [{ id: HORDE, tokens: fight.tokens }, ...fight.specials].map(({ id, tokens }) => {
      const tags = modifiersOn(fight, id).map(describeModifier)
      return { id, name: nameOf(state, id), tokens, tags }
    }),
    equipment: fight.equipment.map((piece) => {
      const { id, name, kind, range, soaked } = piece
      return { id, name, kind, range, soaked, spent: isSpent(piece) }
    }),
    goes: inOrder(play).map((go) => ({
      id: go.id,
      name: nameOf(state, go.id),
      stat: isInfected(fight, go) ? 'HA' : (go.stat?.toUpperCase() ?? ''),
      roll: go.die === null ? null : rollOf(play, go),
      success: rolledWell(play, go),
      told: go.taken?.text ?? (isPresent(play, go) ? null : 'is out of the Fight'),
    })),
  }
}

/** Built field by field, so that no Goal, secret, note or unmet Special can come along. */
export function publicView(state: Journey, rulings: Rulings) {
  const play = { state, rulings }
  const fighting = state.fight && { ...play, fight: state.fight }
  const isDeclaring = fighting && stepOf(fighting).type === 'declare'
  const reached = state.stage + Number(state.ending === 'rescued')
  return {
    progress: progress(state, isDeclaring ? comingRound(fighting) : undefined),
    prompt: promptOf(play),
    route: {
      places: [state.from, ...state.stages.map(({ name }) => name)],
      reached,
      travelling: !state.resting && state.ending !== 'rescued',
    },
    pool: state.pool,
    boxes: healthBoxes(rulings),
    survivors: state.survivors.map((survivor) => showSurvivor(play, survivor)),
    fight: fighting && showFight(fighting),
  }
}

export type PublicView = ReturnType<typeof publicView>
