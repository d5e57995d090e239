import { isEqual } from '../../../../core/is-equal'
import { offer } from '../../../../core/offer'
import { hasSurvivorRules } from '../../data/factions'
import { findWeapons, type Weapon } from '../../data/weapons'
import { countersOf, isOneUse } from '../../roster/arms'
import { findMiniature, MAX_WEAPONS, type Team } from '../../roster/team'
import type { Rulings } from '../../rulings'
import type { Command, CommandOf } from '../commands'
import {
  armsOf,
  currentStep,
  killerName,
  killerOf,
  profilesOf,
  sideOf,
  type Profile,
} from '../lookups'
import { possibleKillers } from '../rules/harm'
import { talliesScored } from '../rules/score'
import type { Fight } from '../state'

export const turnCorrection = (fight: Fight, changes: Partial<CommandOf<'correct-turn'>>) =>
  offer<Command>('Correct the turn', {
    type: 'correct-turn',
    ...currentStep(fight),
    active: fight.active,
    ...changes,
  })

export const fighterCorrection = (
  fighter: number,
  changes: CommandOf<'correct-fighter'>['changes'],
  label = 'Correct by hand',
) => offer<Command>(label, { type: 'correct-fighter', fighter, changes })

/** Who may be named as the killer of a Slain miniature: nobody, a rival side, or one of its miniatures. */
export function killerOffers(fight: Fight, { id, fighter }: Profile) {
  const sides = possibleKillers(fight, fighter.side)
  const rivals = profilesOf(fight).filter((one) => sides.includes(one.fighter.side))
  const blame = (label: string, slainBy: typeof fighter.slainBy, killer: number | null = null) => ({
    ...fighterCorrection(id, { slainBy, killer }, label),
    isChosen: slainBy === fighter.slainBy && killer === killerOf(fighter),
  })
  return [
    blame('By whom?', null),
    ...sides.map((side) => blame(`By ${killerName(fight, side)}`, side)),
    ...rivals.map((one) => ({
      ...blame(`By ${one.known}`, one.fighter.side, one.id),
      group: one.side.name,
    })),
  ]
}

/** Once a team has the kill, a tap credits one of its miniatures, and a second tap takes that back. */
export function creditOffers(fight: Fight, { id, fighter }: Profile) {
  return profilesOf(fight)
    .filter((rival) => rival.id !== id && rival.fighter.side === fighter.slainBy)
    .map((rival) => {
      const isChosen = rival.id === killerOf(fighter)
      const changes = { killer: isChosen ? null : rival.id }
      return { ...fighterCorrection(id, changes, `Credit ${rival.known}`), rival, isChosen }
    })
}

/** A count for each weapon that has one: how many are spent, or else its Reload counters. */
export function weaponCounts(profile: Profile, rulings: Rulings) {
  const { spent, reload } = profile.fighter
  const arms = armsOf(profile, rulings)
  return [...new Set(profile.held)].flatMap(({ id, name }) => {
    const own = arms.filter(({ weaponId }) => weaponId === id)
    const isSpendable = own.some(isOneUse)
    if (!isSpendable && !own.some(countersOf)) return []
    const others = spent.filter((other) => other !== id)
    return {
      label: `${name}: ${isSpendable ? 'spent' : 'Reload counters'}`,
      count: isSpendable ? spent.length - others.length : (reload[id] ?? 0),
      max: isSpendable ? MAX_WEAPONS : undefined,
      offerFor: (count: number) =>
        fighterCorrection(
          profile.id,
          isSpendable
            ? { spent: [...others, ...Array<string>(count).fill(id)] }
            : { reload: { ...reload, [id]: count } },
        ),
    }
  })
}

export const weaponsCorrection = (fighter: number, weapons: Weapon[]) =>
  offer('Change its weapons', { type: 'correct-weapons', fighter, weapons } as const)

/** The corrections that would give a game's miniatures the weapons that their team now lists. */
export const rearmOffers = (fight: Fight, team: Team) =>
  profilesOf(fight).flatMap(({ id, side, fighter }) => {
    const own = side.teamId === team.id && findMiniature(team, fighter.number)?.miniature
    if (!own || isEqual(own.weapons, fighter.weapons)) return []
    return weaponsCorrection(id, findWeapons(own.weapons, team.weapons))
  })

/** The values of one team that may be set by hand. Those with no use in this game are left out. */
export function teamCorrections(fight: Fight, side: number, rulings: Rulings) {
  const team = sideOf(fight, side)
  const scored = talliesScored(fight, rulings)
  const isSurvivors = hasSurvivorRules(team.faction)
  const field = (key: keyof CommandOf<'correct-side'>['changes'], label: string, limits = {}) => ({
    label,
    value: team[key],
    limits,
    offerFor: (value: number | boolean) =>
      offer<Command>(label, { type: 'correct-side', side, changes: { [key]: value } }),
  })
  return {
    /** The parts of its score that no miniature or marker shows. */
    tallies: [
      ...(scored.extraMarkers ? [field('extraMarkers', 'Vending Machines', { max: 20 })] : []),
      ...(scored.zombieKills ? [field('zombieKills', 'Zombies Slain', { max: 999 })] : []),
      field('extraVp', 'Other VP', { min: -99 }),
    ],
    grit: [field('grit', 'Grit', { max: 999 })],
    ticks: [
      field('hopeLost', 'All Hope Lost! used'),
      ...(isSurvivors ? [field('desperationUsed', 'Desperation used')] : []),
      ...(isSurvivors ? [field('extraCard', 'Extra card from Numbers')] : []),
    ],
    horde:
      team.faction === 'zombie-team'
        ? [field('horde', 'Plain zombies on the table', { max: 999 })]
        : [],
  }
}
