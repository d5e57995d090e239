import { isHoldOut } from '../hold-out/rulings'
import type { Rulings } from '../rulings'
import { placesOf, type Condition, type Miniature, type Team } from './team'

/** A Zombie Team takes no part in Hold Out. */
export const holdsOut = ({ faction }: Pick<Team, 'faction'>, rulings: Rulings): boolean =>
  isHoldOut(rulings) && faction !== 'zombie-team'

/** The conditions that the campaign's style lets a miniature of this team be in. */
export function conditionsOf(team: Pick<Team, 'faction'>, rulings: Rulings): Condition[] {
  if (isHoldOut(rulings)) {
    return holdsOut(team, rulings) ? ['ready', 'resting', 'awaiting', 'dead'] : ['ready']
  }
  const conditions: Condition[] = ['ready']
  if (rulings['shocked-recover'] === 'shocked') conditions.push('shocked')
  if (rulings['slain-return'] === 'dead') conditions.push('dead')
  return conditions
}

/** A condition that the campaign's style does not use is read as Ready. */
export const conditionOf = (team: Team, { condition }: Miniature, rulings: Rulings): Condition =>
  conditionsOf(team, rulings).includes(condition) ? condition : 'ready'

export function isFit(team: Team, miniature: Miniature, rulings: Rulings): boolean {
  const condition = conditionOf(team, miniature, rulings)
  return condition !== 'dead' && condition !== 'resting'
}

/** The team as it takes the table: only the given cards, if any, and only their fit miniatures. */
export function fielded(team: Team, rulings: Rulings, unitIds?: readonly string[]): Team {
  const units = team.units
    .filter(({ id }) => unitIds?.includes(id) ?? true)
    .map((unit) => ({
      ...unit,
      miniatures: placesOf(unit).filter((miniature) => isFit(team, miniature, rulings)),
    }))
  return { ...team, units: units.filter((unit) => unit.miniatures.length) }
}

/** Whether the team has cards, but no miniature that can play. */
export const isWipedOut = (team: Team, rulings: Rulings): boolean =>
  team.units.length > 0 && team.faction !== 'zombie-team' && !fielded(team, rulings).units.length
