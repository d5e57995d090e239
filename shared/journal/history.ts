import { isPlayer, type Actor, type JournalEntry } from './entry'

export type Step = 'undo' | 'redo'

/**
 * Where Undo is pressed. In a match it acts on that match's actions alone. `outside` is every action
 * but play, and `anywhere` is every action. Neither reaches what a player wrote on their own `sheet`.
 */
export type View = { match: string } | { sheet: Actor } | 'outside' | 'anywhere'

/** An action is known by the number of its `do` line. */
interface Stack {
  undo: number[]
  redo: { seq: number; undoneBy: number }[]
}

/** The action that a step would take, and the line that did or undid it. */
function topOf(stack: Stack | undefined, step: Step) {
  const undone = stack?.redo.at(-1)
  if (step === 'redo') return undone && { seq: undone.seq, when: undone.undoneBy }
  const seq = stack?.undo.at(-1)
  return seq === undefined ? undefined : { seq, when: seq }
}

/** A history as plain data. */
export interface Stacks {
  inForce: number[]
  /** The `do` lines that are not play. */
  outside: number[]
  /**
   * The undo and redo stacks: each match's by its id, each player's by actor, and the campaign's.
   */
  stacks: [string, Stack][]
  lastDone: { outside: number; anywhere: number }
}

const CAMPAIGN = ''

/** Which `do` lines are in force, and what can be undone and redone. */
export class History {
  private readonly standing: Set<number>
  private readonly outside: Set<number>
  private readonly stacks: Map<string, Stack>
  private readonly lastDone: Stacks['lastDone']

  constructor(from?: Stacks) {
    this.standing = new Set(from?.inForce)
    this.outside = new Set(from?.outside)
    this.stacks = new Map(from?.stacks)
    this.lastDone = from?.lastDone ?? { outside: 0, anywhere: 0 }
  }

  get plain(): Stacks {
    return {
      inForce: [...this.standing],
      outside: [...this.outside],
      stacks: [...this.stacks],
      lastDone: this.lastDone,
    }
  }

  get inForce(): number[] {
    return [...this.standing].sort((a, b) => a - b)
  }

  /** The matches that have had an action since the last upgrade. */
  get matches(): string[] {
    return [...this.stacks.keys()].filter((key) => key !== CAMPAIGN && !isPlayer(key))
  }

  isInForce(seq: number): boolean {
    return this.standing.has(seq)
  }

  /** The `do` line that a step would act on. */
  target(step: Step, view: View = 'anywhere'): number | null {
    if (typeof view === 'object') {
      return topOf(this.stacks.get('match' in view ? view.match : view.sheet), step)?.seq ?? null
    }
    let target: number | null = null
    // A new action in this view clears its redo, so only what was undone after it can be redone.
    let latest = step === 'redo' ? this.lastDone[view] : 0
    for (const [key, stack] of this.stacks) {
      const top = topOf(stack, step)
      if (!top || isPlayer(key) || top.when < latest) continue
      if (view === 'outside' && !this.outside.has(top.seq)) continue
      latest = top.when
      target = top.seq
    }
    return target
  }

  /** Records a line. False if it undoes or redoes an action that was not on top of its stack. */
  record({ kind, seq, target, match, reach, by }: JournalEntry): boolean {
    if (kind === 'photo') return true
    if (kind === 'snapshot') {
      // Actions before an upgrade stay in force for good.
      this.stacks.clear()
      return true
    }
    const shared = reach === 'campaign' ? CAMPAIGN : (match ?? CAMPAIGN)
    const stack = this.stackOf(reach === 'sheet' ? by : shared)
    if (kind === 'do') {
      this.standing.add(seq)
      if (reach !== 'play') this.outside.add(seq)
      stack.undo.push(seq)
      stack.redo.length = 0
      if (reach === 'sheet') return true
      // A match that is started afresh under its old id has nothing to redo.
      if (match !== null) this.stacks.get(match)?.redo.splice(0)
      this.lastDone.anywhere = seq
      if (reach !== 'play') this.lastDone.outside = seq
      return true
    }
    const top = kind === 'undo' || kind === 'redo' ? topOf(stack, kind) : undefined
    if (!top || top.seq !== target) return false
    stack[kind].pop()
    if (kind === 'undo') {
      this.standing.delete(top.seq)
      stack.redo.push({ seq: top.seq, undoneBy: seq })
    } else {
      this.standing.add(top.seq)
      stack.undo.push(top.seq)
    }
    return true
  }

  private stackOf(key: string): Stack {
    const stack = this.stacks.get(key) ?? { undo: [], redo: [] }
    this.stacks.set(key, stack)
    return stack
  }
}
