<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { computed, onUnmounted, watch } from 'vue'
import { request } from '../../client/bridge'
import { useShellStore } from '../../client/stores'
import AppDialog from '../../ui/AppDialog.vue'
import AppNotice from '../../ui/AppNotice.vue'
import AppButton from '../../ui/controls/AppButton.vue'
import CheckField from '../../ui/fields/CheckField.vue'
import SelectField from '../../ui/fields/SelectField.vue'
import JoinCode from '../../ui/JoinCode.vue'
import SeatRow from './SeatRow.vue'

const emit = defineEmits<{ close: [] }>()
const shell = useShellStore()
const ADVISE_AFTER_MS = 40_000

const open = computed(() => shell.phones.open)
const networks = computed(() =>
  shell.phones.networks.map(({ address, name }) => ({
    value: address,
    label: `${name} (${address})`,
  })),
)
const network = computed(() =>
  shell.phones.networks.find(({ address }) => address === open.value?.address),
)
const { ready: hasWaited, start: wait } = useTimeout(ADVISE_AFTER_MS, { controls: true })
watch(
  () => open.value?.address,
  () => wait(),
)

const turn = (isOn: boolean) =>
  isOn ? request('openPhones', { address: null }) : request('closePhones')

void request('lookForNetworks')
void request('invite', { isAsked: true })
onUnmounted(() => request('invite', { isAsked: false }))
</script>

<template>
  <AppDialog title="Phones" :width="open ? 'wide' : undefined" @close="emit('close')">
    <CheckField
      toggle
      label="Let phones join"
      hint="Each player sees their own side and enters their own moves. It needs no app or internet, only the same Wi-Fi."
      :model-value="!!open"
      @update:model-value="turn"
    />
    <AppNotice v-if="shell.phones.problem" tone="bad" role="alert">
      {{ shell.phones.problem }}
    </AppNotice>
    <AppNotice v-else-if="network?.isDoubtful" tone="warn" role="alert">
      {{ network.name }} looks like a VPN or a virtual machine, which phones can seldom reach. Join
      their Wi-Fi, and choose it below.
    </AppNotice>
    <div v-if="open" class="halves">
      <JoinCode v-if="!shell.phones.isCutOff" v-bind="open.invitation" />
      <div class="stack">
        <SelectField
          label="Network"
          :options="networks"
          :model-value="open.address"
          @update:model-value="request('openPhones', { address: $event })"
        />
        <ul v-if="shell.phones.seats.length" aria-label="Phones">
          <SeatRow v-for="seat in shell.phones.seats" :key="seat.id" :seat="seat" />
        </ul>
        <p v-else class="soft">Scan the code with a phone’s camera, and pick a name.</p>
        <AppNotice v-if="hasWaited && !open.hasHadVisitor" tone="warn">
          No phone has reached the laptop yet. Check that both are on the same Wi-Fi, with no VPN,
          and that the firewall allows Safehouse. Guest networks often block this: turn on one
          phone’s hotspot, join it with the laptop and the other phones, and choose it above.
        </AppNotice>
      </div>
    </div>
    <p class="soft small">
      The link is not encrypted, so someone who can read this network’s traffic could read a secret.
      One phone’s hotspot keeps it among friends.
    </p>
    <template v-if="shell.phones.seats.length > 1" #actions>
      <AppButton @click="request('removePhone', { id: null })">Remove all</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: minmax(0, 18rem) minmax(14rem, 1fr);
  align-items: start;
  gap: var(--space-5);
}
</style>
