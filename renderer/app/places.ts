import {
  BookOpen,
  Dices,
  Flag,
  House,
  LibraryBig,
  NotebookPen,
  Scale,
  ScrollText,
  Trophy,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import type { Campaign } from '@shared/campaign/campaign'
import { gameOf } from '@shared/games/list'
import { trackerPath } from '../client/opening'

export interface Place {
  name: string
  to: string
  icon: Component
  /** The addresses that count as being here, if more than `to` and what lies under it. */
  within?: RegExp
}

/** The screens that can be gone to, for the rail and the command search. */
export function placesFor(campaign: Campaign | null): Place[] {
  const own = campaign && [
    {
      name: 'Overview',
      to: '/campaign/overview',
      icon: gameOf(campaign).isCooperative ? Flag : Trophy,
      within: /^\/campaign\/(overview|closing|after)/,
    },
    { name: gameOf(campaign).words.roster, to: '/campaign/roster', icon: Users },
    {
      name: 'Play',
      to: trackerPath(campaign) ?? '/campaign/setup',
      icon: Dices,
      within: /^\/campaign\/(play|setup)/,
    },
    ...(gameOf(campaign).hasNotebook
      ? [{ name: 'Notebook', to: '/campaign/notebook', icon: NotebookPen }]
      : []),
    { name: 'Chronicle', to: '/campaign/chronicle', icon: BookOpen },
    { name: 'Rulings', to: '/campaign/rulings', icon: Scale },
    { name: 'Log', to: '/campaign/log', icon: ScrollText },
  ]
  return [
    { name: 'Home', to: '/', icon: House, within: /^\/(club)?$/ },
    ...(own ?? []),
    { name: 'Collection', to: '/collection', icon: LibraryBig },
  ]
}
