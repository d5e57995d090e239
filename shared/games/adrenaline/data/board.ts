import { z } from 'zod'
import { count } from '../../../core/fields'
import { MAX_SEATS } from '../info'

export const KILLSHOT_SPACE = 11
export const MAX_MARKS = 3
/** The damage that opens each adrenaline action. */
export const GRAB_THRESHOLD = 3
export const SHOT_THRESHOLD = 6
/** What a board or the killshot track pays, from the most tokens down. */
export const POINT_VALUES = [8, 6, 4, 2, 1, 1]
export const FLIPPED_VALUES = [2, 1, 1, 1, 1]

/** A place in turn order; the starting player has seat 0. A token is its owner's seat. */
export const Seat = count(MAX_SEATS - 1)
export const Damage = z.array(Seat).max(KILLSHOT_SPACE + 1)
const bySeat = (most: number) => z.array(count(most)).max(MAX_SEATS)

export const BoardFields = z.lazy(() =>
  z.strictObject({
    damage: Damage,
    marks: bySeat(MAX_MARKS),
    /** Ability tokens lying on this board, by their owner's seat. */
    tokens: bySeat(9),
    /** The rush tile's space. */
    killshotAt: z.int().min(1).max(KILLSHOT_SPACE),
    deaths: count(99),
    flipped: z.boolean(),
    /** Points given or taken by hand. */
    adjustment: z.int().min(-999).max(999),
  }),
)

export const Board = BoardFields.refine(
  (board) => board.damage.length <= board.killshotAt + 1,
  'a board ends at its overkill space',
)
export type Board = z.infer<typeof Board>

export const emptyBoard = (seats: number): Board => ({
  damage: [],
  marks: Array(seats).fill(0),
  tokens: Array(seats).fill(0),
  killshotAt: KILLSHOT_SPACE,
  deaths: 0,
  flipped: false,
  adjustment: 0,
})

type Wounds = Pick<Board, 'damage' | 'killshotAt'>
export const isKilled = (board: Wounds): boolean => board.damage.length >= board.killshotAt
export const isOverkilled = (board: Wounds): boolean => board.damage.length > board.killshotAt

/** The board ends at its overkill space. */
export const capacityOf = (board: Pick<Board, 'killshotAt'>): number => board.killshotAt + 1
