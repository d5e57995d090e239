import type { Arena } from '@shared/games/adrenaline/match/state'
import type { GameScreens } from '../../kit/contract'
import { adrenalineLook } from './look'
import { subjectsOf } from './sheets/subjects'

export const adrenalineScreens: GameScreens = {
  ...adrenalineLook,
  glance: () => import('./story/HomeGlance.vue'),
  story: {
    report: () => import('./story/MatchReport.vue'),
    hasOwnChart: true,
    careers: () => import('./story/CareerCards.vue'),
    ending: () => import('./story/LeagueEnding.vue'),
    chapter: () => import('./story/MatchChapter.vue'),
    poster: () => import('./story/ChampionPoster.vue'),
    coverArt: () => import('./story/CoverArt.vue'),
    cast: () => import('./story/PlayerPages.vue'),
  },
  builder: () => import('./builder/LineUpScreen.vue'),
  setup: () => import('./setup/MatchWizard.vue'),
  tracker: () => import('./tracker/MatchTracker.vue'),
  facts: () => import('./result/FactsForm.vue'),
  sheets: [
    {
      id: 'characters',
      title: 'Character sheets',
      about:
        'One for each player at the table: portrait, career, board, cards and the rules of a turn',
      needsMatch: false,
      isPrivate: false,
      subjects: ({ campaign, match }) =>
        subjectsOf(campaign.players, (match?.state ?? null) as Arena | null),
      load: () => import('./sheets/CharacterSheets.vue'),
    },
    {
      id: 'weapons',
      title: 'Weapons and powerups',
      about: 'Every effect in plain words, with its cost',
      needsMatch: false,
      isPrivate: false,
      load: () => import('./sheets/WeaponSheet.vue'),
    },
  ],
  collection: {
    'adrenaline-ability': { editor: () => import('./collection/AbilityEditor.vue') },
    'adrenaline-own-weapon': {
      editor: () => import('./collection/OwnWeaponEditor.vue'),
      editorWidth: 'wide',
    },
  },
}
