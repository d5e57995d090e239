import type { Random } from '../../../core/dice'
import { MAX_PARTY } from '../info'
import type { Command } from '../match/commands'
import { hereTonight, living, playerWhoLostOne, stageOf, together } from '../match/lookups'
import { whyNotCarryOn } from '../match/rules/road/nfa-tests'
import { isLastStage } from '../match/rules/road/travel'
import { rollSheet } from '../roster/roll'
import type { Rulings } from '../rulings'
import { forcesFor } from './forces'
import { idFrom, type Directed, type Move, type Plan } from './move'
import { deathsIn, nextBeat } from './pace'
import { drawStage, isUnplanned } from './route'
import { askedTest, openScene, sceneMoves } from './scene'

const isRescueInSight = (state: Directed) =>
  isLastStage(state) && !state.resting && state.director.hasPeaked

function fightPlan(state: Directed, rulings: Rulings, isMain: boolean, random: Random): Plan {
  const { commands, reserve } = forcesFor(state, rulings, isMain, random)
  const hasPeaked = isMain || state.director.hasPeaked
  return {
    commands,
    memory: { ...openScene(state, { fight: 1 }, null, random), reserve, hasPeaked },
  }
}

function goOn(state: Directed, rulings: Rulings, random: Random): Plan {
  const beat = nextBeat(state, rulings, random)
  if (typeof beat === 'string') return fightPlan(state, rulings, beat === 'main', random)
  const { drawn, ahead } = state.director
  // Events pick out the Survivors in turn, so that everyone has their share.
  const party = together(state)
  const who = party[drawn.length % party.length]?.id ?? null
  const memory = { ...openScene(state, beat, who, random), ahead: Math.max(-1, ahead - 1) }
  return { commands: [], memory }
}

/** Each of the dead is replaced, until the Rescue point is in sight. */
function newcomerMove(state: Directed, rulings: Rulings): Move | null {
  const fallen = state.survivors.findLast(({ death }) => death)
  if (!fallen || living(state).length >= MAX_PARTY) return null
  const joined = state.evenings.flat().filter(({ type }) => type === 'join').length
  // Someone who joined as a late player replaced nobody, so the count alone is not enough.
  const bereft = playerWhoLostOne(state)
  const isOwed = !isRescueInSight(state) && (!!bereft || deathsIn(state) > joined)
  if (!isOwed && hereTonight(state).length) return null
  const playerId = bereft ?? fallen.playerId
  const player = state.survivors.find((one) => one.playerId === playerId)?.player ?? ''
  return {
    name: 'newcomer',
    label: 'Someone turns up',
    line: player ? `${player} gets a new Survivor.` : 'A new Survivor joins the group.',
    plan(random) {
      const rolled = rollSheet(idFrom(random), rulings, random, { group: state.survivors })
      return {
        commands: [{ type: 'join', sheet: { ...rolled, playerId }, player }],
        memory: openScene(state, { newcomer: 1 }, rolled.id, random),
      }
    },
  }
}

function strayMove(state: Directed): Move | null {
  const { left } = state.director
  const stray = hereTonight(state).find(({ id, isolated }) => isolated && !left.includes(id))
  if (!stray) return null
  const toGroup = isRescueInSight(state) ? { 'last-chance': 1 } : { return: 1 }
  const odds = together(state).length ? toGroup : { alone: 1 }
  return {
    name: 'stray',
    label: `What became of ${stray.label}?`,
    plan: (random) => ({ commands: [], memory: openScene(state, odds, stray.id, random) }),
  }
}

function setOutMove(state: Directed, rulings: Rulings): Move {
  const { stage: index } = state
  return {
    name: 'set-out',
    label: 'Set out',
    plan(random) {
      const planned = stageOf(state)
      const drawing: Command[] = isUnplanned(planned)
        ? [{ type: 'save-stage', index, stage: drawStage(state, planned, rulings, random) }]
        : []
      return { commands: [...drawing, { type: 'set-out', stage: index }] }
    },
  }
}

function arriveMove(state: Directed): Move {
  const left = together(state).length ? state.director.left : []
  const madeIt = living(state).flatMap(({ id, isolated }) =>
    isolated && !left.includes(id) ? id : [],
  )
  return {
    name: 'arrive',
    label: `Reach ${stageOf(state).name}`,
    plan: () => ({ commands: [{ type: 'arrive', stage: state.stage, onward: null, madeIt }] }),
  }
}

/** What happens next between Fights: one move, the two of a choice, or none while a test is awaited. */
export function roadMoves(state: Directed, rulings: Rulings): Move[] {
  if (!living(state).length && isRescueInSight(state)) {
    const plan = (): Plan => ({ commands: [{ type: 'end-journey' }] })
    return [{ name: 'end', label: 'End the journey', plan }]
  }
  const settling = sceneMoves(state, rulings)
  if (settling.length || askedTest(state)) return settling
  if (whyNotCarryOn(state) && hereTonight(state).length) {
    const plan = (random: Random) => fightPlan(state, rulings, false, random)
    return [{ name: 'fight', label: 'Here they come', plan }]
  }
  const lost = strayMove(state) ?? newcomerMove(state, rulings)
  if (lost) return [lost]
  if (state.resting) return [setOutMove(state, rulings)]
  if (state.director.hasPeaked) return [arriveMove(state)]
  return [{ name: 'go-on', label: 'Go on', plan: (random) => goOn(state, rulings, random) }]
}
