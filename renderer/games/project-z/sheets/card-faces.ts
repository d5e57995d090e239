import type { Card } from '@shared/games/project-z/data/card'
import { effectiveTraits, traitText, type Faces } from '@shared/games/project-z/data/traits'
import { largestThatFits } from '@renderer/kit/paper/fit'
import type { Crew } from './crew'

/** One 63×88 mm piece of paper. What does not fit on a card's first goes on to more. */
export interface CardFace {
  card: Card
  team: string
  part: number
  /** There is room for larger type. */
  isRoomy: boolean
  /** Only a card's first face has them. */
  portraits: Crew[number]['portrait'][]
  portraitMm: number
  paragraphs: { lead: string; text: string }[]
}

type Paragraphs = CardFace['paragraphs']

/** In millimetres, but for `inRow`. */
const PORTRAITS = { across: 57, gap: 1, inRow: 6, least: 8.5, most: 30 }
const LONGEST_WORD = 25

/** The portraits are as large as the room that the text leaves. Only photos may push text off. */
function portraitsOf(crew: Crew, spareMm: number) {
  const { across, gap, inRow, least, most } = PORTRAITS
  const rows = Math.ceil(crew.length / inRow)
  const widest = (across + gap) / Math.ceil(crew.length / rows) - gap
  const fitting = Math.min(most, widest, spareMm / rows - gap)
  const isShown = rows <= 3 && (fitting >= least || crew.some(({ portrait }) => portrait.photo))
  if (!rows || !isShown) return { portraits: [], portraitMm: 0 }
  const portraits = crew.map(({ portrait }) => portrait)
  return { portraits, portraitMm: Math.max(least, fitting - 0.1) }
}

/** The paragraphs that fit on a face, and the rest. A trait is kept in one piece, where notes run on. */
function split(
  face: CardFace,
  fits: (paragraphs: Paragraphs) => boolean,
): [Paragraphs, Paragraphs] {
  const all = face.paragraphs
  if (fits(all)) return [all, []]
  const whole = largestThatFits(all.length, (count) => fits(all.slice(0, count)))
  const kept = all.slice(0, whole)
  const [next, ...others] = all.slice(whole)
  const isFreshFace = face.part > 1 && !whole
  if (!next || (next.lead && !isFreshFace)) return [kept, all.slice(whole)]
  const words = next.text
    .split(/(?<= )/)
    .flatMap((word) => (word.length > LONGEST_WORD ? [...word] : word))
  const upTo = (count: number) => [...kept, { ...next, text: words.slice(0, count).join('') }]
  const count = largestThatFits(words.length, (tried) => fits(upTo(tried))) || Number(isFreshFace)
  const rest = words.slice(count).join('')
  return [count ? upTo(count) : kept, rest ? [{ lead: '', text: rest }, ...others] : others]
}

/** `spareOn` gives the millimetres that a face leaves unused, which is negative if it overflows. */
export function cardFaces(
  { card, team }: Pick<CardFace, 'card' | 'team'>,
  crew: Crew,
  dieFaces: Faces,
  spareOn: (face: CardFace) => number,
): CardFace[] {
  const traits = [...effectiveTraits(card.traits), ...crew.flatMap((one) => one.traits)]
  const paragraphs = [
    ...crew,
    ...[...new Map(traits.map((trait) => [trait.label, trait])).values()].map((trait) => ({
      lead: `${trait.label}: `,
      text: traitText(trait, dieFaces),
    })),
    ...card.notes
      .split('\n')
      .filter((text) => text.trim())
      .map((text) => ({ lead: '', text })),
  ]
  const plain: CardFace = {
    card,
    team,
    part: 1,
    isRoomy: false,
    portraits: [],
    portraitMm: 0,
    paragraphs,
  }
  let face = { ...plain, ...portraitsOf(crew, spareOn(plain)) }
  face.isRoomy = spareOn({ ...face, isRoomy: true }) >= 0
  const faces: CardFace[] = []
  do {
    const [kept, rest] = split(face, (tried) => spareOn({ ...face, paragraphs: tried }) >= 0)
    faces.push({ ...face, paragraphs: kept })
    face = { ...plain, part: faces.length + 1, paragraphs: rest }
  } while (face.paragraphs.length)
  return faces
}
