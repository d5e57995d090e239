import { listed } from '../../../../core/words'
import { careLine } from '../../director/care'
import { isDirected } from '../../director/state'
import { directorLine } from '../../director/words'
import type { Rulings } from '../../rulings'
import { living, nameOf, roundName, stageOf } from '../lookups'
import { describeAdvantage } from '../rules/fight/advantage'
import { blowsOf, describeBlows, doomedBy, SUMMONING, summons } from '../rules/fight/blows'
import { comingRound } from '../rules/fight/rounds'
import { searchOf, stepOf, whyIdle } from '../rules/fight/steps'
import { describeTest, testOutcome, testTitle } from '../rules/road/nfa-tests'
import { isInFight, type InFight, type Journey, type Survivor } from '../state'
import { isPlural, withPronoun } from './phrases'

interface Prompt {
  headline: string
  detail: string
}

const AFTER_A_FAILURE = 'It usually still gets done, with a complication. Say what goes wrong.'

const RESTED: Record<Rulings['safe-house-rest'], string> = {
  bruised: 'Rest heals all but Bruised.',
  all: 'Rest heals every wound.',
  one: 'Rest heals one box each.',
}

function fightPrompt(state: InFight, rulings: Rulings): Prompt {
  const name = (id: string) => nameOf(state, id)
  const step = stepOf(state, rulings)
  switch (step.type) {
    case 'advantage':
      return {
        headline: 'Test for Advantage',
        detail: 'Any Survivor may roll NFA. The Infected roll HA.',
      }
    case 'range':
      return { headline: 'Set the range', detail: `${describeAdvantage(state)}.` }
    case 'declare':
      return {
        headline: roundName(comingRound(state)),
        detail: 'Declare and roll a d10. If you fail, say how.',
      }
    case 'roll-off':
      return {
        headline: 'Roll-off',
        detail: `${listed(step.among.map(({ id }) => name(id)))} tie. Each rolls a d10, and the highest goes first.`,
      }
    case 'survivor': {
      const { id, stat } = step.go
      if (searchOf(state, step.go)) {
        return { headline: `${name(id)} searches`, detail: 'The Infected say what is found.' }
      }
      const idle = whyIdle(state, step.go)
      const success = stat ? `${stat.toUpperCase()} success.` : 'Ambush: a free FA or NFA success.'
      return { headline: `${name(id)}’s go`, detail: idle ? `${name(id)} ${idle}.` : success }
    }
    case 'infected': {
      const doomed = doomedBy(state, step.go, rulings).map(name)
      const blows = describeBlows(blowsOf(state, step.go, rulings), ({ on }) => name(on))
      const action = summons(state.fight, step.go.id) ? SUMMONING : blows
      const warning = doomed.length ? ` This would kill ${listed(doomed)}.` : ''
      const foe = name(step.go.id)
      const whose = isPlural(foe) && foe.endsWith('s') ? `${foe}’` : `${foe}’s`
      return { headline: `${whose} go`, detail: `${withPronoun(foe, action)}.${warning}` }
    }
  }
}

function whoLived(state: Journey): string {
  const alive = living(state)
  if (!alive.length) return 'Nobody is left alive.'
  const stranded = alive.filter(({ id }) => state.stranded.includes(id))
  const others = alive.filter((survivor) => !stranded.includes(survivor))
  const names = (survivors: Survivor[]) => listed(survivors.map(({ label }) => label))
  if (!stranded.length) return `${names(others)} lived.`
  const leftBehind = `Left behind: ${names(stranded)}.`
  return others.length ? `${names(others)} made it. ${leftBehind}` : leftBehind
}

function usualPrompt(state: Journey, rulings: Rulings): Prompt {
  const { name } = stageOf(state)
  if (state.isAdjourned) return { headline: 'Previously…', detail: '' }
  if (isInFight(state)) return fightPrompt(state, rulings)
  if (state.ending || (!living(state).length && !isDirected(state))) {
    const headline = state.ending === 'rescued' ? 'Rescued' : 'The end of the road'
    return { headline, detail: whoLived(state) }
  }
  const { test } = state
  const sequel = testOutcome(state) === 'failed' && !isDirected(state) ? ` ${AFTER_A_FAILURE}` : ''
  const detail = test
    ? `${test.purpose ? `${testTitle(test)}. ` : ''}${describeTest(state, test)}.${sequel}`
    : ''
  if (testOutcome(state) === 'fight') return { headline: 'A Fight starts', detail }
  if (!state.resting) return { headline: `On the way to ${name}`, detail }
  const here = state.stages[state.stage - 1]?.name ?? state.from
  return {
    headline: `Resting at ${here}`,
    detail: detail || `${RESTED[rulings['safe-house-rest']]} Next: ${name}.`,
  }
}

/** Whose go it is and what happens now. */
export function promptOf(state: Journey, rulings: Rulings): Prompt {
  const { headline, detail } = usualPrompt(state, rulings)
  if (state.isAdjourned) return { headline, detail }
  const lines = [directorLine(state, rulings) ?? detail, careLine(state, rulings)]
  return { headline, detail: lines.filter(Boolean).join(' ') }
}
