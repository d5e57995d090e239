import { z } from 'zod'
import { count, Id, Label, Name, Notes } from '../../../core/fields'
import { Photo } from '../../../core/photo'
import { total } from '../../../core/total'
import { Card, SurvivalCard } from '../data/card'
import { Faction } from '../data/factions'
import { sampleWeapons } from '../data/sample-cards'
import { armsText, findWeapons, Weapon } from '../data/weapons'
import { Advance } from '../hold-out/advances'
import { Scar } from '../hold-out/scars'

export const SURVIVAL_CARDS = 5
export const MAX_CARDS = 20
export const MAX_WEAPONS = 6
export const MAX_SURVIVAL = 30

export const MiniatureNumber = z.int().min(1).max(99_999)
/** A miniature's number as the key of a record. */
export const NumberKey = z.string().regex(/^[1-9]\d{0,4}$/)
export const SurvivalCards = z.array(SurvivalCard).max(MAX_SURVIVAL)
export const Veterans = z.array(MiniatureNumber).max(20)
export const OwnWeapons = z.array(Weapon).max(200)

export const CONDITION_NAMES = {
  ready: 'Ready',
  shocked: 'Shocked',
  resting: 'Resting',
  awaiting: 'Fate to roll',
  dead: 'Dead',
}
export const Condition = z.enum(['ready', 'shocked', 'resting', 'awaiting', 'dead'])
export type Condition = z.infer<typeof Condition>

export const Miniature = z.strictObject({
  /** Its id, which is never reused within its team. */
  number: MiniatureNumber,
  /** The number on its base, where that is another. Read it with `shownNumber`. */
  shown: MiniatureNumber.exactOptional(),
  nickname: Label,
  photo: Photo.exactOptional(),
  weapons: z.array(Id).max(MAX_WEAPONS),
  female: z.boolean(),
  prospect: z.boolean(),
  driver: z.boolean(),
  /** Its own Survival cards, for My Stuff. */
  stuff: SurvivalCards,
  /** The ledger works out this and the next four fields. Read the condition with `conditionOf`. */
  condition: Condition,
  experience: count().exactOptional(),
  scars: count(99).exactOptional(),
  /** Left out where they are all bad legs. Read it with `scarsOf`. */
  scarNames: z.array(Scar).max(99).exactOptional(),
  advances: z.array(Advance).max(Advance.options.length).exactOptional(),
  /** For a recruit: the number of the miniature whose place it took. */
  replaces: MiniatureNumber.exactOptional(),
  /** The numbers of recruits for its place that were taken back. What they did counts as its own. */
  playedAs: z.array(MiniatureNumber).max(500).exactOptional(),
})
export type Miniature = z.infer<typeof Miniature>

export type Numbered = Pick<Miniature, 'number' | 'shown'>

export const shownNumber = ({ number, shown }: Numbered): number => shown ?? number

export function showAs(miniature: Numbered, shown: number): void {
  if (shown === miniature.number) delete miniature.shown
  else miniature.shown = shown
}

/** A team's copy of a Character card, and all the miniatures that have served on it. */
export const Unit = z.strictObject({ id: Id, card: Card, miniatures: z.array(Miniature).max(500) })
export type Unit = z.infer<typeof Unit>

export const miniaturesOf = (team: { units: Unit[] }) =>
  team.units.flatMap((unit) => unit.miniatures.map((miniature) => ({ unit, miniature })))

/** A card's miniatures, living or dead, without those that a recruit has replaced. */
export const placesOf = ({ miniatures }: Pick<Unit, 'miniatures'>): Miniature[] =>
  miniatures.filter(({ number }) => miniatures.every(({ replaces }) => replaces !== number))

/** Each number that a game or an entry may know a miniature by. */
export const numbersOf = ({ number, playedAs = [] }: Miniature): number[] => [number, ...playedAs]

export const findMiniature = (team: Team, number: number) =>
  miniaturesOf(team).find(
    ({ miniature }) => miniature.number === number || miniature.playedAs?.includes(number),
  )

export const Team = z.lazy(() =>
  z
    .strictObject({
      id: Id,
      name: Name,
      faction: Faction,
      units: z.array(Unit).max(MAX_CARDS),
      /** Copies of the user's own weapons that its miniatures hold. */
      weapons: OwnWeapons,
      survival: SurvivalCards,
      /** Its Survival cards are dealt at the table. */
      dealt: z.boolean(),
      nextNumber: MiniatureNumber,
      notes: Notes,
    })
    .refine((team) => {
      const numbers = miniaturesOf(team).map(({ miniature }) => miniature.number)
      return new Set(numbers).size === numbers.length && numbers.every((n) => n < team.nextNumber)
    }, 'its miniatures are not numbered one by one'),
)
export type Team = z.infer<typeof Team>

export const blankTeam = (id: string, name: string, faction: Faction): Team => ({
  id,
  name,
  faction,
  units: [],
  weapons: [],
  survival: [],
  dealt: true,
  nextNumber: 1,
  notes: '',
})

/** Who would go if the card had only this many miniatures: the dead first, and the named last. */
export function surplusOf(unit: Unit, size: number): Miniature[] {
  const worth = ({ condition, nickname }: Miniature) =>
    condition === 'dead' ? 0 : nickname.trim() ? 2 : 1
  return placesOf(unit)
    .toSorted((a, b) => worth(b) - worth(a))
    .slice(size)
}

/** Drops the surplus, and adds miniatures until the unit has as many as its card says. */
export function fillCard(team: Team, unit: Unit, surplus: Miniature[] = []): void {
  const going = surplus.map(({ number }) => number)
  // Removing a recruit also removes whoever it replaced, who would otherwise reappear on the card.
  for (const { number, replaces } of unit.miniatures.toReversed()) {
    if (replaces && going.includes(number)) going.push(replaces)
  }
  if (going.length)
    unit.miniatures = unit.miniatures.filter(({ number }) => !going.includes(number))
  for (let place = placesOf(unit).length; place < unit.card.miniatures; place++) {
    unit.miniatures.push({
      number: team.nextNumber++,
      nickname: '',
      weapons: sampleWeapons(unit.card, place),
      female: unit.card.faction === 'fitness-club',
      prospect: false,
      driver: team.faction === 'motorcycle-gang' && unit.card.traits.includes('Wheeled'),
      stuff: [],
      condition: 'ready',
    })
  }
}

/** A new miniature for the same physical model: it keeps the base's number, the photo and the weapons, and nothing earned. */
export function newcomer(team: Team, model: Miniature): Miniature {
  const { photo, weapons, female, prospect, driver } = model
  return {
    number: team.nextNumber++,
    shown: shownNumber(model),
    nickname: '',
    ...(photo && { photo }),
    weapons: [...weapons],
    female,
    prospect,
    driver,
    stuff: [],
    condition: 'ready',
  }
}

export function addCard(team: Team, id: string, card: Card): void {
  const unit = { id, card, miniatures: [] }
  fillCard(team, unit)
  team.units.push(unit)
}

const EARNED = ['experience', 'scars', 'scarNames', 'advances'] as const

/** A deep copy of a team, without the conditions of its campaign. Only `veterans` keep what they earned. */
export function copyTeam(team: Team, id: string, name = team.name, veterans: number[] = []): Team {
  const copy = Team.parse({ ...team, id, name: name.slice(0, 200) })
  for (const unit of copy.units) unit.miniatures = placesOf(unit)
  for (const { miniature } of miniaturesOf(copy)) {
    miniature.condition = 'ready'
    delete miniature.replaces
    delete miniature.playedAs
    if (!veterans.includes(miniature.number)) for (const key of EARNED) delete miniature[key]
  }
  return copy
}

export const totalsOf = (team: Team) => ({
  cards: team.units.length,
  miniatures: miniaturesOf(team).length,
  grit: total(team.units, ({ card }) => card.grit),
})

/** The Survival cards that a team takes to the table: its shared ones, then each bearer's own. */
export function heldSurvival(team: Team, shared = team.survival) {
  const stuff = miniaturesOf(team).flatMap(({ miniature, unit }) =>
    miniature.stuff.map((card) => ({
      card,
      bearer: miniatureLabel(miniature, unit.card).slice(0, 200),
    })),
  )
  const all = [...shared.map((card) => ({ card, bearer: '' })), ...stuff]
  return all.map((held) => ({ ...held, state: 'held' as const }))
}

/** Its nickname, or else its card's title. */
export const miniatureName = ({ nickname }: Pick<Miniature, 'nickname'>, card: Card): string =>
  nickname.trim() || card.title

/** "#3 Bus Queue", or its nickname. */
export const miniatureLabel = (miniature: Numbered & Pick<Miniature, 'nickname'>, card: Card) =>
  `#${shownNumber(miniature)} ${miniatureName(miniature, card)}`

/**
 * With no nickname, a miniature is told by its weapons: "#1 Hunter with Rifle". The title of a card
 * of several is a plural, so one of those is "#4 with Shotgun", or "#4 of Mall Rats" if unarmed.
 */
export function knownAs(
  miniature: Numbered & Pick<Miniature, 'nickname'>,
  card: Card,
  held: readonly Weapon[],
): string {
  if (miniature.nickname.trim()) return miniatureLabel(miniature, card)
  const arms = held.length ? ` with ${armsText(held)}` : ''
  if (card.miniatures === 1) return miniatureLabel(miniature, card) + arms
  return `#${shownNumber(miniature)}${arms || ` of ${card.title}`}`
}

export const knownIn = (team: Team, { unit, miniature }: { unit: Unit; miniature: Miniature }) =>
  knownAs(miniature, unit.card, findWeapons(miniature.weapons, team.weapons))
