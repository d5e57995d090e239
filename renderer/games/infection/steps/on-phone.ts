import { inject } from 'vue'
import { PHONE } from '@renderer/kit/use-phone'

/** On a phone a step shows no keys and explains its buttons, since the player may not know the rules. */
export const isOnPhone = (): boolean => inject(PHONE, null) !== null
