import type { ReportEvent } from '../../../../core/report'
import { sumOf, type Sum, type Term } from '../../../../core/source'
import { total } from '../../../../core/total'
import { plural } from '../../../../core/words'
import { hasSurvivorRules } from '../../data/factions'
import type { Rulings } from '../../rulings'
import { scenarioSource } from '../../scenarios/briefing'
import { sideOf } from '../lookups'
import type { Fight, Marker, Side } from '../state'

const worth = (markers: Marker[]) => total(markers, ({ value }) => value)

const recovered = ({ loot, fighters }: Fight, side: number) =>
  loot.filter(({ holder }) => holder !== null && fighters[holder]?.side === side)

const rivalDead = ({ fighters }: Fight, side: number) =>
  fighters.filter((fighter) => fighter.side !== side && fighter.health === 'slain')

/** Which of the tallies that the players keep by hand count in this scenario. */
export function talliesScored({ scenario: { scoring } }: Fight, rulings: Rulings) {
  return {
    extraMarkers: scoring === 'loot' || scoring === 'breakthrough',
    zombieKills: scoring === 'last-stand' && rulings['last-stand-kills'] === 'zombies',
  }
}

/** What the scenario itself scores. */
function scenarioTerms(fight: Fight, id: number, rulings: Rulings): Term[] {
  const side = sideOf(fight, id)
  const source = scenarioSource(fight.scenario)
  const own = fight.fighters.filter((fighter) => fighter.side === id)
  const operative = own.filter(({ health }) => health === 'operative')
  const extras: Term = { label: 'Card markers', value: side.extraMarkers, source: 'house' }
  const counted = (label: string, value: number): Term => ({ label, value, source, isCount: true })
  switch (fight.scenario.scoring) {
    case 'loot':
      return [{ label: 'Loot', value: worth(recovered(fight, id)), source }, extras]
    case 'breakthrough':
      return [{ label: 'Markers held', value: recovered(fight, id).length, source }, extras]
    case 'last-stand': {
      const kills = rivalDead(fight, id).filter(({ slainBy }) => slainBy === id)
      const zombies = talliesScored(fight, rulings).zombieKills ? side.zombieKills : 0
      return [
        counted(plural(kills.length, 'kill'), 2 * kills.length),
        { ...counted(plural(zombies, 'zombie'), 2 * zombies), source: 'house' },
        counted(`${operative.length} Fully Operative`, operative.length),
      ]
    }
    case 'escape': {
      if (isPursuer(fight, id)) return []
      const safe = operative.filter(({ escaped }) => escaped).length
      const slain = own.filter(({ health }) => health === 'slain').length
      return [counted(`${safe} safe`, 2 * safe), counted(`${slain} Slain`, -3 * slain)]
    }
  }
}

/** A Zombie Team that stands in for the game's zombies, and so is no rival of the looters. */
export const isPursuer = (fight: Fight, id: number) =>
  sideOf(fight, id).faction === 'zombie-team' &&
  fight.sides.some(({ faction }) => faction !== 'zombie-team')

/** Faction VP: Survival for Survivors; We Are Tough and We Own the Streets for a gang. */
function factionTerms(fight: Fight, id: number, rulings: Rulings): Term[] {
  const { faction, extraMarkers } = sideOf(fight, id)
  if (fight.scenario.scoring !== 'loot' && rulings['faction-vp'] !== 'all') return []
  if (hasSurvivorRules(faction)) {
    const value = recovered(fight, id).length + extraMarkers
    return [{ label: 'Survival', value, source: 'printed' }]
  }
  if (faction !== 'motorcycle-gang') return []
  const dead = rivalDead(fight, id).filter(
    (one) => sideOf(fight, one.side).faction !== 'zombie-team',
  )
  const gangs = fight.sides.filter((side) => side.faction === faction).length
  const ownsStreets = gangs === 1 || rulings['two-gangs'] === 'each'
  const counted = rulings['dropped-loot'] === 'unclaimed' ? ['placed', 'dropped'] : ['placed']
  const unclaimed = fight.loot.filter(
    ({ holder, lies }) => holder === null && counted.includes(lies),
  )
  return [
    { label: 'We Are Tough', value: dead.length, source: 'printed' },
    { label: 'We Own the Streets', value: ownsStreets ? worth(unclaimed) : 0, source: 'printed' },
  ]
}

const objectiveTerms = ({ scenario }: Fight, { objectives }: Side): Term[] =>
  (scenario.objectives ?? []).flatMap(({ name, vp }, id) =>
    objectives?.includes(id) ? { label: name, value: vp, source: 'house', isCount: true } : [],
  )

/** Each side's score if the game ended now. */
export const scoresOf = (fight: Fight, rulings: Rulings): Sum[] =>
  fight.sides.map((side, id) =>
    sumOf([
      ...scenarioTerms(fight, id, rulings),
      ...factionTerms(fight, id, rulings),
      ...objectiveTerms(fight, side),
      { label: 'Card VP', value: side.extraVp, source: 'house' },
    ]),
  )

export const scoreEvent = (fight: Fight, rulings: Rulings, when: string): ReportEvent => ({
  type: 'score',
  when,
  scores: scoresOf(fight, rulings).map((sum) => sum.total),
})
