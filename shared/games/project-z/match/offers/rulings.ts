import type { RulingTable } from '../../../../core/rulings'
import { hasSurvivorRules, type Faction } from '../../data/factions'
import { findWeapons, type Weapon } from '../../data/weapons'
import { RULINGS, type Rulings } from '../../rulings'
import type { Scenario } from '../../scenarios/scenario'

interface Fielded {
  faction: Faction
  weapons: Weapon[]
  units: { miniatures: { weapons: string[] }[] }[]
}

const hasCrowdedHands = (held: Weapon[]): boolean =>
  held.some(({ hands, range }) => hands === 2 && range === null) &&
  held.filter(({ hands }) => hands).length > 1

/** The rulings that this scenario or these teams bring up. The rest are the same in every game. */
export function rulingsAtStake(scenario: Scenario, teams: Fielded[], rulings: Rulings) {
  const crews = teams.map(({ faction, units, weapons }) => ({
    faction,
    held: units.flatMap(({ miniatures }) =>
      miniatures.map((one) => findWeapons(one.weapons, weapons)),
    ),
  }))
  const hasFactionVp = scenario.scoring === 'loot' || rulings['faction-vp'] === 'all'
  const gangs = hasFactionVp ? teams.filter(({ faction }) => faction === 'motorcycle-gang') : []
  const isAtStake: Partial<Record<string, boolean>> = {
    'two-gangs': gangs.length > 1,
    'dropped-loot': gangs.length > 0,
    'heavy-in-one-hand': crews.some(({ held }) => held.some(hasCrowdedHands)),
    desperation: crews.some(({ faction, held }) => hasSurvivorRules(faction) && held.length <= 4),
    'junction-first-wave': scenario.id === 'the-junction',
    'solo-escalation': scenario.id === 'nowhere-to-run',
    'last-stand-kills': scenario.scoring === 'last-stand',
    'faction-vp': scenario.scoring !== 'loot',
  } satisfies Partial<Record<keyof Rulings, boolean>>
  return Object.fromEntries(Object.entries(RULINGS).filter(([id]) => isAtStake[id])) as RulingTable
}
