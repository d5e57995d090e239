import { enablePatches, produceWithPatches, type Draft } from 'immer'
import { LIMITS } from '../core/fields'
import { isEqual } from '../core/is-equal'
import { impossible, stale, type Outcome, type Refused } from '../core/outcome'
import { PHOTO_LIMITS } from '../core/photo'
import { addLine, entryAt, headerOnly, type Contents, type Past } from './contents'
import { readEntry, storeEntry, type Actor, type JournalEntry, type StoredPhoto } from './entry'
import { History, type Step, type View } from './history'
import { currentVersionsOf, type JournalKind } from './kind'
import { FORMAT, seal, unseal, type Checksum, type Header, type Sealed } from './lines'
import { patched } from './patches'
import { pastLimit } from './split'
import { versionsOf, type CurrentVersions } from './versions'

enablePatches()

const PARTICIPLES = { do: 'done', undo: 'undone', redo: 'redone' }

const cannotBe = (kind: keyof typeof PARTICIPLES, reason: string) =>
  impossible(`That cannot be ${PARTICIPLES[kind]}: ${reason}`)

/** An action that has passed its rule and schema, and counts once its line is on disk. */
export interface Pending<State> extends Sealed {
  ok: true
  entry: JournalEntry
  state: State
  /** A backup is worth making after it. */
  isMilestone: boolean
}

/** A state and the lines that made it. It touches no file: callers store a line, then `commit`. */
export class Journal<State, Command> implements Past<State> {
  readonly current: CurrentVersions

  constructor(
    readonly kind: JournalKind<State, Command>,
    readonly contents: Contents<State>,
    private readonly checksum: Checksum,
  ) {
    this.current = currentVersionsOf(kind, contents.state)
  }

  static begin<S, C>(kind: JournalKind<S, C>, state: S, at: string, checksum: Checksum) {
    const { draft, holds } = kind
    const versions = versionsOf(currentVersionsOf(kind, state))
    const header: Header = { format: FORMAT, ...versions, draft, holds, at, state }
    return new Journal(kind, headerOnly(state, seal(header, 0, checksum), versions), checksum)
  }

  get state(): State {
    return this.contents.state
  }

  get lastSeq(): number {
    return this.contents.lines.length - 1
  }

  entry(seq: number): JournalEntry {
    return entryAt(this.contents, seq)
  }

  prepare(
    input: unknown,
    at: string,
    by: Actor = 'laptop',
    tap: string | null = null,
  ): Pending<State> | Refused {
    const parsed = this.kind.parseCommand(input, this.state)
    if ('problem' in parsed) return impossible(`That cannot be saved. ${parsed.problem}`)
    const { command } = parsed
    let outcome!: Outcome
    const [, patches, inverse] = produceWithPatches(this.state, (draft: Draft<State>) => {
      // The rule gets a copy of the command, because it may store part of it and then change that
      // part.
      outcome = this.kind.apply(draft, structuredClone(command), { at, seq: this.lastSeq + 1 })
    })
    if (!outcome.ok) return outcome
    const { text, events } = outcome
    const place = this.kind.placeOf(command, by)
    const pending = this.seal(
      { at, by, tap, kind: 'do', target: null, ...place, command, text, events, patches, inverse },
      this.kind.isMilestone(command, this.state),
    )
    return this.whyNotKeep('do', pending) ?? pending
  }

  prepareStep(
    kind: Step,
    at: string,
    by: Actor = 'laptop',
    view?: View,
    tap: string | null = null,
  ): Pending<State> | Refused {
    const target = this.contents.history.target(kind, view)
    if (target === null) return impossible(`There is nothing to ${kind}.`)
    const action = this.entry(target)
    const [patches, back] =
      kind === 'undo' ? [action.inverse, action.patches] : [action.patches, action.inverse]
    const pending = this.seal({
      at,
      by,
      tap,
      kind,
      target,
      match: action.match,
      reach: action.reach,
      command: null,
      text: action.text,
      events: [],
      patches,
      inverse: [],
    })
    const refusal = this.whyNotKeep(kind, pending)
    if (refusal) return refusal
    // A step and its opposite lead back here only if every value that it replaces is still as the
    // action left it. Otherwise the step would wipe out what someone else has written since.
    const isUnchanged = isEqual(patched(this.state, [...patches, ...back]), this.state)
    return isUnchanged
      ? pending
      : cannotBe(
          kind,
          `part of what “${action.text}” wrote has been changed since, perhaps on a phone, and that change would be lost.`,
        )
  }

  /** A photo is written once, before the action that names it, and no undo takes it away. */
  preparePhoto(photo: StoredPhoto, at: string, by: Actor = 'laptop'): Pending<State> | Refused {
    const { photos } = this.contents
    if (Object.hasOwn(photos, photo.name)) return stale()
    if (Object.keys(photos).length >= PHOTO_LIMITS.inOneFile) {
      return impossible(
        `This ${this.kind.holds} has ${PHOTO_LIMITS.inOneFile} photos, which is the limit.`,
      )
    }
    return this.seal({
      at,
      by,
      tap: null,
      kind: 'photo',
      target: null,
      match: null,
      reach: 'campaign',
      command: null,
      text: 'A photo is stored',
      events: [],
      patches: [],
      inverse: [],
      photo,
    })
  }

  /** A line whose patches were made in another copy. It passes the schemas, but no rule is asked. */
  prepareCopied(line: Omit<JournalEntry, 'seq' | 'versions' | 'tap'>): Pending<State> | Refused {
    return this.seal({ ...line, tap: null })
  }

  /** A journal with the same lines, which can go on without this one. */
  copy(): Journal<State, Command> {
    const { lines, matches, photos, spans, history } = this.contents
    const contents: Contents<State> = {
      ...this.contents,
      lines: [...lines],
      matches: [...matches],
      photos: { ...photos },
      spans: [...spans],
      history: new History(structuredClone(history.plain)),
    }
    return new Journal(this.kind, contents, this.checksum)
  }

  commit(pending: Pending<State>): void {
    if (pending.entry.seq !== this.lastSeq + 1) throw new Error('A stale action was committed')
    addLine(this.contents, pending.entry, pending)
    this.contents.state = pending.state
  }

  private whyNotKeep(kind: 'do' | Step, pending: Pending<State> | Refused): Refused | null {
    const reason = pending.ok && this.kind.brokenInvariant?.(this, pending.state, pending.entry)
    return reason ? cannotBe(kind, reason) : null
  }

  private seal(
    action: Omit<JournalEntry, 'seq' | 'versions'>,
    isMilestone = false,
  ): Pending<State> | Refused {
    const { version } = this.kind
    const stored = storeEntry({ seq: this.lastSeq + 1, ...action, versions: null })
    const sealed = seal(stored, this.contents.sum, this.checksum)
    // No line is written that opening would refuse.
    const limit = pastLimit(sealed.line)
    if (limit) return impossible(`That cannot be saved: its line in the file ${limit}.`)
    if (this.lastSeq >= LIMITS.actions) return impossible('This file is full. Start a new one.')
    // The new state comes from the line as stored, so it is the one that reopening will give.
    const entry = readEntry(unseal(sealed.line), version)
    const state = entry && patched(this.state, entry.patches)
    if (!entry || !state) {
      return impossible('That cannot be saved: the change does not fit the present state.')
    }
    const paths = entry.patches.map((patch) => patch.path)
    const problem = this.kind.checkParts(state, paths)
    if (problem) return impossible(`That cannot be saved. ${problem}`)
    return { ok: true, entry, state, isMilestone, ...sealed }
  }
}
