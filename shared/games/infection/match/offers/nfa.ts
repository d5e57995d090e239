import { isAllowed } from '../../../../core/offer'
import { StatName } from '../../data/rolls'
import { EQUIPMENT_KINDS } from '../../data/stage'
import { FIXED_WEAPON_RATING } from '../../data/weapons'
import { findId, findName, itemsOf } from '../../roster/items'
import { HORDE } from '../../roster/sheet'
import type { UseOf } from '../commands'
import { fighterOf, foesOf, nameOf, standing, survivorOf } from '../lookups'
import { whyNotHelp, whyNotReach } from '../rules/fight/companions'
import { whyNotRide, whyNotWork } from '../rules/fight/equipment'
import { whyNotCarry, whyNotGiveFirstAid } from '../rules/kit'
import type { Piece } from '../state'
import { withArticle } from '../words/phrases'
import { attackOffer, goOffer, type AttackOffer, type GoAt, type GoOffer } from './attack'

/** One thing to do with an NFA success. Its offers differ only in the detail that their labels give. */
export interface NfaUse {
  id: string
  label: string
  /** What it does, for a player who does not know the rules. */
  about: string
  offers: GoOffer[]
  /** A fixed weapon has one for each target. */
  attacks: AttackOffer[]
  /** The companions who get into a vehicle too, unless the step leaves them out. */
  riders: { id: string; name: string }[]
}

// prettier-ignore
const USES = {
  'hold-off': ['Hold off', 'Ignore the next hit on you in this Fight. A second hold-off adds nothing.'],
  free: ['Free', 'A companion at your range is held no longer.'],
  'first-aid': ['First Aid', 'Spend your kit to untick all but Bruised on a companion.'],
  'hand-over': ['Hand over', 'Give something to a companion at your range.'],
  help: ['Give +1', 'A companion has +1 on their next go.'],
  search: ['Search', 'Look for supplies or a weapon. The Infected say what you find.'],
  improvise: ['Something else', 'Say what you try. It may earn you +1 on your next go.'],
} as const
const BRIEF_HOLD_OFF = 'Ignore the next hit on you, if it comes before your next go.'

const SECOND_HOLD_OFF = 'You are holding off already, so this adds nothing.'

/** A hold-off that lasts the Fight is not worth repeating, as one that lapses is. */
function isHoldOffWasted({ state, go }: GoAt): boolean {
  const { holdOff } = fighterOf(state.fight, go.id)
  return !!holdOff?.isLasting && !holdOff.spent
}

function holdOffText(at: GoAt): readonly [label: string, about: string] {
  if (isHoldOffWasted(at)) return ['Hold off again', SECOND_HOLD_OFF]
  return at.rulings['hold-off'] === 'next-go' ? ['Hold off', BRIEF_HOLD_OFF] : USES['hold-off']
}

/** Groups the allowed offers by their type of use, in the order that the types first come. */
function grouped(at: GoAt, all: GoOffer[]): NfaUse[] {
  const allowed = all.filter(isAllowed)
  return [...new Set(allowed.map(({ command }) => command.use.type))].map((id) => {
    const [label, about] = id === 'hold-off' ? holdOffText(at) : USES[id as keyof typeof USES]
    const offers = allowed.filter(({ command }) => command.use.type === id)
    return { id, label, about, offers, attacks: [], riders: [] }
  })
}

/** Freeing, treating or handing something to a companion at the same range. */
function companionOffers(at: GoAt, to: string, isHeld: boolean): GoOffer[] {
  const { state, go, range } = at
  if (whyNotReach(state, { type: 'free', who: go.id, to }, range)) return []
  const actor = survivorOf(state, go.id)
  const other = survivorOf(state, to)
  const gifts = itemsOf(actor).map((item) => {
    const use = { type: 'hand-over', to, itemId: findId(item) } as const
    return goOffer(at, `${findName(item)} to ${other.label}`, use, whyNotCarry(other, item))
  })
  return [
    ...(isHeld ? [goOffer(at, other.label, { type: 'free', to })] : []),
    goOffer(at, other.label, { type: 'first-aid', to }, whyNotGiveFirstAid(actor, other)),
    ...gifts,
  ]
}

function equipmentUse(at: GoAt, piece: Piece): NfaUse {
  const { state, go, rulings } = at
  const { id, name, kind, range } = piece
  const riders = (kind === 'vehicle' ? standing(state) : [])
    .filter((one) => one.id !== go.id && !whyNotWork(piece, [one.range]) && !whyNotRide(state, one))
    .map((one) => ({ id: one.id, name: nameOf(state, one.id) }))
  const declaredFirst = foesOf(state.fight).sort(
    (a, b) => Number(b === go.target) - Number(a === go.target),
  )
  const use: UseOf<'equipment'> = {
    type: 'equipment',
    equipmentId: id,
    target: declaredFirst[0] ?? HORDE,
    dice: [],
    on: rulings.modifier,
    riders: riders.map((one) => one.id),
  }
  const objection = whyNotWork(piece, [at.range])
  const weapon = { id, name, rating: FIXED_WEAPON_RATING, range }
  return {
    id: `equipment/${id}`,
    label: `${kind === 'vehicle' ? 'Get into' : 'Use'} ${withArticle(name)}`,
    about: '',
    offers: [goOffer(at, EQUIPMENT_KINDS[kind].effect, use, objection)],
    attacks: (kind === 'weapon' ? declaredFirst : []).map((target) =>
      attackOffer(at, { ...use, target }, weapon, objection),
    ),
    riders,
  }
}

/** The advised use comes first, and a hold-off that would add nothing comes last. */
export function bestFirst(at: GoAt, uses: NfaUse[], advised: string): NfaUse[] {
  const rank = ({ id }: NfaUse) =>
    id === 'hold-off' && isHoldOffWasted(at) ? 1 : -Number(id === advised)
  return uses.toSorted((a, b) => rank(a) - rank(b))
}

/** Every use that an NFA success allows, after any move. */
export function nfaOffers(at: GoAt): NfaUse[] {
  const { state, go } = at
  const on = at.rulings.modifier
  const others = standing(state).filter(({ id }) => id !== go.id)
  const forCompanions = others.flatMap(({ id, heldBy }) => companionOffers(at, id, !!heldBy))
  const help = others.flatMap(({ id: to }) =>
    StatName.options.map((stat) => {
      const label = `${nameOf(state, to)} +1 ${stat.toUpperCase()}`
      return goOffer(at, label, { type: 'help', to, stat, on }, whyNotHelp(state, to, stat))
    }),
  )
  const ideas = [null, ...StatName.options].map((stat) => {
    const label = stat ? `+1 ${stat.toUpperCase()} next go` : 'Story only'
    return goOffer(at, label, { type: 'improvise', stat, on })
  })
  const search: UseOf<'search'> = {
    type: 'search',
    found: null,
    ...(at.asks && { isAsking: true }),
  }
  const equipment = state.fight.equipment.map((piece) => equipmentUse(at, piece))
  return [
    ...grouped(at, [goOffer(at, holdOffText(at)[0], { type: 'hold-off' }), ...forCompanions]),
    ...equipment.filter(({ offers }) => offers.every(isAllowed)),
    ...grouped(at, [...help, goOffer(at, 'Search', search), ...ideas]),
  ]
}
