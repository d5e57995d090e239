import type { Card } from './card'
import type { Faction } from './factions'

type Profile = [move: number, resilience: number, melee: number, shooting: number | null]
type Row = [
  id: string,
  title: string,
  miniatures: number,
  grit: number,
  profile: Profile,
  traits: string[],
  ...loadouts: string[][],
]

/** Cards of our own, so that a first game needs no typing. The last columns are their weapons. */
// prettier-ignore
const SAMPLES: Record<Faction, Row[]> = {
  survivors: [
    ['crossing-guard', 'Crossing Guard', 1, 3, [4, 3, 1, 0], ['Unique', 'Bodyguard', 'Wounds (1)'], ['riot-club', 'riot-shield']],
    ['next-door-neighbours', 'Next-door Neighbours', 5, 1, [4, 2, 0, 0], ['Coward'], ['hand-pistol', 'hand-weapon'], ['shotgun'], ['hand-pistol'], ['machete'], ['molotov', 'hand-axe']],
    ['road-crew', 'Road Crew', 4, 2, [4, 2, 1, -1], ['Tough'], ['fire-axe'], ['two-handed-weapon'], ['chainsaw'], ['dynamite', 'hand-weapon']],
    ['weekend-hunter', 'Weekend Hunter', 1, 2, [4, 2, 0, 1], ['Marksman', 'Sneaky'], ['rifle', 'sight']],
    ['doomsday-prepper', 'Doomsday Prepper', 1, 2, [4, 2, 0, 1], ['Unique', 'My Stuff (2)', 'All Hope Lost!'], ['assault-rifle']],
    ['bike-couriers', 'Bike Couriers', 2, 1, [6, 1, 0, 0], ['Run', 'All Terrain'], ['molotov', 'hand-weapon']],
  ],
  'fitness-club': [
    ['head-coach', 'Head Coach', 1, 3, [5, 3, 2, 0], ['Unique', 'Combat Expert', 'Maverick', 'Wounds (1)'], ['machete', 'machete']],
    ['dawn-joggers', 'Dawn Joggers', 5, 1, [6, 1, 0, 0], ['Run', 'Hold Back'], ['hand-pistol'], ['uzi'], ['hand-pistol', 'hand-pistol'], ['bow'], ['molotov', 'machete']],
    ['kickboxers', 'Kickboxers', 4, 2, [5, 2, 2, -1], ['Parry', 'Melee (2)'], ['hand-weapon', 'hand-weapon'], ['chain'], ['riot-club'], ['hand-axe']],
    ['archery-captain', 'Archery Captain', 1, 2, [5, 2, 0, 2], ['Marksman', 'Relentless', 'Hold Back'], ['bow']],
    ['powerlifter', 'Powerlifter', 1, 2, [4, 3, 2, 0], ['Tough', 'Rage'], ['two-handed-weapon']],
  ],
  'motorcycle-gang': [
    ['road-captain', 'Road Captain', 1, 3, [4, 3, 2, 1], ['Unique', 'Tough', 'Wounds (2)'], ['sawn-shotgun-one-hand', 'chain']],
    ['patched-riders', 'Patched Riders', 5, 2, [4, 2, 1, 0], ['Rage'], ['uzi', 'machete'], ['assault-rifle'], ['hand-pistol', 'chain'], ['uzi', 'uzi'], ['fire-axe']],
    ['hang-arounds', 'Hang-arounds', 4, 1, [4, 2, 0, 0], ['Coward'], ['shotgun'], ['hand-pistol'], ['two-handed-weapon'], ['molotov', 'hand-weapon']],
    ['outrider', 'Outrider', 1, 1, [9, 2, 1, 0], ['Wheeled', 'Ram', 'Maverick'], ['hand-pistol', 'chain']],
    ['club-armourer', 'Club Armourer', 1, 2, [4, 2, 0, 1], ['Unique', 'Relentless', 'My Stuff (1)'], ['machine-gun']],
  ],
  'zombie-team': [
    ['patient-zero', 'Patient Zero', 1, 3, [4, 2, 3, null], ['Unique', 'Wounds (2)', 'Melee (2)', 'Blood Thirst'], []],
    ['fresh-sprinters', 'Fresh Sprinters', 5, 1, [6, 1, 2, null], ['Braindead', 'Hunter', 'Run'], []],
    ['kennel-pack', 'Kennel Pack', 4, 0, [7, 1, 2, null], ['Beast', 'Hunter', 'Blood Thirst'], []],
    ['bloated-doorman', 'Bloated Doorman', 1, 1, [3, 4, 3, null], ['Unstoppable', 'Immune to Pain', 'Wounds (1)'], []],
    ['drain-crawlers', 'Drain Crawlers', 3, 0, [3, 1, 1, null], ['Braindead', 'Sneaky', 'Entangle'], []],
  ],
}

const rows = Object.entries(SAMPLES).flatMap(([faction, cards]) =>
  cards.map(([id, title, miniatures, grit, profile, traits, ...loadouts]) => {
    const [move, resilience, melee, shooting] = profile
    const card: Card = {
      id: `sample-${id}`,
      title,
      faction: faction as Faction,
      archetype: miniatures === 1,
      miniatures,
      grit,
      move,
      resilience,
      melee,
      shooting,
      traits,
      notes: '',
    }
    return { card, loadouts }
  }),
)

export const SAMPLE_CARDS: Card[] = rows.map(({ card }) => card)

/** What the miniature in this place on a sample card starts with. */
export function sampleWeapons({ id }: Card, place: number): string[] {
  const loadouts = rows.find(({ card }) => card.id === id)?.loadouts ?? []
  return [...(loadouts[place % loadouts.length] ?? [])]
}
