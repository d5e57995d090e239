import type { Weapon } from '@shared/games/project-z/data/weapons'

/** Silhouettes, 32 wide and 16 high, pointing right. */
const SHAPES = {
  pistol: 'M7 2h19v4.5H17l-1 3h-3l-1.3 5.5H6.5L9 6.5H7z',
  uzi: 'M4 3h3V1.5h2V3h13V1.5h2V4h5v2h-5v2h-7v8h-4V8H4z',
  shotgun: 'M0 7l8-2.5h24v2.2h-4V9h-9V7.5h-7L9 8.5 1 12z',
  sawn: 'M9 4h18v2H15v.6h12v2H13l-4 5.5L4.5 12z',
  assault:
    'M0 5h7l1-1.5h13V2h1.5v2.5H32V6h-8v2h-5.5l2.5 6-3.3 1.2L15 8h-2.5L11 12.5H8.5L9.5 8H7l-7 2z',
  rifle: 'M0 8l9-2h1V4.5h3V6h19v1.4h-9v1.4H11L1 12.5z',
  machineGun: 'M0 4h5V2.5h14V4h13v2.5h-5.5l3 8h-1.6L25 7.5l-3 7h-1.6l3-8H19V8h-2v5.5h-7V8H5l-5 2z',
  launcher: 'M1 5l7-1h4V2.5h17v6H19v4h-7v-3H9l-1 4H5.5L6.5 8 1 10z',
  bazooka: 'M0 2l4 1.5h19L26 2l6 3.5L26 9l-3-1.5h-3v5h-2.5v-5H13v6h-2.5v-6H4L0 9z',
  bow: 'M12 0q13 8 0 16l-1-1.2q9.5-6.8 0-13.6zM11 1h.8v14H11zM5 7.4h20V5l5 3-5 3V8.6H5z',
  dynamite:
    'M3 3h19v3H3zM3 6.7h19v3H3zM3 10.4h19v3H3zM22 7.5l5-3 .7 1.2-5.7 3.3zM28.5 0l1 2.5L32 3.5l-2.5 1-1 2.5-1-2.5-2.5-1 2.5-1z',
  molotov: 'M3 5h12l4 2.5h5v3h-5L15 13H3zM25 10.5q-1-5 3-9.5-.5 3.5 2.5 5 1.5 4.5-5.5 4.5z',
  flame:
    'M0 5h18v3h-4v5.5H7V8H5l-1 4H1.5l1-4H0zM19 6.5q5-6 12-5.5-3 2-2.5 3.5L32 6l-3.5 2q-.5 2 2.5 4-8 .5-12-5.5z',
  knife: 'M5 6.5h8V4h1.8v2H23l5 1q-3 3.5-13.2 3.3V12H13V9.5H5z',
  machete: 'M0 6h9v3H0zM9.5 5.5H26l6-2.5q-1 8-9 8L9.5 9z',
  chain:
    'M4 4h5a4 4 0 010 8H4a4 4 0 010-8zm0 2a2 2 0 000 4h5a2 2 0 000-4zM23 4h5a4 4 0 010 8h-5a4 4 0 010-8zm0 2a2 2 0 000 4h5a2 2 0 000-4zM9 7h14v2H9z',
  bat: 'M0 6h1.5v1H11l18-2.5q3 0 3 3.5t-3 3.5L11 9H1.5v1H0z',
  axe: 'M1 4.5h29V7H1zM23 1h4v6l3 7q-5 2-10 0l3-7z',
  chainsaw:
    'M0 5h3V1.5h8V4h2v1.5l1.5-1.5 1.5 1.5L17.5 4 19 5.5 20.5 4 22 5.5 23.5 4 25 5.5h4a3 3 0 010 6h-4L23.5 13 22 11.5 20.5 13 19 11.5 17.5 13 16 11.5h-3V13H3v-3H0zM5 3.2V5h4V3.2z',
  baton: 'M1 5h30v3H11v6H8.3V8H1z',
  shield: 'M16 0l7 2v6q0 5-7 8-7-3-7-8V2z',
  sight: 'M5 4h5l2 1.5h2.5V3.5h3v2H20l3-2h4v7h-4l-3-2v4h-2v-4h-4v4h-2v-4L10 10H5z',
  fist: 'M9 5h3V3h11a2 2 0 012 2v6l-3 3h-8l-2-2H9z',
}

const BY_WEAPON = new Map<string, keyof typeof SHAPES>([
  ['hand-pistol', 'pistol'],
  ['rack-of-pistols', 'pistol'],
  ['uzi', 'uzi'],
  ['rack-of-uzis', 'uzi'],
  ['shotgun', 'shotgun'],
  ['sawn-shotgun-one-hand', 'sawn'],
  ['sawn-shotgun-two-hands', 'sawn'],
  ['assault-rifle', 'assault'],
  ['sight', 'sight'],
  ['bow', 'bow'],
  ['machine-gun', 'machineGun'],
  ['grenade-launcher', 'launcher'],
  ['bazooka', 'bazooka'],
  ['dynamite', 'dynamite'],
  ['molotov', 'molotov'],
  ['flamethrower', 'flame'],
  ['machete', 'machete'],
  ['chain', 'chain'],
  ['hand-axe', 'axe'],
  ['fire-axe', 'axe'],
  ['chainsaw', 'chainsaw'],
  ['riot-club', 'baton'],
  ['riot-shield', 'shield'],
])

export type Outline = keyof typeof SHAPES

/** Any other weapon, the user's own among them, is drawn by its reach and its hands. */
export function outlineOf(weapon: Weapon | null): Outline {
  if (!weapon) return 'fist'
  const [light, heavy] =
    weapon.range === null ? (['knife', 'bat'] as const) : (['pistol', 'rifle'] as const)
  return BY_WEAPON.get(weapon.id) ?? (weapon.hands > 1 ? heavy : light)
}

export const shapeOf = (weapon: Weapon | null): string => SHAPES[outlineOf(weapon)]
