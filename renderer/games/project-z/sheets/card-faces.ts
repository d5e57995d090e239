import type { Card } from '@shared/games/project-z/data/card'
import { effectiveTraits, traitText, type Faces } from '@shared/games/project-z/data/traits'
import type { Crew } from './paper-teams'

/** One 63×88 mm piece of paper. What does not fit on a card's first goes on to more. */
export interface CardFace {
  card: Card
  part: number
  /** There is room for larger type. */
  isRoomy: boolean
  /** Only a card's first face has them. */
  portraits: Crew[number]['portrait'][]
  portraitMm: number
  paragraphs: { lead: string; text: string }[]
}

// These follow the styles of PaperCard.vue.
const TEXT = { ems: 22.5, mm: 3.2 }
const LARGE_TEXT = { ems: 17.5, mm: 4.4 }
const TITLE = { ems: 14, mm: 5 }
const BODY_MM = { first: 57, later: 70 }
const PORTRAITS = { across: 57, gap: 1, inRow: 6, least: 8.5, most: 30 }

/** Pages are laid out before their fonts load, so widths are estimated, always on the wide side. */
function emsOf(letter: string): number {
  if (/[\s.,:;!'’il|]/.test(letter)) return 0.32
  if (/[mwMW@%&—]/.test(letter)) return 1.02
  if (/[a-z]/.test(letter)) return 0.62
  return letter <= '\u007f' ? 0.78 : letter > '\uffff' ? 1.4 : 1.05
}

/** The text cut where it would wrap. Joined up again, the lines are the text. */
function wrap(text: string, ems: number): string[] {
  const widthOf = (part: string) => [...part].reduce((sum, letter) => sum + emsOf(letter), 0)
  const words = text.split(/(?<= )/)
  const pieces = words.flatMap((word) => (widthOf(word) > ems ? [...word] : [word]))
  const lines = ['']
  for (const piece of pieces) {
    if (widthOf(lines.at(-1) + piece) > ems) lines.push(piece)
    else lines[lines.length - 1] += piece
  }
  return lines
}

/** The portraits are as large as the room that the text leaves. Only photos may push text off. */
function portraitsOf(crew: Crew, spareMm: number) {
  const { across, gap, inRow, least, most } = PORTRAITS
  const rows = Math.ceil(crew.length / inRow)
  const widest = (across + gap) / Math.ceil(crew.length / rows) - gap
  const fitting = Math.min(most, widest, spareMm / rows - gap)
  const isShown = rows <= 3 && (fitting >= least || crew.some(({ portrait }) => portrait.photo))
  if (!rows || !isShown) return { portraits: [], portraitMm: 0, takenMm: 0 }
  const portraitMm = Math.max(least, fitting - 0.1)
  const portraits = crew.map(({ portrait }) => portrait)
  return { portraits, portraitMm, takenMm: rows * (portraitMm + gap) }
}

export function cardFaces(card: Card, crew: Crew, dieFaces: Faces): CardFace[] {
  const titleMm = wrap(card.title, TITLE.ems).length * TITLE.mm
  const linesIn = (mm: number) => Math.floor((mm - titleMm) / TEXT.mm)
  const paragraphs = [
    ...crew,
    ...effectiveTraits(card.traits).map((trait) => ({
      lead: `${trait.label}: `,
      text: traitText(trait, dieFaces),
    })),
    ...card.notes
      .split('\n')
      .filter((text) => text.trim())
      .map((text) => ({ lead: '', text })),
  ]
  const spareMm = ({ ems, mm }: typeof TEXT) =>
    BODY_MM.first -
    titleMm -
    paragraphs.flatMap(({ lead, text }) => wrap(lead + text, ems)).length * mm
  const { takenMm, ...pictures } = portraitsOf(crew, spareMm(TEXT))
  const isRoomy = spareMm(LARGE_TEXT) >= takenMm
  let face: CardFace = { card, part: 1, isRoomy, ...pictures, paragraphs: [] }
  const faces = [face]
  let room = linesIn(BODY_MM.first - takenMm)
  for (const { lead, text } of paragraphs) {
    const lines = wrap(lead + text, TEXT.ems)
    let bold = lead.length
    while (lines.length) {
      // A trait is kept in one piece, where notes may run on.
      if (room < (bold ? lines.length : 1)) {
        face = { ...face, part: faces.length + 1, portraits: [], paragraphs: [] }
        faces.push(face)
        room = Math.max(4, linesIn(BODY_MM.later))
      }
      const taken = lines.splice(0, room)
      const words = taken.join('')
      face.paragraphs.push({ lead: words.slice(0, bold), text: words.slice(bold) })
      room -= taken.length
      bold = 0
    }
  }
  return faces
}
