<script setup lang="ts">
import { computed } from 'vue'
import { personKey } from '@shared/campaign/club/people'
import { newcomersAmong } from '@shared/campaign/season/names'
import { LIMITS } from '@shared/core/fields'
import ClubNames from '../../kit/ClubNames.vue'
import { pastedNames } from '../../kit/pasted-names'
import AppNotice from '../../ui/AppNotice.vue'
import TextField from '../../ui/fields/TextField.vue'

/** The names of a new campaign's players. A list that is pasted into one field fills the next. */
const props = defineProps<{ usual: number }>()
const names = defineModel<(string | null)[]>({ required: true })

// There is always a spare field, so no tap is spent on adding one.
const fields = computed(() => {
  const needed = Math.max(props.usual, names.value.findLastIndex(Boolean) + 2)
  return Array.from({ length: Math.min(LIMITS.players, needed) }, (_, at) => names.value[at] ?? '')
})
const doubtful = computed(() => {
  const typed = fields.value.flatMap((name) => name.trim() || [])
  return newcomersAmong(typed, []).filter(({ doubt }) => doubt)
})

/** Puts a name from the club in the first empty field, or takes it out again. */
function toggle(name: string) {
  const at = fields.value.findIndex((one) => personKey(one) === personKey(name))
  if (at >= 0) names.value = fields.value.toSpliced(at, 1)
  else if (fields.value.includes(''))
    names.value = fields.value.with(fields.value.indexOf(''), name)
}

function paste(event: ClipboardEvent, seat: number) {
  const pasted = pastedNames(event)
  if (!pasted) return
  const from = fields.value.slice(seat).filter(Boolean)
  names.value = [...fields.value.slice(0, seat), ...pasted, ...from].slice(0, LIMITS.players)
}
</script>

<template>
  <ClubNames :chosen="fields" :at-first="12" @pick="toggle" />
  <div class="players">
    <TextField
      v-for="(name, seat) in fields"
      :key="seat"
      :label="`Player ${seat + 1}`"
      :placeholder="seat ? undefined : 'A name, or paste a list'"
      :model-value="name"
      @update:model-value="names = fields.with(seat, $event)"
      @paste="paste($event, seat)"
    />
  </div>
  <AppNotice v-if="doubtful.length" tone="warn" role="status">
    <p v-for="{ label, name, doubt } in doubtful" :key="label" dir="auto">
      {{ doubt }} Is {{ name }} someone else? If not, clear one of them.
    </p>
  </AppNotice>
</template>

<style scoped>
.players {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
}
</style>
