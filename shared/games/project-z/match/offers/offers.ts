import type { Objection } from '../../../../core/outcome'
import { hasSurvivorRules } from '../../data/factions'
import { has } from '../../data/traits'
import { countersOf, isOneUse, reachOf } from '../../roster/arms'
import type { Rulings } from '../../rulings'
import type { Attack, Command, CommandOf } from '../commands'
import {
  armsOf,
  isInPlay,
  markersOf,
  possibleKillers,
  profileOf,
  profilesInPlay,
  profilesOf,
  sideOf,
} from '../lookups'
import { whyNotAttack } from '../rules/attack-limits'
import { planAttack } from '../rules/attack-plan'
import { combatant } from '../rules/combatants'
import {
  mostCardsToTrade,
  whyNotLoseHope,
  whyNotRegainGrit,
  whyNotSpendGrit,
  whyNotUseGrit,
} from '../rules/grit'
import { whyNotHarm, whyNotRecover } from '../rules/harm'
import { isLying, whyNotHold, whyNotPickUp, whyNotValueLoot } from '../rules/loot'
import { whyNotEscape, whyNotHaveMove, whyNotMove } from '../rules/movement'
import { nextPhase } from '../rules/phases'
import { reloading, whyNotReload } from '../rules/reload'
import { talliesScored } from '../rules/score'
import { whyNotAdvance, whyNotTakeInitiative } from '../rules/turn'
import type { Fight } from '../state'

type WhyNot<One> = (fight: Fight, command: One) => Objection

/** The commands that nothing stands against. */
const allowed = <One extends Command>(fight: Fight, whyNot: WhyNot<One>, commands: One[]): One[] =>
  commands.filter((command) => !whyNot(fight, command))

/** Commands that keep their buttons even when refused, so that the table can overrule that. */
const judged = <One extends Command>(fight: Fight, whyNot: WhyNot<One>, commands: One[]) =>
  commands.map((command) => ({ command, objection: whyNot(fight, command) }))

function sideOffers(fight: Fight, side: number, rulings: Rulings) {
  const team = sideOf(fight, side)
  const uses = (['other', 're-roll', 'mean'] as const).map((use): CommandOf<'spend-grit'> => ({
    type: 'spend-grit',
    side,
    use,
  }))
  const most = mostCardsToTrade(team, rulings)
  const trades = Array.from({ length: most }, (_, fewer): CommandOf<'all-hope-lost'> => ({
    type: 'all-hope-lost',
    side,
    cards: most - fewer,
  }))
  const inPlaceOfCards: CommandOf<'regain-grit'> = {
    type: 'regain-grit',
    side,
    insteadOfCards: true,
  }
  return {
    /** In the Upkeep, the first Grit that it takes is in place of its cards. */
    regain: { ...inPlaceOfCards, insteadOfCards: !whyNotRegainGrit(fight, inPlaceOfCards) },
    grit: judged(fight, whyNotSpendGrit, allowed(fight, whyNotUseGrit, uses)),
    /** All Hope Lost!, the fullest hand first. */
    trades: trades.filter((trade) => !whyNotLoseHope(fight, trade, rulings)),
    /** Which of a team's own tallies it has a use for. */
    hasHorde: team.faction === 'zombie-team',
    hasSurvivorRules: hasSurvivorRules(team.faction),
  }
}

function rollOffs(fight: Fight) {
  return profilesOf(fight).flatMap((profile) =>
    reloading(profile).flatMap(({ weapon, counters }) => {
      const command: CommandOf<'reload'> = {
        type: 'reload',
        fighter: profile.id,
        weapon: weapon.id,
        by: 'roll',
      }
      return whyNotReload(fight, command) ? [] : [{ command, weapon: weapon.name, counters }]
    }),
  )
}

/** What the table and each team may do now. */
export function offers(fight: Fight, rulings: Rulings) {
  const { turn, phase } = fight
  const winners = fight.sides.map((_, side): CommandOf<'initiative'> => ({
    type: 'initiative',
    turn,
    side,
    hits: null,
  }))
  return {
    /** The phase that Next leads to, if the game goes on. */
    next: whyNotAdvance(fight, { type: 'next', turn, phase }) ? null : nextPhase(fight),
    canSkipToUpkeep: !whyNotAdvance(fight, { type: 'skip', turn, phase, to: 'upkeep' }),
    /** The sides that may take the initiative. It is rolled for if there are several. */
    initiative: allowed(fight, whyNotTakeInitiative, winners).map(({ side }) => side),
    sides: fight.sides.map((_, side) => sideOffers(fight, side, rulings)),
    rollOffs: rollOffs(fight),
    /** The miniatures that may attack or be attacked. */
    combatants: profilesInPlay(fight).map(({ id }) => id),
    /** The miniatures that a marker may be handed to. */
    holders: profilesOf(fight).flatMap((profile) => (whyNotHold(profile) ? [] : [profile.id])),
    canValueLoot: !whyNotValueLoot(fight),
    talliesScored: talliesScored(fight, rulings),
  }
}
export type Offers = ReturnType<typeof offers>

/** What may be said to have happened to one miniature. */
export function fateOffers(fight: Fight, fighter: number) {
  const profile = profileOf(fight, fighter)
  const usual = fight.phase === 'shooting' ? 'shooting' : 'melee'
  // Only Tough cares what Shocked it, and a barely tracked game may be in any phase.
  const causes = has(profile.traits, 'Tough')
    ? (['melee', 'shooting'] as const)
    : ([usual] as const)
  const shocks = causes.map((from): CommandOf<'harm'> => ({
    type: 'harm',
    fighter,
    result: 'shocked',
    from,
    by: null,
  }))
  const killers = possibleKillers(fight, profile.fighter.side)
  const deaths = (killers.length ? killers : [null]).map((by): CommandOf<'harm'> => ({
    type: 'harm',
    fighter,
    result: 'slain',
    from: usual,
    by,
  }))
  return {
    shocks: allowed(fight, whyNotHarm, shocks),
    deaths: allowed(fight, whyNotHarm, deaths),
    /** Who may be credited with its death, once a team is. */
    killers: profilesOf(fight)
      .filter((one) => one.id !== fighter && one.fighter.side === profile.fighter.slainBy)
      .map(({ id }) => id),
    canRecover: !whyNotRecover(fight, { type: 'recover', fighter }),
    canEscape: !whyNotEscape(fight, { type: 'escape', fighter }),
  }
}

/** What one miniature may do. */
export function actionOffers(fight: Fight, fighter: number) {
  const profile = profileOf(fight, fighter)
  if (!isInPlay(fight, profile.fighter)) return { moves: [], reloads: [], pickUps: [] }
  const moves = (['move', 'run', 'maverick'] as const).map((how): CommandOf<'move'> => ({
    type: 'move',
    fighter,
    how,
  }))
  const hasFreeHands = !markersOf(fight, fighter).length
  const pickUps = fight.loot.flatMap((lying, marker): CommandOf<'pick-up'>[] =>
    hasFreeHands && isLying(lying) ? [{ type: 'pick-up', fighter, marker }] : [],
  )
  return {
    moves: judged(fight, whyNotMove, allowed(fight, whyNotHaveMove, moves)),
    reloads: reloading(profile).map(({ weapon }) => {
      const ways = (['grit', 'card'] as const).map((by): CommandOf<'reload'> => ({
        type: 'reload',
        fighter,
        weapon: weapon.id,
        by,
      }))
      return { weapon: weapon.name, ways: judged(fight, whyNotReload, ways) }
    }),
    pickUps: judged(fight, whyNotPickUp, pickUps),
  }
}

/** The ways in which a miniature, or a plain zombie, can attack. */
export function armOffers(fight: Fight, attacker: number | null, rulings: Rulings) {
  const arms = armsOf(combatant(fight, attacker), rulings).map((arm) => ({
    id: arm.id,
    name: arm.name,
    isShot: arm.range !== null,
    reach: reachOf(arm, rulings),
  }))
  return { arms, usual: arms.find(({ isShot }) => !isShot || fight.phase !== 'melee') }
}

/** The dice and odds of the attack that is being put together, and what stands against it. */
export function attackOffers(fight: Fight, attack: Attack, rulings: Rulings) {
  return {
    plan: planAttack(fight, attack, rulings),
    objection: whyNotAttack(fight, attack, rulings),
  }
}

/** The weapons of one miniature that have something to correct: uses, or Reload counters. */
export function correctionOffers(fight: Fight, fighter: number, rulings: Rulings) {
  const profile = profileOf(fight, fighter)
  const arms = armsOf(profile, rulings)
  return [...new Set(profile.held)].flatMap(({ id, name }) => {
    const own = arms.filter(({ weaponId }) => weaponId === id)
    const isTracked = own.some((arm) => isOneUse(arm) || countersOf(arm) > 0)
    return isTracked ? [{ id, name, isOneUse: own.some(isOneUse) }] : []
  })
}
