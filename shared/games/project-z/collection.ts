import type { CollectionKind } from '../../core/collection-kind'
import { plural } from '../../core/words'
import { blankCard, Card, profileLine, SurvivalCard, VENDING_MACHINE } from './data/card'
import { Faction, FACTIONS } from './data/factions'
import { SAMPLE_CARDS } from './data/sample-cards'
import { sampleTeam } from './data/sample-teams'
import { Weapon, WEAPONS, weaponText } from './data/weapons'
import { teamLine } from './roster/summary'
import { blankTeam, copyTeam, Team } from './roster/team'
import { SCENARIOS } from './scenarios/built-in'
import { blankScenario, copyScenario } from './scenarios/editing'
import { RememberedLayout } from './scenarios/remembered'
import { Scenario, scenarioLine } from './scenarios/scenario'

export const copyName = (name: string): string => `${name.slice(0, 190)} (copy)`

export const CARD_KIND: CollectionKind<Card> = {
  id: 'project-z-card',
  name: 'Character card',
  plural: 'Character cards',
  schema: Card,
  builtIn: SAMPLE_CARDS,
  builtInMark: () => 'sample',
  title: ({ title }) => title,
  summary: (card) =>
    [
      FACTIONS[card.faction].short,
      plural(card.miniatures, 'miniature'),
      `${card.grit} Grit`,
      profileLine(card),
      ...card.traits,
    ].join(' · '),
  blank: (id) => blankCard(id),
  duplicate: (card, id) => ({ ...Card.parse(card), id, title: copyName(card.title) }),
}

export const SURVIVAL_KIND: CollectionKind<SurvivalCard> = {
  id: 'project-z-survival',
  name: 'Survival card',
  plural: 'Survival cards',
  schema: SurvivalCard,
  builtIn: [VENDING_MACHINE],
  builtInMark: () => 'printed',
  title: ({ title }) => title,
  summary: ({ text }) => text,
  blank: (id) => ({ id, title: '', text: '' }),
  duplicate: (card, id) => ({ ...card, id, title: copyName(card.title) }),
}

export const WEAPON_KIND: CollectionKind<Weapon> = {
  id: 'project-z-weapon',
  name: 'Weapon',
  plural: 'Weapons',
  schema: Weapon,
  builtIn: WEAPONS,
  builtInMark: () => 'printed',
  title: ({ name }) => name,
  summary: weaponText,
  blank: (id) => ({ id, name: '', hands: 1, range: null, dice: 2, traits: [] }),
  duplicate: (weapon, id) => ({ ...Weapon.parse(weapon), id, name: copyName(weapon.name) }),
}

export const TEAM_KIND: CollectionKind<Team> = {
  id: 'project-z-team',
  name: 'Team',
  plural: 'Teams',
  schema: Team,
  builtIn: Faction.options.map((faction) => sampleTeam(faction)),
  builtInMark: () => 'sample',
  title: ({ name }) => name,
  summary: teamLine,
  blank: (id) => blankTeam(id, 'New team', 'survivors'),
  duplicate: (team, id) => copyTeam(team, id, copyName(team.name)),
}

export const SCENARIO_KIND: CollectionKind<Scenario> = {
  id: 'project-z-scenario',
  name: 'Scenario',
  plural: 'Scenarios',
  schema: Scenario,
  builtIn: SCENARIOS,
  builtInMark: () => 'printed',
  title: ({ name }) => name,
  summary: scenarioLine,
  blank: blankScenario,
  duplicate: copyScenario,
}

export const LAYOUT_KIND: CollectionKind<RememberedLayout> = {
  id: 'project-z-layout',
  name: 'Table layout',
  plural: 'Table layouts',
  schema: RememberedLayout,
  builtIn: [],
  builtInMark: () => 'house',
  title: ({ name }) => name,
  summary: ({ layout }) =>
    `${plural(layout.entryPoints.length, 'entry point')} · ${plural(layout.loot.length, 'Loot marker')}`,
}

export const COLLECTION: CollectionKind[] = [
  CARD_KIND,
  SURVIVAL_KIND,
  WEAPON_KIND,
  TEAM_KIND,
  SCENARIO_KIND,
  LAYOUT_KIND,
]

/** What a planned game can be given to play: the guide's scenarios, then the user's own. */
export function scenarios(own: (kindId: string) => unknown[]): { id: string; name: string }[] {
  const all = [...SCENARIOS, ...(own(SCENARIO_KIND.id) as Scenario[])]
  return all.map(({ id, name }) => ({ id, name }))
}
