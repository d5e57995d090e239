<script setup lang="ts">
import { computed } from 'vue'
import { plural } from '@shared/core/words'
import { WEAPON_KIND } from '@shared/games/project-z/collection'
import { WEAPONS, weaponText, type Weapon } from '@shared/games/project-z/data/weapons'
import { useCollection } from '@renderer/kit/use-collection'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import WeaponIcons from './WeaponIcons.vue'

/** Every weapon as a picture. One tap picks it and closes the rack. */
const props = defineProps<{
  title: string
  /** Empty for an empty hand, and null where several miniatures hold different things. */
  weaponId: string | null
  /** The team's copies of the user's own weapons. */
  copies: Weapon[]
}>()
const emit = defineEmits<{ pick: [weapon: Weapon | null]; close: [] }>()
const { own } = useCollection(WEAPON_KIND)

const printed = (isRanged: boolean, hands: number) =>
  WEAPONS.filter((one) => (one.range !== null) === isRanged && one.hands === hands)
const shelves = computed(() =>
  Object.entries({
    'Your own': [...new Map([...own.value, ...props.copies].map((one) => [one.id, one])).values()],
    'Ranged, one hand': printed(true, 1),
    'Ranged, two hands': printed(true, 2),
    'Melee, one hand': printed(false, 1),
    'Melee, two hands': printed(false, 2),
  }).filter(([, weapons]) => weapons.length),
)
const lineOf = ({ range, dice }: Weapon) =>
  [range && `${range}″`, dice && plural(dice, 'die', 'dice')].filter(Boolean).join(' · ')

function pick(weapon: Weapon | null) {
  if ((weapon?.id ?? '') !== props.weaponId) emit('pick', weapon)
  emit('close')
}
</script>

<template>
  <AppDialog :title="title" width="wide" @close="emit('close')">
    <div class="row">
      <slot />
      <AppButton class="empty" :aria-pressed="weaponId === ''" @click="pick(null)">
        Empty hand
      </AppButton>
    </div>
    <div v-for="[name, weapons] in shelves" :key="name" role="group" :aria-label="name">
      <h3 class="eyebrow">{{ name }}</h3>
      <div class="shelf">
        <AppButton
          v-for="weapon in weapons"
          :key="weapon.id"
          :aria-pressed="weapon.id === weaponId"
          :title="weaponText(weapon)"
          @click="pick(weapon)"
        >
          <WeaponIcons :held="[weapon]" />
          <bdi class="breakable">{{ weapon.name }}</bdi>
          <span class="small-print soft">{{ lineOf(weapon) }}</span>
        </AppButton>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.empty {
  margin-inline-start: auto;
}
.shelf {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.75rem, 1fr));
  gap: var(--space-1);
}
.shelf > .button {
  flex-direction: column;
  gap: 0;
  padding: var(--space-1);
  font-size: 0.8125rem;
}
.weapons {
  font-size: 1.9rem;
}
</style>
