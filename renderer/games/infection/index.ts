import { membersOf, type Roster } from '@shared/games/infection/roster/state'
import type { GameScreens } from '../../kit/contract'
import { infectionLook } from './look'

export const infectionScreens: GameScreens = {
  ...infectionLook,
  glance: () => import('./story/HomeGlance.vue'),
  story: {
    report: () => import('./story/JourneyReport.vue'),
    careers: () => import('./story/CareerCards.vue'),
    ending: () => import('./story/GroupEnding.vue'),
    chapter: () => import('./story/JourneyChapter.vue'),
    poster: () => import('./story/FatesPoster.vue'),
    coverArt: () => import('./story/CoverArt.vue'),
    cast: () => import('./story/SurvivorPages.vue'),
  },
  builder: () => import('./builder/GroupBuilder.vue'),
  setup: () => import('./setup/JourneyWizard.vue'),
  tracker: () => import('./tracker/JourneyTracker.vue'),
  notebook: {
    screen: () => import('./notebook/NotebookScreen.vue'),
    pages: async () => (await import('./notebook/use-contents')).searchablePages(),
  },
  facts: () => import('./result/FactsForm.vue'),
  sheets: [
    {
      id: 'group',
      title: 'Group sheet',
      about: 'Every Survivor’s stats, Health and kit, with no Goal or secret.',
      needsMatch: false,
      isPrivate: false,
      load: () => import('./sheets/GroupSheet.vue'),
    },
    {
      id: 'characters',
      title: 'Character sheets',
      about: 'A page for each player, with their own Goals and secrets.',
      needsMatch: false,
      isPrivate: true,
      subjects: ({ campaign }) => membersOf(campaign.roster as Roster),
      load: () => import('./sheets/CharacterSheets.vue'),
    },
    {
      id: 'blank-character',
      title: 'Blank character sheet',
      about: 'For making a Survivor by pencil.',
      needsMatch: false,
      isPrivate: false,
      isSpare: true,
      load: () => import('./sheets/BlankCharacter.vue'),
    },
    {
      id: 'rules',
      title: 'Rules summary',
      about: 'One page, with your house rulings.',
      needsMatch: false,
      isPrivate: false,
      load: () => import('./sheets/RulesSheet.vue'),
    },
    {
      id: 'stages',
      title: 'Stage sheet',
      about: 'The Infected player’s notes, Specials and tokens.',
      needsMatch: false,
      isPrivate: true,
      load: () => import('./sheets/StageSheet.vue'),
    },
  ],
  collection: {
    'infection-weapon': { editor: () => import('./collection/WeaponEditor.vue') },
    'infection-special': { editor: () => import('./collection/SpecialEditor.vue') },
    'infection-group': { editor: () => import('./collection/GroupEditor.vue') },
    'infection-journey': {
      editor: () => import('./collection/JourneyEditor.vue'),
      editorWidth: 'full',
    },
    'infection-idea': { editor: () => import('./collection/IdeaEditor.vue') },
  },
}
