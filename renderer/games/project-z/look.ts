import type { GameLook } from '../../kit/contract'
import HazardEmblem from './parts/HazardEmblem.vue'

export const projectZLook: GameLook = {
  game: 'project-z',
  emblem: HazardEmblem,
  display: () => import('./display/FightDisplay.vue'),
  moment: () => import('./display/MomentScreen.vue'),
}
