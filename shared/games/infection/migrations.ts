import type { GameMigration } from '../../core/game-migration'
import { mapValues } from '../../core/map-values'

/** The version of this game's roster, match state and collection items. See docs/save-format.md. */
export const VERSION = 3

interface OldJourney {
  survivors: { id: string; death: unknown }[]
  fights: unknown[]
}

const widened = (sheet: object) => ({
  ...sheet,
  concept: '',
  notes: '',
  items: [],
  grown: { fa: 0, nfa: 0 },
})

/** Version 1 knew no evenings, so all that it recorded is the first one's. */
const firstEvening = ({ fights, survivors }: OldJourney) => [
  ...fights.map((_, index) => ({ type: 'fight', index, foes: [] })),
  ...survivors.filter(({ death }) => death).map(({ id }) => ({ type: 'death', who: id })),
]

/** Version 1 quoted a secret in the line that told it, which an undo left in the log. */
function withoutSecret(text: string, command: unknown): string {
  const isTelling = Object(Object(command).command).telling
  return isTelling ? text.replace(/: “.*”/s, '') : text
}

type OldSheet = Record<'goals' | 'secrets', { id: string }[]>

const numberedById = (lines: { id: string }[]) =>
  Object.fromEntries(lines.map((line, index) => [line.id, { ...line, number: index + 1 }]))

export const MIGRATIONS: Record<number, GameMigration> = {
  1: {
    roster: ({ survivors }: { survivors: Record<string, object> }) => ({
      survivors: mapValues(survivors, widened),
    }),
    state: (journey: OldJourney) => ({
      ...journey,
      survivors: journey.survivors.map((one) => ({
        ...widened(one),
        absent: false,
        brought: null,
      })),
      evenings: [firstEvening(journey)],
      isAdjourned: false,
      jots: [],
      telling: null,
      stranded: [],
      growth: [],
    }),
    logText: withoutSecret,
  },
  2: {
    roster: ({ survivors }: { survivors: Record<string, OldSheet> }) => ({
      survivors: mapValues(survivors, (sheet) => ({
        ...sheet,
        goals: numberedById(sheet.goals),
        secrets: numberedById(sheet.secrets),
      })),
    }),
  },
}
