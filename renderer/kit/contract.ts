import type { Component } from 'vue'
import type { SheetProps } from './paper/sheet-props'

/** A component that is fetched when it is first shown: `() => import('./Tracker.vue')`. */
export type Load = () => Promise<{ default: Component }>

/** One part of the print dialog. Its component takes `SheetProps`, and may use no store. */
export interface GameSheet {
  id: string
  title: string
  about: string
  /** It is offered only when there is a tracked match to print it for. */
  needsMatch: boolean
  /**
   * Only a private sheet is given private text. It is left out of the print pack until it is
   * ticked.
   */
  isPrivate: boolean
  /** It is seldom wanted, so it is left out of the print pack too. */
  isSpare?: true
  /** Its size matters, so the print dialog warns that other paper would shrink it. */
  isTrueSize?: true
  /** It can be about games to come, so it is given them, and the user's items of these kinds. */
  looksAhead?: { kinds: string[] }
  /** It prints every fixture of a round, so the Overview offers it beside the round's name. */
  isForRound?: true
  /** It is offered only under certain of the campaign's rulings. */
  appliesTo?: (rulings: Record<string, unknown>) => boolean
  /** The teams or characters whose pages can be printed alone, by `onlyId`. */
  subjects?(printed: Pick<SheetProps, 'campaign' | 'match'>): { id: string; name: string }[]
  load: Load
}

export interface KindScreens {
  /** The fields of one item, bound with `v-model`. The collection screen adds the form and Save. */
  editor?: Load
  editorWidth?: 'wide' | 'full'
  /** Buttons for the whole kind, such as Import and Export. */
  tools?: Load
}

/** The part of a game's screens that needs no store, so that a phone can show it too. Its colours, face and art are in its look.css. */
export interface GameLook {
  game: string
  /** A square SVG in `currentColor`. */
  emblem: Component
  display: Load
  /** Fills the display with a `moment`: one of the game's own, a `ResultMoment` or an `EndMoment`. */
  moment: Load
  /** Fills the display with a `handout`, in a game that has a notebook. */
  handout?: Load
  /** Shows on the table display what the wizard gives `useSetupDisplay`. */
  setupDisplay?: Load
}

/** How a game tells what happened. Each takes a `season`, and those of one match a `told` too. */
export interface StoryScreens {
  /** A match's report. It fills the page, and its slot `actions` holds the page's buttons. */
  report: Load
  /** The report draws the score as it went, so the figures need no chart. */
  hasOwnChart?: true
  careers: Load
  /** The closing screen. It fills the page, and has the same slot. */
  ending: Load
  /** One match on paper. */
  chapter: Load
  /** How the campaign ended, or how it stands, on one page. */
  poster: Load
  /** The line drawing across the booklet's cover. */
  coverArt: Load
  /** The booklet's pages for the teams, Survivors or players. */
  cast: Load
}

/** A page of the notebook as search needs it. `about` says where it belongs. */
export interface FoundPage {
  id: string
  title: string
  about: string
  text: string
}

export interface NotebookScreens {
  screen: Load
  /** The pages that search may list now. */
  pages(): Promise<FoundPage[]>
}

/** A game's screens. docs/adding-a-game.md says what each is given. */
export interface GameScreens extends GameLook {
  /** A row of faces or scores on Home. It takes the campaign's `summary`. */
  glance: Load
  story: StoryScreens
  builder: Load
  setup: Load
  tracker: Load
  notebook?: NotebookScreens
  /** For a game whose ledger has an `afterGame`. It takes the finished `match`. */
  afterGame?: Load
  /** What the Next season dialog asks besides, when the roster is kept. */
  nextSeason?: Load
  /** The result form's questions about what happened. It takes `played`, and emits `change` with new facts. */
  facts?: Load
  sheets: GameSheet[]
  /** By the id of the collection kind. */
  collection: Record<string, KindScreens>
}
