import type { MenuAction } from '@shared/protocol/ipc'
import { openChosen } from '../client/opening'
import { router } from '../client/router'
import { useCampaignStore, useShellStore } from '../client/stores'
import { useUndo } from '../client/undo'
import { isTyping } from '../ui/input/is-typing'
import { letterOf } from '../ui/input/key-meanings'
import { pressKey } from '../ui/input/keys'

function step(kind: 'undo' | 'redo'): void {
  // Inside a field it is the typing that is undone.
  if (isTyping(document.activeElement)) return void document.execCommand(kind)
  // In a wizard, Ctrl+Z would be meant for the last choice there, so it must not undo a saved
  // action.
  if (!router.currentRoute.value.meta.isWizard) void useUndo().take(kind)
}

/** What the menu, its shortcuts and the command search can all ask for. */
export function perform(action: MenuAction): void {
  const shell = useShellStore()
  switch (action) {
    case 'undo':
    case 'redo':
      return step(action)
    case 'open':
      return void openChosen()
    case 'home':
    case 'collection':
      return void router.push(action === 'home' ? '/' : '/collection')
    case 'print':
      if (useCampaignStore().state) shell.overlay = { name: 'print' }
      return
    default:
      shell.overlay = { name: action }
  }
}

const CHORDS: Record<string, MenuAction> = {
  z: 'undo',
  y: 'redo',
  k: 'search',
  p: 'print',
  n: 'new',
  o: 'open',
}

export function handleKey(event: KeyboardEvent): void {
  if (event.key === 'F1' && !event.repeat) return perform('help')
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return pressKey(event)
  const action = CHORDS[letterOf(event) ?? '']
  if (!action) return
  event.preventDefault()
  const isTextStep = isTyping(event.target) && (action === 'undo' || action === 'redo')
  if (event.repeat && !isTextStep) return
  perform(action === 'undo' && event.shiftKey ? 'redo' : action)
}
