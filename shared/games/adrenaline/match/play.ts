import { upheld, type Outcome } from '../../../core/outcome'
import type { Command, Context } from './commands'
import { changeStock, takeTile, trackGear } from './rules/ammo'
import { changeBoards } from './rules/board-commands'
import { correctTurn, correctWeapon } from './rules/corrections/by-hand'
import { correctFighter } from './rules/corrections/correct-fighter'
import { correctKill } from './rules/corrections/correct-kill'
import { attackLate } from './rules/corrections/late-attack'
import { endTurn } from './rules/end-turn'
import { endFrenzy, flipBoards } from './rules/frenzy'
import { goHome } from './rules/going-home'
import { enterKillshot } from './rules/killshots'
import { whyNotTheseIds } from './rules/named-ids'
import { scope, tagBack } from './rules/powerups'
import { fireShot } from './rules/shot'
import { setTracking, whyNotNow } from './rules/tracking'
import { fire, grab, reload } from './rules/weapons'
import type { Arena } from './state'
import { finalScoreEvent } from './words/report'

function carryOut(state: Arena, command: Command, context: Context): Outcome {
  switch (command.type) {
    case 'attack':
    case 'rush':
    case 'token':
    case 'retype':
    case 'retype-track':
      return changeBoards(state, command, context)
    case 'late-attack':
      return attackLate(state, command, context)
    case 'end-turn':
      return endTurn(state, command, context)
    case 'cube':
    case 'powerup':
      return changeStock(state, command, context)
    case 'shot':
      return fireShot(state, command, context)
    case 'scope':
      return scope(state, command, context)
    case 'tagback':
      return tagBack(state, command, context)
    case 'tile':
      return takeTile(state, command)
    case 'track-gear':
      return trackGear(state, command)
    case 'go-home':
      return goHome(state, command, context)
    case 'correct-fighter':
      return correctFighter(state, command)
    case 'correct-kill':
      return correctKill(state, command, context)
    case 'grab':
      return grab(state, command, context)
    case 'fire':
      return fire(state, command, context)
    case 'reload':
      return reload(state, command, context)
    case 'killshot':
      return enterKillshot(state, command, context)
    case 'flip':
      return flipBoards(state, command)
    case 'end-frenzy':
      return endFrenzy(state, command, context)
    case 'set-tracking':
      return setTracking(state, command)
    case 'set-turn':
      return correctTurn(state, command, context)
    case 'retype-weapon':
      return correctWeapon(state, command, context)
  }
}

export function play(state: Arena, command: Command, context: Context): Outcome {
  const refusal = upheld(context, whyNotTheseIds(state, command), whyNotNow(state, command.type))
  const outcome = refusal ?? carryOut(state, command, context)
  if (outcome.ok && state.table.isOver) outcome.events.push(finalScoreEvent(state, context.rulings))
  return outcome
}
