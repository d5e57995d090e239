import { byId } from '../../../core/by-id'
import { listed } from '../../../core/words'
import { cardFields, differences } from '../data/card'
import type { SurvivalCard, Card, Difference } from '../data/card'
import { weaponLine, type Weapon } from '../data/weapons'
import type { TeamEdit } from './commands'
import { knownIn, surplusOf, type Team } from './team'
import { survivalPiles } from './team-edits'

/** What the user's collection holds that a team can take. */
export interface Stock {
  cards: readonly Card[]
  weapons: readonly Weapon[]
  survival: readonly SurvivalCard[]
}

export interface Update {
  id: string
  title: string
  changes: Difference[]
  edit: TeamEdit
}

function changed<T extends { id: string }>(
  copies: readonly T[],
  originals: readonly T[],
  titleOf: (item: T) => string,
  fields: (item: T) => Record<string, string>,
  edit: (item: T) => TeamEdit,
): Update[] {
  const updates = new Map<string, Update>()
  for (const copy of copies) {
    const now = byId(originals, copy.id)
    const changes = now ? differences(fields(copy), fields(now)) : []
    if (!now || !changes.length) continue
    updates.set(copy.id, { id: copy.id, title: titleOf(copy), changes, edit: edit(now) })
  }
  return [...updates.values()]
}

/** Whom the team would lose if its copies of a card became this one. Empty if nobody. */
export function leavingWith(team: Team, cardId: string, { miniatures }: Card): string {
  const units = team.units.filter(({ card }) => card.id === cardId)
  return listed(
    units.flatMap((unit) =>
      surplusOf(unit, miniatures).map((miniature) => knownIn(team, { unit, miniature })),
    ),
  )
}

/** Where the collection differs from the team's copies. A team changes only if the user accepts. */
export const offeredUpdates = (team: Team, stock: Stock): Update[] => [
  ...changed(
    team.units.map(({ card }) => card),
    stock.cards,
    ({ title }) => title,
    cardFields,
    (card) => ({ type: 'update-card', cardId: card.id, card }),
  ),
  ...changed(
    team.weapons,
    stock.weapons,
    ({ name }) => name,
    (weapon) => ({ Title: weapon.name, Profile: weaponLine(weapon) }),
    (weapon) => ({ type: 'update-weapon', weapon }),
  ),
  ...changed(
    survivalPiles(team).flat(),
    stock.survival,
    ({ title }) => title,
    ({ title, text }) => ({ Title: title, Text: text }),
    (card) => ({ type: 'update-survival', card }),
  ),
]
