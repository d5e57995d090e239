import type { GameLook } from '../../kit/contract'
import InfectionEmblem from './parts/InfectionEmblem.vue'

export const infectionLook: GameLook = {
  game: 'infection',
  emblem: InfectionEmblem,
  display: () => import('./display/JourneyDisplay.vue'),
  moment: () => import('./display/MomentScreen.vue'),
  handout: () => import('./display/HandoutScreen.vue'),
}
