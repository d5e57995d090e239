import { computed } from 'vue'
import type { Handout } from '@shared/core/showing'
import { request } from '../client/bridge'
import { useShellStore } from '../client/stores'

/** What stands in front of play on the table display, and the ways to change it. */
export function useShowing() {
  const shell = useShellStore()
  return {
    handout: computed(() => shell.showing.handout),
    isDark: computed(() => shell.showing.isDark),
    /** Shows this on the display and the phones or, with null, goes back to play. */
    show: (handout: Handout | null) => request('show', { handout, isDark: false }),
    toggleDark: () => request('show', { handout: null, isDark: !shell.showing.isDark }),
  }
}
