import type { GameScreens } from '../../kit/contract'
import { projectZLook } from './look'
import { printedTeams } from './sheets/subjects'

const looksAhead = { kinds: ['project-z-scenario', 'project-z-layout'] }

export const projectZScreens: GameScreens = {
  ...projectZLook,
  glance: () => import('./story/HomeGlance.vue'),
  story: {
    report: () => import('./story/GameReport.vue'),
    careers: () => import('./story/TeamCareers.vue'),
    ending: () => import('./story/SeasonEnding.vue'),
    chapter: () => import('./story/GameChapter.vue'),
    poster: () => import('./story/ChampionPoster.vue'),
    coverArt: () => import('./story/CoverArt.vue'),
    cast: () => import('./story/TeamPages.vue'),
  },
  builder: () => import('./builder/TeamsScreen.vue'),
  setup: () => import('./setup/SetupWizard.vue'),
  tracker: () => import('./tracker/FightTracker.vue'),
  afterGame: () => import('./after-game/AfterGame.vue'),
  nextSeason: () => import('./after-game/VeteranPicker.vue'),
  facts: () => import('./result/FactsForm.vue'),
  sheets: [
    {
      id: 'tables',
      title: 'Club-night pack',
      about: 'For each table: its scenario, a result slip and the rosters',
      needsMatch: false,
      isPrivate: false,
      isSpare: true,
      isForRound: true,
      looksAhead,
      load: () => import('./sheets/TableSheets.vue'),
    },
    {
      id: 'scenario',
      title: 'Scenario sheet',
      about: 'Map, spawn schedule and scoring, for the game in play or the next',
      needsMatch: false,
      isPrivate: false,
      looksAhead,
      load: () => import('./sheets/ScenarioSheet.vue'),
    },
    {
      id: 'rosters',
      title: 'Team rosters',
      about: 'Portraits, dice, tick boxes, careers and a game log',
      needsMatch: false,
      isPrivate: false,
      subjects: printedTeams,
      load: () => import('./sheets/RosterSheets.vue'),
    },
    {
      id: 'cards',
      title: 'Character cards',
      about: '63×88 mm, to cut out',
      isTrueSize: true,
      needsMatch: false,
      isPrivate: false,
      subjects: printedTeams,
      load: () => import('./sheets/CardSheets.vue'),
    },
    {
      id: 'hands',
      title: 'Survival hands',
      about: 'Each team’s Survival cards, for its own player only',
      needsMatch: false,
      isPrivate: true,
      subjects: printedTeams,
      load: () => import('./sheets/HandSheet.vue'),
    },
    {
      id: 'hold-out',
      title: 'Hold Out rules',
      about: 'Our house campaign, on one page',
      needsMatch: false,
      isPrivate: false,
      appliesTo: (rulings) => rulings['slain-return'] === 'hold-out',
      load: () => import('./sheets/HoldOutSheet.vue'),
    },
  ],
  collection: {
    'project-z-card': {
      editor: () => import('./collection/CardEditor.vue'),
      editorWidth: 'wide',
      tools: () => import('./collection/SpreadsheetTools.vue'),
    },
    'project-z-survival': { editor: () => import('./collection/SurvivalEditor.vue') },
    'project-z-weapon': { editor: () => import('./collection/WeaponEditor.vue') },
    'project-z-team': {
      editor: () => import('./collection/SavedTeamEditor.vue'),
      editorWidth: 'full',
    },
    'project-z-scenario': {
      editor: () => import('./collection/ScenarioEditor.vue'),
      editorWidth: 'full',
      tools: () => import('./collection/ScenarioTools.vue'),
    },
  },
}
