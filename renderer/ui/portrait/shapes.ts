// The shapes of a drawn portrait, on a sheet 120 wide and 130 high.

/** A path and its classes in DrawnPortrait. A `mirrored` one is drawn on both sides of the face. */
export type Shape = [paint: string, path: string]

interface HeadShapes {
  /** The jaw that always goes with it, if one does. */
  jaw?: 'narrow' | 'square'
  behindCoat?: Shape[]
  behindNeck?: Shape[]
  top: Shape[]
}

const SIDEBURNS: Shape = ['hair mirrored', 'M38 38H43L41.5 54 38 50Z']

// prettier-ignore
const heads = {
  crop: { top: [['hair edged', 'M38 52L36 36 39 24 45 19 44 15 53 16 57 11 62 15 72 13 73 18C84 22 85 36 82 52L78 40 75 33 66 35 60 32 53 36 45 33 42 41Z']] },
  bald: { jaw: 'square', top: [['hair mirrored', 'M38 52V36L42 40V52Z']] },
  long: {
    jaw: 'narrow',
    behindCoat: [['hair edged', 'M60 14C36 14 32 34 32 54 32 72 26 84 24 100L60 104 96 100C94 84 88 72 88 54 88 34 84 14 60 14Z']],
    top: [['hair edged', 'M37 58C33 30 44 17 60 17S87 30 83 58C78 46 72 40 66 30 58 40 44 40 37 58Z']],
  },
  bob: {
    jaw: 'narrow',
    behindCoat: [['hair edged', 'M60 14C36 14 31 34 31 52L30 78 46 82H74L90 78 89 52C89 34 84 14 60 14Z']],
    top: [['hair edged', 'M36 60C32 28 44 16 60 16S88 28 84 60L78 41 68 40 66 34 63 40H42Z']],
  },
  curls: {
    behindCoat: [['hair', 'M28.9 52.4a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M25.2 44.5a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M24.7 35.9a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M27.5 27.7a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M33.3 21a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M41.3 16.6a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M50.4 15a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M59.6 16.5a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M67.6 20.9a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M73.4 27.6a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M76.3 35.8a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M75.8 44.4a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M72.2 52.3a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0 -19 0M34 38a26 26 0 1 0 52 0a26 26 0 1 0 -52 0']],
    top: [['hair', 'M38 48C34 22 48 16 60 16S86 22 82 48Q78 36 72 34 66 36 60 32 54 36 48 34 42 36 38 48Z']],
  },
  bun: {
    jaw: 'narrow',
    behindCoat: [['hair edged', 'M52 14a10 10 0 1 0 20 0a10 10 0 1 0-20 0']],
    top: [['hair edged', 'M38 52C33 28 44 17 60 17S87 28 82 52C79 40 70 36 60 29 50 36 41 40 38 52Z']],
  },
  hood: {
    behindNeck: [
      ['coat edged', 'M60 9C38 11 29 34 28 58 27 76 32 88 44 98H76C88 88 93 76 92 58 91 34 82 11 60 9Z'],
      ['ink', 'M60 19C42 20 34 38 34 58 35 76 46 90 60 98 74 90 85 76 86 58 86 38 78 20 60 19Z'],
    ],
    top: [['hair edged', 'M38 48C36 26 48 18 60 18S84 26 82 48L74 35 66 40 62 34 52 41 49 35Z']],
  },
  band: {
    behindCoat: [['hair edged', 'M78 36C96 42 90 68 96 88 82 84 78 70 76 56Z']],
    top: [
      ['hair edged', 'M38 50C34 26 46 16 60 16S86 26 82 50L78 36H42Z'],
      ['hat edged', 'M37 33Q60 22 83 33V41Q60 31 37 41ZM82 36l13-5-3 8 7 6-12-1z'],
    ],
  },
  cap: { top: [SIDEBURNS, ['hat edged', 'M37 38C35 10 85 10 83 38Z'], ['ink', 'M33 43Q38 32 60 32T87 43Q60 36 33 43Z'], ['white edged', 'M55 21h10v7H55z']] },
  peaked: { top: [SIDEBURNS, ['hat edged', 'M38 32L30 20Q60 4 90 20L82 32Z'], ['ink', 'M38 30H82L84 41Q60 46 36 41Z'], ['white edged', 'M56 22a4 4 0 1 0 8 0a4 4 0 1 0-8 0']] },
  helmet: { top: [SIDEBURNS, ['hat edged', 'M36 36C35 7 85 7 84 36L89 39V41H31V39Z'], ['line', 'M55 15V31M65 15V31M37 36H83']] },
  beanie: { top: [SIDEBURNS, ['hat edged', 'M38 32C37 5 83 5 82 32Z'], ['hat edged', 'M36 30Q60 24 84 30V42Q60 36 36 42Z'], ['line thin', 'M40 31.3v7M45 30.5v7M50 29.9v7M55 29.6v7M60 29.5v7M65 29.6v7M70 29.9v7M75 30.5v7M80 31.3v7']] },
} satisfies Record<string, HeadShapes>

export type Head = keyof typeof heads
export const HEADS: Record<Head, HeadShapes> = heads

// prettier-ignore
export const PARTS = {
  backdrop: [
    ['backdrop', 'M-20-20H140V140H-20Z'],
    ['scenery', 'M81 62a17 17 0 1 0 34 0a17 17 0 1 0-34 0'],
    ['skyline', 'M-20 140V76H4V64h5l3 6h8v14h8v56ZM92 140V82l9-7 9 7v-16h8v12h22v62Z'],
  ],
  coat: [
    ['coat edged', 'M2 132C4 110 12 101 28 96L47 87H73L92 96C108 101 116 110 118 132Z'],
    ['fold', 'M73 87L92 96C108 101 116 110 118 132H86L90 112Z'],
  ],
  neck: [
    ['shirt edged', 'M46 90H74L70 132H50Z'],
    ['skin edged', 'M49 70V91Q60 105 71 91V70Z'],
    ['shade', 'M49 70V78Q58 92 69 93L71 91V70Z'],
  ],
  collar: [
    ['coat edged mirrored', 'M48 83L35 92 33 106 41 104 39 111 53 130 50 100Z'],
    ['line mirrored', 'M18 112l3 20'],
    ['shade edged mirrored', 'M40 49C34 46 34 58 41 63Z'],
  ],
  strap: [['ink', 'M22 98L31 95 38 132H28Z'], ['white', 'M27 114h9l1 6h-9z']],
  narrow: [
    ['skin edged', 'M39 44C39 26 48 20 60 20S81 26 81 44L80 59C79 70 68 81 60 81 52 81 41 70 40 59Z'],
    ['shade', 'M68 22C77 25 80.4 32 80.4 44L79.4 59C78 70 68 80 60 80.4C68 76 71 70 71 64L75 56 64 55 62 47 73 42Z'],
    ['ink mirrored', 'M43 46.5Q48 42.5 56.5 46.5V48Q49 45 43 46.5Z'],
  ],
  square: [
    ['skin edged', 'M39 44C39 26 48 20 60 20S81 26 81 44L80 59C80 70 73 78 66 82H54C47 78 40 70 40 59Z'],
    ['shade', 'M68 22C77 25 80.4 32 80.4 44L79.4 59C79 70 72 78 65.6 81.4H61C68 76 71 70 71 64L75 56 64 55 62 47 73 42Z'],
    ['ink mirrored', 'M42.5 46.5L47 43.5 57 46.2V49L47.5 46.6Z'],
  ],
  features: [
    ['shade', 'M44 49H57L56 54 47 55ZM61 49L65.5 62 60.5 65 55.5 63 61 61.5ZM56 74h8q-4 3.4-8 0z'],
    ['white mirrored', 'M45 52Q50 48.5 55.5 52 50 54.5 45 52Z'],
    ['line mirrored', 'M44.5 52Q50 48.3 55.5 51.8'],
    ['ink mirrored', 'M48.5 51.6a2 2 0 1 0 4 0a2 2 0 1 0-4 0'],
    ['line', 'M56 63.2q4 2.4 8.5-.4'],
  ],
  smile: [['line', 'M53 69.5q7 3.4 14.5-1']],
  frown: [['line', 'M53.5 71.3q6.5-1.8 13 0']],
  full: [['hair', 'M39.5 56L44 64 51 67Q60 62 69 67L76 64 80.5 56C82 76 72 89 60 89S38 76 39.5 56ZM53 70Q60 77 67 70 60 68.5 53 70Z']],
  moustache: [['hair', 'M51 71C50 63 70 63 69 71L66 68.5H54Z']],
  glasses: [['line thick mirrored', 'M43 48H57V54Q56 58 50 58T43 53ZM57 50h3M43 49l-4-1']],
  plaster: [['white edged thin', 'M40.6 61.5l10.9-5 1.9 4-10.9 5z']],
  patch: [['line thick', 'M39 41L81 55'], ['ink', 'M63 48H77Q77 58 70 58T63 48Z']],
  mask: [['hat edged', 'M39 57L60 58 81 57 79 72 60 96 41 72Z'], ['line thin', 'M46 66q14 6 28 0M50 75q10 5 20 0']],
} satisfies Record<string, Shape[]>
