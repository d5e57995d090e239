<script setup lang="ts">
import { computed } from 'vue'
import type { Card } from '@shared/games/project-z/data/card'
import {
  findWeapons,
  printedWeapon,
  weaponLine,
  type Weapon,
} from '@shared/games/project-z/data/weapons'
import { veteranCard } from '@shared/games/project-z/hold-out/advances'
import type { TeamEdit } from '@shared/games/project-z/roster/commands'
import { miniatureChoices } from '@shared/games/project-z/roster/miniature-choices'
import { diceLine } from '@shared/games/project-z/roster/summary'
import { shownNumber, type Miniature, type Team } from '@shared/games/project-z/roster/team'
import type { Rulings } from '@shared/games/project-z/rulings'
import CheckField from '@renderer/ui/fields/CheckField.vue'
import { bound } from '@renderer/ui/fields/fields'
import TextField from '@renderer/ui/fields/TextField.vue'
import BaseNumber from '../parts/BaseNumber.vue'
import WeaponPicker from '../parts/WeaponPicker.vue'
import MiniatureRecord from './MiniatureRecord.vue'
import SurvivalPile from './SurvivalPile.vue'

const props = defineProps<{
  team: Team
  card: Card
  miniature: Miniature
  rulings: Rulings
  edit: (edit: TeamEdit) => unknown
}>()
const { number } = props.miniature
const field = <Key extends 'nickname' | 'female' | 'prospect' | 'driver'>(key: Key) =>
  bound(props.miniature[key], (value) =>
    props.edit({ type: 'describe-miniature', number, changes: { [key]: value } }),
  )

const choices = computed(() =>
  miniatureChoices(props.team, props.card, props.miniature, props.rulings),
)
const held = computed(() => findWeapons(props.miniature.weapons, props.team.weapons))
const profile = computed(() => veteranCard(props.card, props.miniature))
const arm = (slot: number, weapon: Weapon | null) =>
  props.edit({ type: 'arm', number, slot, weapon })
const sightIndex = computed(() => props.miniature.weapons.indexOf('sight'))
const setSight = (wanted: boolean) =>
  wanted ? arm(props.miniature.weapons.length, printedWeapon('sight')) : arm(sightIndex.value, null)
</script>

<template>
  <div class="stack">
    <div class="row">
      <TextField
        class="grow"
        label="Nickname"
        lazy
        :of="`${team.id}/${number}`"
        v-bind="field('nickname')"
      />
      <BaseNumber
        :of="`${team.id}/${number}`"
        :number="shownNumber(miniature)"
        @change="edit({ type: 'renumber', number, shown: $event })"
      />
    </div>
    <div class="row">
      <WeaponPicker
        v-for="(slot, hand) in choices.hands"
        :key="hand"
        :label="`Weapon ${hand + 1}`"
        :weapon-id="miniature.weapons[slot] ?? ''"
        :copies="team.weapons"
        :pick="(weapon) => arm(slot, weapon)"
      />
    </div>
    <p class="soft small">Move {{ profile.move }}″ · {{ diceLine(profile, held, rulings) }}</p>
    <div v-if="choices.sight || choices.female || choices.ganger" class="row">
      <CheckField
        v-if="choices.sight"
        label="Sight"
        :title="weaponLine(printedWeapon('sight'))"
        v-bind="bound(sightIndex >= 0, setSight)"
      />
      <CheckField v-if="choices.female" label="Female" v-bind="field('female')" />
      <template v-if="choices.ganger">
        <CheckField label="Prospect" v-bind="field('prospect')" />
        <CheckField label="Driver" v-bind="field('driver')" />
      </template>
    </div>
    <div v-if="choices.conditions.length > 1" class="row">
      <MiniatureRecord v-bind="{ team, miniature, rulings }" :profile="profile" />
    </div>
    <SurvivalPile
      v-if="choices.stuff || miniature.stuff.length"
      :label="`My Stuff card (${miniature.stuff.length} of ${choices.stuff})`"
      :of="`${team.id}/${number}`"
      :cards="miniature.stuff"
      @add="edit({ type: 'add-survival', bearer: number, card: $event })"
      @remove="edit({ type: 'remove-survival', bearer: number, slot: $event })"
    />
  </div>
</template>
