import type { GameLook } from '../../kit/contract'
import AdrenalineEmblem from './parts/AdrenalineEmblem.vue'

export const adrenalineLook: GameLook = {
  game: 'adrenaline',
  emblem: AdrenalineEmblem,
  display: () => import('./display/ArenaDisplay.vue'),
  moment: () => import('./display/MomentScreen.vue'),
  setupDisplay: () => import('./display/DraftDisplay.vue'),
}
