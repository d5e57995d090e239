<script setup lang="ts">
import { Star, Trash2 } from '@lucide/vue'
import { isEqual } from '@shared/core/is-equal'
import { WEAPON_KIND } from '@shared/games/infection/collection'
import { describeWeapon, type Carried, type Weapon } from '@shared/games/infection/data/weapons'
import { newId } from '@renderer/kit/use-campaign'
import { useCollection } from '@renderer/kit/use-collection'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import CollectionMenu from '../collection/CollectionMenu.vue'
import WeaponEditor from '../collection/WeaponEditor.vue'

const weapons = defineModel<Carried[]>({ required: true })
const mainId = defineModel<string | null>('mainId', { required: true })
const { own } = useCollection(WEAPON_KIND)
const inFull = (card: Weapon) => `${card.name}: ${describeWeapon(card)}`
const updateOf = (card: Weapon) =>
  own.value.find((one) => one.id === card.id && !isEqual(one, card))

function add(card: Weapon) {
  const id = newId()
  weapons.value = [...weapons.value, { id, card }]
  mainId.value ??= id
}

function drop(id: string) {
  const left = weapons.value.filter((one) => one.id !== id)
  weapons.value = left
  if (mainId.value === id) mainId.value = left[0]?.id ?? null
}

function update(id: string) {
  weapons.value = weapons.value.map((one) =>
    one.id === id ? { id, card: updateOf(one.card) ?? one.card } : one,
  )
}
</script>

<template>
  <div class="stack">
    <template v-for="{ id, card } in weapons" :key="id">
      <div class="row">
        <p class="grow">
          <b>
            <bdi>{{ card.name }}</bdi>
          </b>
          <br />
          <span class="soft small">{{ describeWeapon(card) }}</span>
        </p>
        <AppButton
          :icon="Star"
          :aria-pressed="id === mainId"
          :label="`Main Weapon: ${card.name}`"
          @click="mainId = id"
        >
          Main
        </AppButton>
        <AppButton variant="quiet" :icon="Trash2" :label="`Drop ${card.name}`" @click="drop(id)" />
      </div>
      <AppNotice v-if="updateOf(card)">
        Your collection now has {{ inFull(updateOf(card) ?? card) }}
        <template #actions><AppButton @click="update(id)">Update</AppButton></template>
      </AppNotice>
    </template>
    <CollectionMenu :kind="WEAPON_KIND" :editor="WeaponEditor" @pick="add">
      Add a weapon
    </CollectionMenu>
  </div>
</template>
