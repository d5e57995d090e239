<script
  setup
  lang="ts"
  generic="Roller extends { id: string; name: string; roll?: { needs: number } }"
>
import { computed, ref, watch } from 'vue'
import { z } from 'zod'
import { byId } from '@shared/core/by-id'
import { listed } from '@shared/core/words'
import type { Declared } from '@shared/games/infection/match/state'
import { useDraft } from '@renderer/kit/use-draft'
import { usePhonedPlayers } from '@renderer/kit/use-phoned-players'
import FittedName from '@renderer/ui/FittedName.vue'
import { useKeys } from '@renderer/ui/input/keys'
import { appRoll } from '../../parts/choices'
import DicePad from '../../parts/DicePad.vue'
import DieFace from '../../parts/DieFace.vue'
import MainButton from '../../steps/MainButton.vue'
import { useJourney } from '../use-journey'
import { useRollOptions } from './use-roll-options'

/** Takes the whole table's dice, and sends them with the last. A row with no `roll` has no die. */
const props = defineProps<{
  rollers: Roller[]
  /** A die that is entered here replaces the one that a phone sent. */
  fromPhones: Declared[]
  switchDoes: string
  /** Answers whether the dice were played. */
  onRolled: (rolls: { id: string; die: number }[], byApp: boolean) => Promise<boolean>
}>()
const emit = defineEmits<{ switch: [id: string] }>()
const Dice = z.record(z.string(), z.int().min(1).max(10))
const { value: dice, discard } = useDraft<z.infer<typeof Dice>>('dice', {}, Dice, useRollOptions())
const picked = ref<string>()
const rolling = computed(() => props.rollers.filter(({ roll }) => roll))
const { state } = useJourney()
const hasPhone = usePhonedPlayers()
const dieOf = (id: string) => dice.value[id] ?? byId(props.fromPhones, id)?.die ?? null
const unrolled = computed(() => rolling.value.filter(({ id }) => !dieOf(id)))
const awaited = computed(() =>
  unrolled.value.filter(({ id }) => hasPhone(byId(state.value.survivors, id)?.playerId)),
)
/** The pad asks first for the dice that no phone will send. */
const missing = computed(() => [
  ...unrolled.value.filter((roller) => !awaited.value.includes(roller)),
  ...awaited.value,
])
const current = computed(() => byId(props.rollers, picked.value) ?? missing.value[0])
const rolledFor = computed(() => (current.value?.roll ? current.value : missing.value[0]))

const sendText = computed(() => {
  if (missing.value.length === rolling.value.length) return 'Roll for all'
  return missing.value.length ? 'Roll for the rest' : 'Play these dice'
})

function successOf(id: string, needs: number): boolean | null {
  const die = dieOf(id)
  return die ? die <= needs : null
}

async function send() {
  const byApp = missing.value.length === rolling.value.length
  const rolls = rolling.value.map(({ id }) => ({
    id,
    die: dieOf(id) ?? (dice.value[id] = appRoll()),
  }))
  if (await props.onRolled(rolls, byApp)) discard()
}

function enter(die: number) {
  if (!rolledFor.value) return
  dice.value[rolledFor.value.id] = die
  picked.value = undefined
  if (!missing.value.length) void send()
}

watch(
  () => props.fromPhones.length,
  (now, before) => now > before && !missing.value.length && send(),
)

function move(key: string) {
  const index = props.rollers.findIndex(({ id }) => id === current.value?.id)
  picked.value = props.rollers.at(
    (index + (key === 'ArrowDown' ? 1 : -1)) % props.rollers.length,
  )?.id
}

useKeys(() => [
  { keys: ['ArrowUp', 'ArrowDown'], does: 'Pick whose die is next', run: move },
  {
    keys: ['d'],
    does: props.switchDoes,
    run: () => current.value && emit('switch', current.value.id),
  },
])
</script>

<template>
  <div class="rollers">
    <div
      v-for="roller in rollers"
      :key="roller.id"
      class="roller one-line"
      role="group"
      :aria-label="roller.name"
      :data-current="roller.id === current?.id"
    >
      <FittedName class="name display" :text="roller.name" :wrapped="0.7" />
      <slot :roller="roller" />
      <button
        type="button"
        class="die-button"
        :disabled="!roller.roll"
        :aria-label="`${roller.name}’s die: ${dieOf(roller.id) ?? 'not rolled'}`"
        @click="picked = roller.id"
      >
        <DieFace
          v-if="roller.roll"
          :value="dieOf(roller.id)"
          :success="successOf(roller.id, roller.roll.needs)"
        />
      </button>
    </div>
  </div>
  <p v-if="awaited.length" class="soft small truncate" role="status">
    Waiting for {{ listed(awaited.map(({ name }) => name)) }} by phone
  </p>
  <div class="controls" :data-crowded="rollers.length > 6">
    <DicePad
      :label="rolledFor ? `${rolledFor.name} rolled` : 'All have rolled'"
      :ends-step="missing.length < 2"
      @roll="enter"
    />
    <MainButton :text="sendText" @press="send" />
  </div>
</template>

<style scoped>
.roller {
  gap: var(--space-1);
  margin-inline: calc(-1 * var(--space-2));
  padding: var(--row-gap, 2px) var(--space-2);
  border-radius: var(--radius);
}
.roller[data-current='true'] {
  background: var(--accent-wash);
  box-shadow: inset 4px 0 var(--accent);
}
.name {
  flex: 1;
  max-height: var(--target);
  margin-left: var(--space-1);
  overflow: hidden;
  font-size: var(--text-l);
}
.controls {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--space-2);
}

/* With a full table in a small window, the button stands beside the pad. */
@media (height < 850px) {
  .rollers:has(> :nth-child(7)) {
    --row-gap: 0;
  }

  .controls[data-crowded='true'] {
    display: grid;
    grid-template-columns: minmax(15rem, 2fr) minmax(0, 1fr);
    align-items: end;
  }

  .controls[data-crowded='true'] :deep(.pad) {
    grid-template-columns: repeat(5, 1fr);
  }

  .controls[data-crowded='true'] :deep(.pad button) {
    min-height: var(--target);
  }

  .controls[data-crowded='true'] > button {
    flex-wrap: wrap;
    min-height: calc(2 * var(--target) + 3px);
    padding-inline: var(--space-2);
  }
}

.die-button {
  display: grid;
  flex: none;
  place-items: center;
  width: var(--target);
  height: var(--target);
}
</style>
