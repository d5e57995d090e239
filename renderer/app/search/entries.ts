import { matchesOf, playersOf, type Campaign } from '@shared/campaign/campaign'
import { headline } from '@shared/campaign/headline'
import type { Game } from '@shared/core/game'
import { describeRuling } from '@shared/core/rulings'
import type { Source } from '@shared/core/source'
import { capitalised } from '@shared/core/words'
import { gameOf, GAMES } from '@shared/games/list'
import type { MenuAction } from '@shared/protocol/ipc'
import { request } from '../../client/bridge'
import { router } from '../../client/router'
import { useCampaignStore, useCollectionStore, useShellStore } from '../../client/stores'
import { screensOf } from '../../games/screens'
import { openPageId } from '../../kit/use-notebook'
import { bindings, keyName } from '../../ui/input/keys'
import { perform } from '../actions'
import { PLAYERS_PAGES } from '../help/pages'
import { placesFor } from '../places'

/** A command to run, or a rule to read. */
export interface SearchEntry {
  group: string
  title: string
  text?: string
  /** A long text that is searched too. Only the line that matches is shown. */
  body?: string
  source?: Source
  key?: string
  run?: () => unknown
}

function commands(): SearchEntry[] {
  const { state } = useCampaignStore()
  const shell = useShellStore()
  const action = (title: string, name: MenuAction) => ({ title, run: () => perform(name) })
  const hasUndo = shell.journalInView && !router.currentRoute.value.meta.isWizard
  // A range of keys, such as the digits of a roll, is not one command.
  const onScreen = bindings.value
    .filter(({ disabled, keys }) => !disabled && keys.length <= 2)
    .map((one) => ({ title: one.does, key: keyName(one), run: () => one.run(one.keys[0] ?? '') }))
  return [
    ...onScreen,
    ...placesFor(state).map(({ name, to }) => ({
      title: `Go to ${name}`,
      run: () => router.push(to),
    })),
    ...(hasUndo ? [action('Undo', 'undo'), action('Redo', 'redo')] : []),
    ...(state ? [action('Print…', 'print')] : []),
    ...(state ? [{ title: 'Phones…', run: () => (shell.overlay = { name: 'phones' }) }] : []),
    { title: 'Open or close the table display', run: () => request('toggleDisplay') },
    action('New campaign…', 'new'),
    action('Open a campaign file…', 'open'),
  ].map((command) => ({ group: 'Command', ...command }))
}

const manualPages = (): SearchEntry[] =>
  Object.entries(PLAYERS_PAGES).map(([page, title]) => ({
    group: 'Help',
    title: `Manual: ${title}`,
    run: () => (useShellStore().overlay = { name: 'help', page }),
  }))

/** The open campaign's standings, players and matches. */
function records(campaign: Campaign): SearchEntry[] {
  const { words, isCooperative } = gameOf(campaign)
  const store = useCampaignStore()
  const goTo = (path: string) => () => router.push(path)
  const standings = {
    group: 'Command',
    title: 'Show the standings',
    run: goTo('/campaign/overview'),
  }
  const matches = matchesOf(campaign).reverse()
  const isTracking = router.currentRoute.value.path.startsWith('/campaign/play')
  return [
    ...(isCooperative ? [] : [standings]),
    ...matches
      .filter(({ status }) => status === 'playing' && !isTracking)
      .map(({ id: matchId, title }) => ({
        group: 'Command',
        title: `Abandon ${title}`,
        run: () => store.dispatch({ type: 'abandon', matchId }),
      })),
    ...playersOf(campaign).map(({ name }) => ({
      group: 'Player',
      title: name,
      run: goTo('/campaign/overview?show=players'),
    })),
    ...matches.map(({ id, title, status, result }) => ({
      group: capitalised(words.match),
      title,
      text: result ? headline(campaign, result) : undefined,
      run: goTo(`/campaign/${status === 'playing' ? 'play' : 'chronicle'}/${id}`),
    })),
  ]
}

/** The open campaign's notebook. A tracker has the notebook in it, so a page opens there. */
export async function notebookEntries(): Promise<SearchEntry[]> {
  const { state } = useCampaignStore()
  const pages = (state && (await screensOf(state.game).notebook?.pages())) ?? []
  return pages.map(({ id, title, about, text }) => ({
    group: `Notebook · ${about}`,
    title,
    body: text,
    async run() {
      const isTracking = router.currentRoute.value.path.startsWith('/campaign/play')
      if (!isTracking) await router.push('/campaign/notebook')
      openPageId.value = id
    },
  }))
}

function rulesOf(game: Game): SearchEntry[] {
  const { state } = useCampaignStore()
  const items = useCollectionStore().state?.items ?? {}
  const rulings = Object.entries(game.rulings).map(([id, ruling]): SearchEntry => {
    const value = (state?.game === game.id ? state.rulings[id] : null) ?? ruling.default
    const text = `${ruling.about} Set to: ${describeRuling(ruling, value)}`
    return { group: 'Ruling', title: ruling.title, text, source: 'house' }
  })
  const own = game.collection.flatMap((kind) =>
    Object.values(items[kind.id] ?? {}).map((item) => ({
      group: `Your ${kind.name}`,
      title: kind.title(item),
      text: kind.summary(item),
    })),
  )
  return [...game.reference, ...rulings, ...own]
}

/** Inside a campaign, its own game's rules; elsewhere, every game's. */
export function searchEntries(): SearchEntry[] {
  const { state } = useCampaignStore()
  const rules =
    state && useShellStore().journalInView === 'campaign'
      ? rulesOf(gameOf(state))
      : GAMES.flatMap((game) =>
          rulesOf(game).map((one) => ({ ...one, group: `${game.name} · ${one.group}` })),
        )
  return [...commands(), ...(state ? records(state) : []), ...rules, ...manualPages()]
}
