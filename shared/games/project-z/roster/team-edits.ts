import { byId } from '../../../core/by-id'
import type { OfType } from '../../../core/fields'
import { done, impossible, stale, type Outcome } from '../../../core/outcome'
import { photoNews, setPhoto } from '../../../core/photo'
import { listed } from '../../../core/words'
import { isPrintedWeapon, type Weapon } from '../data/weapons'
import type { TeamEdit } from './commands'
import { handIndexes } from './miniature-choices'
import { keepNumbersApart, renumber } from './numbering'
import {
  addCard,
  findMiniature,
  miniatureLabel,
  miniaturesOf,
  MAX_CARDS,
  fillCard,
  placesOf,
  shownNumber,
  surplusOf,
  type Miniature,
  type Team,
} from './team'

type EditOf<Type extends TeamEdit['type']> = OfType<TeamEdit, Type>

export const survivalPiles = (team: Team) => [
  team.survival,
  ...miniaturesOf(team).map(({ miniature }) => miniature.stuff),
]

function dropUnheldWeapons(team: Team): void {
  const held = new Set(miniaturesOf(team).flatMap(({ miniature }) => miniature.weapons))
  if (team.weapons.some(({ id }) => !held.has(id))) {
    team.weapons = team.weapons.filter(({ id }) => held.has(id))
  }
}

function hold(team: Team, miniature: Miniature, slot: number, weapon: Weapon | null): void {
  miniature.weapons.splice(slot, 1, ...(weapon ? [weapon.id] : []))
  if (!weapon || isPrintedWeapon(weapon.id)) return
  if (!team.weapons.some(({ id }) => id === weapon.id)) team.weapons.push(weapon)
}

/** Puts the same weapon in the same hand of every miniature on a card. */
function armCard(team: Team, { unitId, hand, weapon }: EditOf<'arm-card'>): Outcome {
  const unit = byId(team.units, unitId)
  if (!unit) return impossible('That card is not in this team.')
  for (const miniature of placesOf(unit)) {
    hold(team, miniature, handIndexes(miniature)[hand] ?? hand, weapon)
  }
  return done(`all of ${unit.card.title} ${weapon ? `take ${weapon.name}` : 'drop a weapon'}`)
}

/** A card that shrinks loses its dead first. Only `now`, the ledger's team, knows who they are. */
function updateCard(team: Team, edit: EditOf<'update-card'>, now: Team): Outcome {
  const gone = team.units
    .filter(({ card }) => card.id === edit.cardId)
    .flatMap((unit) => {
      const surplus = surplusOf(byId(now.units, unit.id) ?? unit, edit.card.miniatures)
      unit.card = edit.card
      fillCard(team, unit, surplus)
      return surplus.map((miniature) => miniatureLabel(miniature, edit.card))
    })
  return done(`${edit.card.title} is updated${gone.length ? `, and loses ${listed(gone)}` : ''}`)
}

function editMiniature(
  team: Team,
  edit: EditOf<'describe-miniature' | 'renumber' | 'set-photo' | 'arm'>,
): Outcome {
  const found = findMiniature(team, edit.number)
  if (!found) return impossible('That miniature is not in this team.')
  const { miniature, unit } = found
  const label = miniatureLabel(miniature, unit.card)
  if (edit.type === 'describe-miniature') {
    Object.assign(miniature, edit.changes)
    return done(`${miniatureLabel(miniature, unit.card)} is changed`)
  }
  if (edit.type === 'renumber') {
    if (shownNumber(miniature) === edit.shown) return stale()
    renumber(team, miniature, edit.shown)
    return done(`${label} is now #${edit.shown}`)
  }
  if (edit.type === 'set-photo') {
    return setPhoto(miniature, edit.photo) ? done(photoNews(label, edit.photo)) : stale()
  }
  const { slot, weapon } = edit
  if (!weapon && slot >= miniature.weapons.length) return stale()
  hold(team, miniature, slot, weapon)
  return done(`${label} ${weapon ? `takes ${weapon.name}` : 'drops a weapon'}`)
}

function editSurvival(team: Team, edit: EditOf<'add-survival' | 'remove-survival'>): Outcome {
  const pile =
    edit.bearer === null ? team.survival : findMiniature(team, edit.bearer)?.miniature.stuff
  if (!pile) return impossible('That miniature is not in this team.')
  // Titles stay out of the log: rivals need not know a team's Survival cards.
  if (edit.type === 'remove-survival') {
    return pile.splice(edit.slot, 1).length ? done('a Survival card is put back') : stale()
  }
  pile.push(edit.card)
  return done('a Survival card is taken')
}

function applyEdit(team: Team, edit: TeamEdit, now: Team): Outcome {
  switch (edit.type) {
    case 'describe':
      Object.assign(team, edit.changes)
      return done(edit.changes.name ? 'renamed' : 'details changed')
    case 'add-card':
      if (team.units.some(({ id }) => id === edit.unitId)) return stale()
      if (team.units.length >= MAX_CARDS) {
        return impossible(`A team can have ${MAX_CARDS} cards at most.`)
      }
      addCard(team, edit.unitId, edit.card)
      return done(`${edit.card.title} joins`)
    case 'remove-card': {
      const index = team.units.findIndex(({ id }) => id === edit.unitId)
      return index < 0 ? stale() : done(`${team.units.splice(index, 1)[0]?.card.title} leaves`)
    }
    case 'update-card':
      return updateCard(team, edit, now)
    case 'arm-card':
      return armCard(team, edit)
    case 'update-weapon':
      Object.assign(byId(team.weapons, edit.weapon.id) ?? {}, edit.weapon)
      return done(`${edit.weapon.name} is updated`)
    case 'update-survival':
      for (const card of survivalPiles(team).flat()) {
        if (card.id === edit.card.id) Object.assign(card, edit.card)
      }
      return done('a Survival card is updated')
    case 'add-survival':
    case 'remove-survival':
      return editSurvival(team, edit)
    default:
      return editMiniature(team, edit)
  }
}

/** Any edit is allowed, legal or not: `teamProblems` says what is wrong afterwards. */
export function editTeam(team: Team, edit: TeamEdit, now = team): Outcome {
  const outcome = applyEdit(team, edit, now)
  if (!outcome.ok) return outcome
  dropUnheldWeapons(team)
  keepNumbersApart(team)
  return done(`${team.name}: ${outcome.text}`)
}
