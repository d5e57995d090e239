import { nameOf, remember } from '../match/lookups'
import type { Journey } from '../match/state'
import { eventOf } from './events/deck'
import type { Kind } from './events/event'
import type { Scene } from './state'

const NEWS: Partial<Record<Kind, string>> = {
  quiet: 'A quiet stretch, and a question for {who}',
  find: '{who} spots something',
  hazard: '{who} meets a hazard',
  stranger: '{who} meets a stranger',
  choice: 'The group has a choice to make',
}

/** The log's line for an event that has just been drawn. The title is on the card beside it. */
export function sceneNews(state: Journey): string | undefined {
  const { id, who = null } = state.director?.scene ?? {}
  const kind = eventOf(id)?.kind
  return kind && NEWS[kind]?.replace('{who}', () => nameOf(state, who))
}

/** Keeps a road event for tonight's recap. Its result changes with an averted failure or a re-roll. */
export function rememberScene(state: Journey, { id, who, result }: Scene): void {
  const event = eventOf(id)
  if (!event?.recap || event.kind === 'fight') return
  const last = state.evenings.at(-1)?.findLast((item) => item.type === 'event')
  if (last?.id === id) last.result = result
  else remember(state, { type: 'event', id, who, result })
}
