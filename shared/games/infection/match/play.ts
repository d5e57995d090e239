import { done, impossible, stale, upheld, type Outcome } from '../../../core/outcome'
import { direct, followPlay, setDirector } from '../director/direct'
import type { Command, Context } from './commands'
import {
  correctEquipment,
  correctFighter,
  correctHa,
  correctModifiers,
  correctPool,
  correctKit,
  correctSurvivor,
  correctTokens,
} from './rules/corrections'
import { attend, beginEvening, endEvening, eraseJot, jot, whyNotNow } from './rules/evenings'
import { setRange, testForAdvantage } from './rules/fight/advantage'
import { declare } from './rules/fight/declaring'
import { endFight, modify, reinforce, startFight } from './rules/fight/fights'
import { survivorGo } from './rules/fight/goes'
import { playOut } from './rules/fight/play-out'
import { reveal, shield, stepIn } from './rules/fight/revelations'
import { infectedGo, rollRound, winRollOff } from './rules/fight/rounds'
import { carryFightOn, eventsSince, rememberDeaths, noteBefore } from './rules/follow-up'
import { closeGoal, shareGoal } from './rules/goals'
import { drop, find, handOver, takeKit, takePainkillers } from './rules/kit-use'
import { whyNotTheseIds } from './rules/named-ids'
import { enterFight, join, reunite, takeHit } from './rules/party'
import { reroll } from './rules/rerolls'
import { grow } from './rules/road/growth'
import { avert, denyFirstAid, makeNoise, testNfa } from './rules/road/nfa-tests'
import { removeStage, saveStage } from './rules/road/route'
import { arrive, endJourney, setOut } from './rules/road/travel'
import { isInFight, type InFight, type Journey } from './state'

/** Plays the commands that work both in and out of a Fight, and returns null for any other. */
function atAnyTime(state: Journey, command: Command, context: Context): Outcome | null {
  switch (command.type) {
    case 'save-stage':
      return saveStage(state, command)
    case 'remove-stage':
      return removeStage(state, command)
    case 'set-director':
      return setDirector(state, command)
    case 'end-evening':
      return endEvening(state, command)
    case 'begin-evening':
      return beginEvening(state, command)
    case 'attend':
      return attend(state, command)
    case 'jot':
      return jot(state, command)
    case 'erase-jot':
      return eraseJot(state, command)
    case 'grow':
      return grow(state, command, context)
    case 'join':
      return join(state, command, context)
    case 'reunite':
      return reunite(state, command)
    case 'close-goal':
      return closeGoal(state, command)
    case 'share-goal':
      return shareGoal(state, command)
    case 'test':
      return testNfa(state, command, context)
    case 'reroll':
      return reroll(state, command, context)
    case 'start-fight':
      return startFight(state, command, context)
    case 'find':
      return find(state, command, context)
    case 'hand-over':
      return handOver(state, command, context)
    case 'painkillers':
      return takePainkillers(state, command, context)
    case 'take-kit':
      return takeKit(state, command, context)
    case 'drop':
      return drop(state, command)
    case 'correct-kit':
      return correctKit(state, command)
    case 'correct-survivor':
      return correctSurvivor(state, command, context)
    case 'correct-pool':
      return correctPool(state, command)
    default:
      return null
  }
}

function onTheRoad(state: Journey, command: Command, context: Context): Outcome {
  switch (command.type) {
    case 'set-out':
      return setOut(state, command, context)
    case 'arrive':
      return arrive(state, command, context)
    case 'end-journey':
      return endJourney(state)
    case 'noise':
      return makeNoise(state)
    case 'deny-first-aid':
      return denyFirstAid(state, command, context)
    case 'take-hit':
      return takeHit(state, command, context)
    case 'avert':
      return avert(state, command, context)
    default:
      return stale()
  }
}

function inFight(state: InFight, command: Command, context: Context): Outcome {
  switch (command.type) {
    case 'reinforce':
      return reinforce(state, command, context)
    case 'enter-fight':
      return enterFight(state, command)
    case 'play-out':
      return playOut(state, command, context)
    case 'end-fight':
      return endFight(state)
    case 'declare':
      return declare(state, command, context)
    case 'advantage':
      return testForAdvantage(state, command, context)
    case 'set-range':
      return setRange(state, command, context)
    case 'round':
      return rollRound(state, command, context)
    case 'roll-off':
      return winRollOff(state, command, context)
    case 'go':
      return survivorGo(state, command, context)
    case 'infected-go':
      return infectedGo(state, command, context)
    case 'modify':
      return modify(state, command, context)
    case 'reveal':
      return reveal(state, command, context)
    case 'step-in':
      return stepIn(state, command)
    case 'shield':
      return shield(state, command, context)
    case 'correct-ha':
      return correctHa(state, command)
    case 'correct-tokens':
      return correctTokens(state, command)
    case 'correct-fighter':
      return correctFighter(state, command, context)
    case 'correct-modifiers':
      return correctModifiers(state, command)
    case 'correct-equipment':
      return correctEquipment(state, command)
    default:
      return impossible('That must wait until the Fight is over.')
  }
}

export function play(state: Journey, command: Command, context: Context): Outcome {
  state.telling = null
  if (command.type === 'direct') return direct(state, command, context, play)
  if (state.fight?.stepsIn && command.type !== 'declare') delete state.fight.stepsIn
  // A test in a Fight lies on the table only until play moves on, so that it can be re-rolled.
  if (state.fight && command.type !== 'reroll') state.test = null
  const before = noteBefore(state)
  const { pool } = state
  const outcome =
    upheld(context, whyNotNow(state, command), whyNotTheseIds(state, command, context.override)) ??
    atAnyTime(state, command, context) ??
    (isInFight(state) ? inFight(state, command, context) : onTheRoad(state, command, context))
  if (!outcome.ok) return outcome
  const text = [outcome.text, ...carryFightOn(state, context.rulings)].join('. ')
  rememberDeaths(before, state)
  followPlay(state, command, pool)
  return done(text, ...outcome.events, ...eventsSince(before, state, command))
}
