import { shallowRef } from 'vue'
import type { Labels } from '@shared/journal/log'
import { patched } from '@shared/journal/patches'
import type {
  Backup,
  Change,
  NotOpened,
  NotSaved,
  Opened,
  Replies,
  OpenJournal,
} from '@shared/protocol/ipc'
import { showToast, toast, type Toast } from '../ui/toast'
import { bridge, request } from './bridge'
import { pending } from './pending'

export interface Unsaved extends NotSaved {
  retry(): Promise<boolean>
}

let lastNotice: Toast | null = null

/**
 * Adds to an unread notice, because both journals may have one at launch and neither may be lost.
 */
function announce(notice: string): void {
  const unread = lastNotice && toast.value === lastNotice ? `${lastNotice.text} ` : ''
  lastNotice = { tone: 'warn', text: unread.includes(notice) ? unread : unread + notice }
  showToast(lastNotice)
}

/** The page's copy of one of main's journals. It changes only by the patches that main has synced. */
export function journalStore<State, Command>(which: OpenJournal) {
  const state = shallowRef<State | null>(null)
  const path = shallowRef('')
  const labels = shallowRef<Labels>({ outside: { undo: null, redo: null }, matches: {} })
  /** What last happened, for the top bar. */
  const latest = shallowRef<
    (Pick<Change, 'kind' | 'text' | 'match'> & { isNotebook?: boolean }) | null
  >(null)
  const unsaved = shallowRef<Unsaved | null>(null)
  const failure = shallowRef<NotOpened | null>(null)
  const rescued = shallowRef<Backup | null>(null)
  /** The number of the last action that `state` includes. */
  const seq = shallowRef(0)
  let generation = 0
  /**
   * The last change from main. It can arrive before the opening that it follows, and is applied
   * then.
   */
  let heard: Change | null = null

  function show(opened: Opened): void {
    generation = opened.generation
    latest.value = null
    seq.value = opened.seq
    state.value = JSON.parse(opened.state)
    path.value = opened.path
    labels.value = opened.labels
    latest.value = opened.latest ? { kind: 'do', text: opened.latest, match: null } : null
  }

  async function fetchAfresh(): Promise<void> {
    const current = await request('current', { which })
    const isOurs = current?.status === 'open' && current.generation === generation
    if (isOurs && current.seq > seq.value) show(current)
  }

  /** Applies a change, whoever made it. One that has been applied already is ignored. */
  async function follow(change: Change): Promise<void> {
    heard = change
    if (change.generation !== generation || change.seq <= seq.value) return
    const next = change.seq === seq.value + 1 && patched(state.value, change.patches)
    if (!next) return fetchAfresh()
    state.value = next
    const matches = { ...labels.value.matches, ...change.labels.matches }
    labels.value = { outside: change.labels.outside, matches }
    const isNotebook = change.patches[0]?.path[0] === 'notebook'
    latest.value = { kind: change.kind, text: change.text, match: change.match, isNotebook }
    seq.value = change.seq
  }

  function adopt(opened: Opened | NotOpened): boolean {
    failure.value = opened.status === 'failed' ? opened : null
    if (opened.status === 'failed') return false
    show(opened)
    unsaved.value = null
    rescued.value = opened.rescued
    if (opened.notice) announce(opened.notice)
    if (heard) void follow(heard)
    return true
  }

  /** Main has let go of the file. */
  function close(): void {
    state.value = null
    path.value = ''
    unsaved.value = null
    rescued.value = null
  }

  async function answerTo(send: () => Promise<Replies['dispatch']>) {
    pending.value++
    try {
      const reply = await send()
      // Electron does not promise that main's news comes before its reply.
      if (reply.ok) await follow(reply.change)
      return reply
    } finally {
      pending.value--
    }
  }

  async function act(
    send: () => Promise<Replies['dispatch']>,
    overrule?: () => Promise<boolean>,
  ): Promise<boolean> {
    const reply = await answerTo(send)
    if (reply.ok) {
      toast.value = reply.notice ? { tone: 'warn', text: reply.notice } : null
    } else if (reply.kind === 'unsaved') {
      // Later taps were made on top of the first failure, so that is the one to try again.
      unsaved.value ??= { ...reply, retry: () => act(send, overrule) }
    } else if (reply.kind !== 'stale') {
      const action = reply.kind === 'rule' && overrule && { label: 'Do it anyway', run: overrule }
      showToast({
        tone: 'warn',
        title: reply.rule,
        text: reply.message,
        isRefusal: true,
        action: action || undefined,
      })
    }
    return reply.ok
  }

  /** True once the action is on disk and on screen. A refusal or failure is shown to the user. */
  function dispatch(command: Command, overrule?: () => Promise<boolean>) {
    const seen = seq.value
    return act(() => request('dispatch', { which, generation, command, seen }), overrule)
  }

  const step = (kind: 'undo' | 'redo', match: string | null) =>
    act(() => request('step', { which, generation, kind, match }))

  // Photos bypass `request`, which sends JSON and so cannot carry bytes.
  const addPhoto = (jpeg: Uint8Array<ArrayBuffer>) =>
    bridge.request('addPhoto', { which, generation, jpeg })

  return {
    state,
    seq,
    path,
    labels,
    latest,
    unsaved,
    failure,
    rescued,
    adopt,
    close,
    follow,
    dispatch,
    step,
    addPhoto,
  }
}
