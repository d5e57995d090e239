import { EQUIPMENT_KINDS } from '../../data/stage'
import type { Range } from '../../data/weapons'
import { findId, findName, itemsOf } from '../../roster/items'
import { HORDE } from '../../roster/sheet'
import type { Use, UseOf } from '../commands'
import { whyNotCarry, whyNotGiveFirstAid } from '../rules/kit'
import { foesOf, goOf, nameOf, standing, survivorOf } from '../lookups'
import { StatName, type Placement } from '../rules/checks'
import type { InFight } from '../state'
import { whyNotHelp, whyNotReach } from '../rules/fight/companions'
import { whyNotRide, whyNotWork } from '../rules/fight/equipment'
import type { Fighter, Piece } from '../fight/state'

interface Choice {
  label: string
  use: Use
}

/**
 * One thing to do with an NFA success. Its choices differ only in the detail that their
 * labels give.
 */
export interface NfaOffer {
  id: string
  label: string
  choices: Choice[]
  /** The Big Equipment that it works, if any. */
  piece: Piece | null
  /** Whether it imposes a ±1, whose placement is then to be chosen. */
  givesModifier: boolean
}

const LABELS = {
  'hold-off': 'Hold off',
  free: 'Free',
  'first-aid': 'First Aid',
  'hand-over': 'Hand over',
  help: 'Give +1',
  search: 'Search',
  improvise: 'Something else',
}
type PlainChoice = Choice & { use: UseOf<keyof typeof LABELS> }

/** One offer for each type of use, in the order that they first come. */
function gather(choices: PlainChoice[]): NfaOffer[] {
  return [...new Set(choices.map(({ use }) => use.type))].map((type) => ({
    id: type,
    label: LABELS[type],
    choices: choices.filter(({ use }) => use.type === type),
    piece: null,
    givesModifier: type === 'help' || type === 'improvise',
  }))
}

/** What can be done for a companion who is within reach. */
function favoursFor(state: InFight, who: string, { id: to, heldBy }: Fighter): PlainChoice[] {
  const actor = survivorOf(state, who)
  const other = survivorOf(state, to)
  const { label } = other
  const choices: PlainChoice[] = []
  if (heldBy) choices.push({ label, use: { type: 'free', to } })
  if (!whyNotGiveFirstAid(actor, other)) choices.push({ label, use: { type: 'first-aid', to } })
  for (const item of itemsOf(actor).filter((one) => !whyNotCarry(other, one))) {
    const use = { type: 'hand-over', to, itemId: findId(item) } as const
    choices.push({ label: `${findName(item)} to ${label}`, use })
  }
  return choices
}

function equipmentOffer(state: InFight, who: string, piece: Piece, on: Placement): NfaOffer {
  const foes = foesOf(state.fight)
  const declared = goOf(state.fight, who).target
  const mayRide = (fighter: Fighter) =>
    !whyNotWork(piece, [fighter.range]) && !whyNotRide(state, fighter)
  const riders = piece.kind === 'vehicle' ? standing(state).filter(mayRide) : []
  const use: Use = {
    type: 'equipment',
    equipmentId: piece.id,
    target: foes.find((id) => id === declared) ?? foes[0] ?? HORDE,
    dice: [],
    on,
    riders: riders.map(({ id }) => id).filter((id) => id !== who),
  }
  return {
    id: `equipment/${piece.id}`,
    label: `Work ${piece.name}`,
    choices: [{ label: EQUIPMENT_KINDS[piece.kind].effect, use }],
    piece,
    givesModifier: piece.kind === 'funnel' || piece.kind === 'obstacle',
  }
}

/** Every use that an NFA success allows from `range`, where the Survivor is or moves to. */
export function nfaOffers(state: InFight, who: string, range: Range, on: Placement): NfaOffer[] {
  const others = standing(state).filter(({ id }) => id !== who)
  const favours = others
    .filter(({ id: to }) => !whyNotReach(state, { type: 'free', who, to }, range))
    .flatMap((companion) => favoursFor(state, who, companion))
  const pieces = state.fight.equipment.filter((piece) => !whyNotWork(piece, [range]))
  const help = others.flatMap(({ id: to }) =>
    StatName.options
      .filter((stat) => !whyNotHelp(state, to, stat))
      .map((stat): PlainChoice => ({
        label: `${nameOf(state, to)} +1 ${stat.toUpperCase()}`,
        use: { type: 'help', to, stat, on },
      })),
  )
  const ideas = [null, ...StatName.options].map((stat): PlainChoice => ({
    label: stat ? `+1 ${stat.toUpperCase()} next go` : 'Story only',
    use: { type: 'improvise', stat, on },
  }))
  return [
    ...gather([{ label: '', use: { type: 'hold-off' } }, ...favours]),
    ...pieces.map((piece) => equipmentOffer(state, who, piece, on)),
    ...gather([...help, { label: '', use: { type: 'search', found: null } }, ...ideas]),
  ]
}
