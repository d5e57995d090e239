<script setup lang="ts">
import { watchEffect } from 'vue'
import { pending } from '../client/pending'
import { useCampaignStore, useShellStore } from '../client/stores'
import { wearLook } from '../games/looks'
import { useShowing } from '../kit/use-showing'
import { useKeys } from '../ui/input/keys'
import { toast } from '../ui/toast'
import ToastHost from '../ui/ToastHost.vue'
import AppFrame from './AppFrame.vue'

const campaign = useCampaignStore()
const shell = useShellStore()
const { toggleDark } = useShowing()

watchEffect(() => wearLook(shell.journalInView === 'campaign' ? campaign.state?.game : undefined))
watchEffect(
  () => (document.title = campaign.state ? `${campaign.state.title} – Safehouse` : 'Safehouse'),
)
watchEffect(() => (document.body.dataset.pending = String(pending.value)), { flush: 'post' })

useKeys(() => [
  { keys: ['?'], does: 'List the keys', run: () => (shell.overlay = { name: 'keys' }) },
  {
    keys: ['.'],
    shown: 'Full stop',
    does: 'Black out the table display, or bring it back',
    disabled: !campaign.state,
    run: toggleDark,
  },
  {
    keys: ['!'],
    does: 'Overrule the refusal on show',
    disabled: !toast.value?.action,
    // Search runs this after its own dialog has put the refusal away.
    run: toast.value?.action?.run ?? (() => {}),
  },
])
</script>

<template>
  <AppFrame v-if="shell.isBooted" />
  <label v-if="shell.progress !== null" class="opening panel stack" role="status">
    Opening…
    <progress :value="shell.progress" />
  </label>
  <ToastHost />
</template>

<style>
.opening {
  position: fixed;
  top: 45%;
  left: 50%;
  z-index: 30;
  padding: var(--space-5);
  border-radius: var(--radius-l);
  background: var(--surface);
  box-shadow: var(--shadow);
  translate: -50%;
}
progress {
  width: 18rem;
  max-width: 100%;
  accent-color: var(--accent);
}
</style>
