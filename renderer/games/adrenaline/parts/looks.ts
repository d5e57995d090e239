import type { CharacterId } from '@shared/games/adrenaline/data/characters'

/** Each character's colour, and a symbol of our own so that colour is never the only signal. */
export const LOOKS: Record<CharacterId, { colour: string; symbol: string }> = {
  destructor: { colour: 'var(--destructor)', symbol: 'M-5-5h10v10h-10z' },
  banshee: { colour: 'var(--banshee)', symbol: 'M0-7 7 5H-7z' },
  dozer: { colour: 'var(--dozer)', symbol: 'M-7-5.5h14v4h-14zM-7 1.5h14v4h-14z' },
  violet: { colour: 'var(--violet)', symbol: 'M0-8 6 0 0 8-6 0z' },
  sprog: { colour: 'var(--sprog)', symbol: 'M-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z' },
  echo: {
    colour: 'var(--echo)',
    symbol: 'M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0M-3.5 0a3.5 3.5 0 1 1 7 0a3.5 3.5 0 1 1-7 0',
  },
}

/** A side of a typed-in result may have no character. */
export const colourOf = (character: CharacterId | undefined): string =>
  character ? LOOKS[character].colour : 'var(--ink-soft)'

/** The key that picks each seat's board. */
export const SEAT_KEYS = ['A', 'S', 'D', 'F', 'G', 'H']
