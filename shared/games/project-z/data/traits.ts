import { z } from 'zod'

export type Moment = 'initiative' | 'movement' | 'shooting' | 'melee' | 'upkeep'

interface TraitFacts {
  /** `[face]` stands for a die face that the source lost, and `[x]` for the trait's number. */
  text: string
  /** The phases in which the tracker reminds the players of this trait. */
  when: Moment[]
}

const trait = (text: string, ...when: Moment[]): TraitFacts => ({ text, when })

/** Every printed trait, in our own words. */
// prettier-ignore
export const TRAITS = {
  'All Hope Lost!': trait('Once a game, trade the team’s whole hand of Combat cards for as much Grit.', 'initiative', 'upkeep'),
  'All Terrain': trait('Obstacles do not slow it.', 'movement'),
  Beast: trait('Neither plays nor is affected by cards, carries no Loot, and ignores obstacles.', 'movement', 'melee'),
  Blast: trait('One roll strikes the target and everyone within 1″. Each resists separately.', 'shooting'),
  'Blood Thirst': trait('Engages whenever it can.', 'movement'),
  Bodyguard: trait('May take hits meant for a friend within 1″.', 'shooting', 'melee'),
  Braindead: trait('Slain outright if [face] goes uncancelled.', 'shooting', 'melee'),
  Burst: trait('Results may be shared among valid targets within 1″ of the first. Each resists separately.', 'shooting'),
  'Clips & Bullets': trait('Also sheds Reload counters on a second face: [face].', 'upkeep'),
  'Combat Expert': trait('In melee, any Combat card in hand may serve as [face].', 'melee'),
  Coward: trait('May back off 4″ when an enemy spends Grit.', 'shooting', 'melee'),
  Entangle: trait('The opponent rolls one melee die fewer.', 'melee'),
  'Fire Selector': trait('Choose a firing mode for each shot.', 'shooting'),
  Hindering: trait('No shooting in a turn in which it moved.', 'movement', 'shooting'),
  'Hold Back': trait('Within engaging distance, may move 2″ any way, not only at the target.', 'movement'),
  Hunter: trait('Engages from its full Move, not 2″.', 'movement'),
  'Immune to Pain': trait('Shocked results do nothing.', 'shooting', 'melee'),
  Marksman: trait('If it has not moved, may re-roll shooting dice.', 'shooting'),
  Maverick: trait('May spend Grit on extra moves in the team’s Action phase.', 'movement', 'shooting', 'melee'),
  Melee: trait('Makes [x] melee attacks, on one or more targets, Shocked ones included.', 'melee'),
  'My Stuff': trait('Carries [x] more Survival cards, for its own use.', 'initiative'),
  Parry: trait('Re-rolls [face] in melee.', 'melee'),
  Piercing: trait('Counts [face] as two hits.', 'shooting', 'melee'),
  Rage: trait('May re-roll [face] when attacking in melee.', 'melee'),
  Ram: trait('The bonus for engaging is +2, not +1.', 'melee'),
  Relentless: trait('Ignores Hindering on weapons.', 'movement', 'shooting'),
  Reload: trait('Each use adds one extra Reload counter.', 'shooting', 'melee'),
  Run: trait('May move 4″ in the Shooting sub-phase in place of a shot.', 'shooting'),
  Scope: trait('If stationary, no shot is Inaccurate.', 'shooting'),
  'Short Range': trait('The range cannot be doubled.', 'shooting'),
  'Single Shot': trait('One use a game.', 'shooting'),
  Sneaky: trait('In cover, may re-roll [face] when resisting shots.', 'shooting'),
  Tough: trait('Shooting cannot Shock it.', 'shooting'),
  Unique: trait('A team has at most one card of this title.'),
  Unstoppable: trait('Has Ram and All Terrain. Whatever is in its way is pushed to within 1″ of its sides.', 'movement'),
  Wheeled: trait('Obstacles are walls to it.', 'movement'),
  Wounds: trait('Shocked and Slain results become Wound tokens, until it has [x].', 'shooting', 'melee'),
}

export type TraitName = keyof typeof TRAITS
export const TRAIT_NAMES = Object.keys(TRAITS) as TraitName[]

/** The traits that name a die face. Saves are keyed by these, so none may be renamed or dropped. */
export const FaceTrait = z.enum([
  'Braindead',
  'Clips & Bullets',
  'Combat Expert',
  'Parry',
  'Piercing',
  'Rage',
  'Sneaky',
] satisfies TraitName[])

const NUMBERED_TRAITS: TraitName[] = ['Melee', 'My Stuff', 'Wounds']
export const takesNumber = (name: TraitName): boolean => NUMBERED_TRAITS.includes(name)

export const Face = z.enum(['hit', 'defence', 'surge'])
export type Face = z.infer<typeof Face>

/** The faces that the players have named from their own book, by trait. */
export const Faces = z.partialRecord(FaceTrait, Face)
export type Faces = z.infer<typeof Faces>

export interface Trait {
  /** As shown: "Wounds (2)". */
  label: string
  /** Null for a trait of the user's own, which is only a reminder. */
  name: TraitName | null
  x: number
}

export const traitKey = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\band\b/g, '&')
    .replace(/[\s!._-]/g, '')

// Players also write Entangle as "Entangling".
const BY_KEY = new Map(TRAIT_NAMES.map((name) => [traitKey(name), name])).set(
  'entangling',
  'Entangle',
)

/** Takes a trait as people write it: "wounds 2", "Wounds(2)", "all-terrain". */
export function readTrait(text: string): Trait {
  const label = text.trim()
  const [, word = '', digits] = /^(\D*?)[(:[x×]*(?:(\d{1,2})[)\]]?)?$/.exec(traitKey(label)) ?? []
  const name = BY_KEY.get(word)
  if (!name || takesNumber(name) !== !!digits) return { label, name: null, x: 0 }
  return { label: digits ? `${name} (${Number(digits)})` : name, name, x: Number(digits ?? 0) }
}

/** The traits that apply: implied traits are added, repeats do not stack, opposites cancel. */
export function effectiveTraits(texts: readonly string[]): Trait[] {
  const written = texts.map(readTrait)
  if (has(written, 'Unstoppable')) written.push(readTrait('Ram'), readTrait('All Terrain'))
  const best = new Map<string, Trait>()
  for (const one of written) {
    const key = one.name ?? one.label
    if (one.x >= (best.get(key)?.x ?? 0)) best.set(key, one)
  }
  if (best.has('All Terrain') && best.delete('Wheeled')) best.delete('All Terrain')
  return [...best.values()]
}

export const has = (traits: readonly Trait[], name: TraitName): boolean =>
  traits.some((one) => one.name === name)

export const levelOf = (traits: readonly Trait[], name: TraitName): number =>
  traits.find((one) => one.name === name)?.x ?? 0

/** Whether a trait names a die face that the players have not yet copied from their book. */
export function lacksFace({ name }: Pick<Trait, 'name'>, faces: Faces): boolean {
  const trait = FaceTrait.safeParse(name).data
  return !!trait && !faces[trait]
}

export function traitText({ name, x }: Pick<Trait, 'name' | 'x'>, faces: Faces = {}): string {
  if (!name) return 'Not in the guide: see its card.'
  const named: Partial<Record<TraitName, Face>> = faces
  const face = named[name]
  return TRAITS[name].text
    .replace('[face]', face ? `a ${face}` : 'the face that your book shows')
    .replace('[x]', x ? String(x) : 'x')
}
