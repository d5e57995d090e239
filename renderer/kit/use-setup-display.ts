import { onScopeDispose, watchEffect } from 'vue'
import { request } from '../client/bridge'

/** Shows `view` on the table display, through the game's `setupDisplay`, while this screen is open. */
export function useSetupDisplay(view: () => object): void {
  watchEffect(() => void request('showSetup', { view: JSON.parse(JSON.stringify(view())) }))
  onScopeDispose(() => void request('showSetup', { view: null }))
}
