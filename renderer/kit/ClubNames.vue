<script setup lang="ts">
import { Check, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { peopleIn, personKey } from '@shared/campaign/club/people'
import { useClubEntries } from '../client/use-club-entries'
import AppButton from '../ui/controls/AppButton.vue'
import { matchesQuery } from '../ui/matches-query'

/** Offers the players of the user's other campaigns, with the latest first. */
const props = defineProps<{
  /** They are left out. */
  players?: readonly { name: string }[]
  /** They stay where they are, ticked, so that nothing moves under a finger. */
  chosen?: string[]
  typed?: string
  /** How many are shown before “more” is pressed. */
  atFirst: number
}>()
defineEmits<{ pick: [name: string] }>()
const { files } = useClubEntries()
const showsAll = ref(false)

const people = computed(() => [
  ...peopleIn(files.value?.flatMap((one) => one.entry ?? []) ?? []).values(),
])
const ticked = computed(() => new Set(props.chosen?.map(personKey)))
const offered = computed(() => {
  const here = new Set(props.players?.map(({ name }) => personKey(name)))
  const matches = matchesQuery(props.typed ?? '')
  return people.value.filter(({ key, name }) => !here.has(key) && matches(name))
})
const shown = computed(() =>
  showsAll.value ? offered.value : offered.value.slice(0, props.atFirst),
)
</script>

<template>
  <fieldset v-if="offered.length" class="club-names">
    <legend class="field-label">From your club</legend>
    <div class="row">
      <AppButton
        v-for="{ key, name } in shown"
        :key="key"
        :icon="ticked.has(key) ? Check : Plus"
        :aria-pressed="chosen && ticked.has(key)"
        @click="$emit('pick', name)"
      >
        <bdi class="breakable">{{ name }}</bdi>
      </AppButton>
      <AppButton v-if="shown.length < offered.length" variant="quiet" @click="showsAll = true">
        {{ offered.length - shown.length }} more
      </AppButton>
    </div>
  </fieldset>
</template>

<style scoped>
.row {
  gap: var(--space-1);
  margin-top: var(--space-1);
}
.row > .button {
  gap: var(--space-1);
  padding-inline: var(--space-2) var(--space-3);
}
</style>
