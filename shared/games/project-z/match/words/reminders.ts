import { isEqual } from '../../../../core/is-equal'
import { describeRuling, matchRulings, type RulingValues } from '../../../../core/rulings'
import { capitalised, listed } from '../../../../core/words'
import { FACTION_RULES, type FactionRule } from '../../data/factions'
import {
  effectiveTraits,
  has,
  TRAITS,
  traitText,
  type Moment,
  type Trait,
  type TraitName,
} from '../../data/traits'
import { armsText } from '../../data/weapons'
import { diceTotals } from '../../roster/summary'
import { RULINGS, type Rulings } from '../../rulings'
import { isInPlay, profileOf, profilesInPlay, type Profile } from '../lookups'
import { usesLeft } from '../rules/combatants'
import type { Fight } from '../state'

export interface Reminder {
  title: string
  text: string
}

/** The traits of a miniature and its usable weapons that matter in this phase. */
function liveTraits(fight: Fight, profile: Profile, phase: Moment, rulings: Rulings): Trait[] {
  const { fighter, side, traits } = profile
  const { shots, melee } = diceTotals(profile.card, profile.held, rulings)
  const arms =
    phase === 'melee' ? [melee] : shots.filter((arm) => usesLeft(profile, arm.weaponId) > 0)
  const isOver: Partial<Record<TraitName, boolean>> = {
    'All Hope Lost!': side.hopeLost,
    'Clips & Bullets': !Object.keys(fighter.reload).length,
    Hindering: has(traits, 'Relentless') && !has(traits, 'Hindering'),
    Marksman: fighter.moved,
    Scope: fighter.moved,
    Maverick: !side.grit,
    Run: !!fighter.acted,
    'My Stuff': fight.turn > 1,
  }
  return [...traits, ...arms.flatMap((arm) => arm.traits)].filter(({ name, x }) => {
    if (!name) return phase !== 'initiative' && phase !== 'upkeep'
    if (name === 'Wounds' && fighter.wounds >= x) return false
    return TRAITS[name].when.includes(phase) && !isOver[name]
  })
}

function factionRules({ side, fighter, traits }: Profile, phase: Moment): FactionRule[] {
  const isMoving = phase === 'movement'
  if (side.faction === 'fitness-club' && isMoving && has(traits, 'Hold Back')) {
    return ['self-preservation']
  }
  if (side.faction !== 'motorcycle-gang') return []
  if (fighter.driver && (isMoving || phase === 'shooting')) return ['members']
  return phase === 'melee' && side.grit ? ['mean'] : []
}

const changedRulings = (rulings: RulingValues): string[] =>
  Object.entries(matchRulings(RULINGS)).flatMap(([id, ruling]) => {
    const value = rulings[id] ?? ruling.default
    if (isEqual(value, ruling.default)) return []
    return [`${ruling.title}: ${describeRuling(ruling, value)}.`]
  })

/** All that applies in this phase to one miniature, if it is in play. */
export function remindersFor(fight: Fight, fighter: number, rulings: Rulings): Reminder[] {
  const { phase } = fight
  const profile = profileOf(fight, fighter)
  if (phase === 'count-up' || !isInPlay(fight, profile.fighter)) return []
  const traits = new Map(liveTraits(fight, profile, phase, rulings).map((one) => [one.label, one]))
  return [
    ...factionRules(profile, phase).map((rule) => FACTION_RULES[rule]),
    ...[...traits.values()].map((trait) => ({
      title: trait.label,
      text: traitText(trait, fight.faces),
    })),
  ]
}

/** Traits that are easily forgotten, because no roll brings them up. The most pressing come first. */
const SENTENCES: Partial<Record<Moment, [TraitName, string][]>> = {
  movement: [
    ['Blood Thirst', 'must engage if able'],
    ['Hindering', 'cannot both move and shoot'],
    ['Hunter', 'can engage from a full Move away'],
    ['Maverick', 'may buy an extra move with Grit'],
    ['Hold Back', 'need not close with the enemy'],
  ],
  shooting: [
    ['Run', 'may run 4″ in place of a shot'],
    ['Marksman', 'may re-roll a shot made without moving'],
    ['Bodyguard', 'may take hits for a friend within 1″'],
    ['Tough', 'cannot be Shocked by a shot'],
  ],
  melee: [
    ['Melee', 'can attack more than once'],
    ['Bodyguard', 'may take hits for a friend within 1″'],
    ['Rage', 'may re-roll when attacking'],
  ],
  upkeep: [['All Hope Lost!', 'can still trade the team’s hand for Grit']],
}

const MAX_REMINDERS = 4
const MAX_NAMED = 3

/** Names a miniature by the weapon that gives it this trait, or else by all that it holds. */
function byWeapon({ held, number }: Profile, trait: TraitName): string {
  const giving = held.filter((weapon) => has(effectiveTraits(weapon.traits), trait))
  // A sight takes no hand and is fixed to a gun, so "the Sight" alone would name nobody.
  const named = giving.some(({ hands }) => hands) ? giving : held
  return `the ${armsText(named) || `unarmed #${number}`}`
}

/** Names these miniatures: by their card if all on it are meant, or else by nickname or weapons. */
function subjectOf(meant: Profile[], everyone: Profile[], trait: TraitName): string {
  const names = meant.map((one) => {
    const card = everyone.filter(
      ({ fighter }) => fighter.side === one.fighter.side && fighter.card === one.fighter.card,
    )
    const isWholeCard = card.every((other) => meant.includes(other))
    if (isWholeCard && card.length > 1) return one.card.title
    return one.fighter.nickname.trim() || (isWholeCard ? one.card.title : byWeapon(one, trait))
  })
  const distinct = [...new Set(names)]
  const others = distinct.length - MAX_NAMED + 1
  return listed(others > 1 ? [...distinct.slice(0, MAX_NAMED - 1), 'others'] : distinct)
}

/** A few short sentences about what matters in this phase. */
export function remindersOf(fight: Fight, rulings: Rulings): string[] {
  const { phase } = fight
  if (phase === 'count-up') return []
  if (phase === 'initiative') return fight.turn === 1 ? changedRulings(rulings) : []
  const everyone = profilesInPlay(fight)
  const traits = everyone.map((profile) => liveTraits(fight, profile, phase, rulings))
  const sentences = (SENTENCES[phase] ?? []).flatMap(([name, words]) => {
    const meant = everyone.filter((_, index) => has(traits[index] ?? [], name))
    return meant.length ? [capitalised(`${subjectOf(meant, everyone, name)} ${words}.`)] : []
  })
  const mean = fight.sides
    .filter(({ faction, grit }) => phase === 'melee' && faction === 'motorcycle-gang' && grit)
    .map(({ name }) => `${name} may spend Grit to add hits.`)
  return [...mean, ...sentences].slice(0, MAX_REMINDERS)
}
