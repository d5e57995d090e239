<script setup lang="ts">
import { Pencil, Printer, Trash2 } from '@lucide/vue'
import type { Member } from '@shared/games/infection/roster/state'
import AppNotice from '@renderer/ui/AppNotice.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import CoveredPart from '../parts/CoveredPart.vue'
import DieFace from '../parts/DieFace.vue'
import GoalList from '../parts/GoalList.vue'
import KitTags from '../parts/KitTags.vue'
import SecretList from '../parts/SecretList.vue'
import WeaponTable from '../parts/WeaponTable.vue'

defineProps<{
  member: Member
  player: string
  status: string
  problems: string[]
  savePhoto: (photo: string | null) => Promise<boolean>
}>()
defineEmits<{ edit: []; remove: []; revive: []; print: [] }>()
</script>

<template>
  <AppPanel
    edge="var(--accent)"
    role="group"
    :aria-label="member.name"
    class="member"
    :data-dead="member.dead"
  >
    <div class="row head">
      <PhotoButton
        :whose="member.name"
        :portrait-id="member.id"
        :photo="member.photo"
        :save="savePhoto"
      />
      <div class="grow">
        <h2>
          <bdi>{{ member.name }}</bdi>
        </h2>
        <p class="soft small truncate">
          <bdi>{{ player || 'No player yet' }}</bdi>
        </p>
      </div>
      <p class="stat eyebrow">
        <DieFace :value="member.fa" />
        FA
      </p>
      <p class="stat eyebrow">
        <DieFace :value="member.nfa" />
        NFA
      </p>
    </div>
    <p v-if="member.concept" class="small" dir="auto">{{ member.concept }}</p>
    <WeaponTable :sheet="member" />
    <div class="row">
      <AppTag v-if="member.dead" tone="bad">Dead</AppTag>
      <AppTag v-else-if="member.journeyId" tone="accent">{{ status }}</AppTag>
      <KitTags :kit="member" />
    </div>
    <AppNotice v-if="problems.length && !member.dead" tone="warn">
      {{ problems.join(' ') }}
    </AppNotice>
    <CoveredPart what="Goals and secrets" class="private small">
      <GoalList :goals="member.goals" />
      <SecretList :sheet="member" />
    </CoveredPart>
    <div class="row">
      <AppButton class="edit" :icon="member.dead ? undefined : Pencil" @click="$emit('edit')">
        Edit
      </AppButton>
      <AppButton v-if="member.dead" @click="$emit('revive')">Not dead</AppButton>
      <AppButton
        variant="quiet"
        :icon="Printer"
        :label="`Print ${member.name}’s sheet`"
        @click="$emit('print')"
      />
      <AppButton
        variant="quiet"
        :icon="Trash2"
        :label="`Remove ${member.name}`"
        @click="$emit('remove')"
      />
    </div>
  </AppPanel>
</template>

<style scoped>
.member[data-dead='true'] {
  --portrait-backdrop: var(--lost-backdrop);

  border-top-color: var(--line-strong);
}
.head {
  --photo-size: 3.5rem;
}
h2 {
  font-size: 1.1875rem;
  line-height: 1.1;
  overflow-wrap: anywhere;
}
.stat {
  display: grid;
  justify-items: center;
}
.stat > * {
  color: var(--ink);
  font-size: 1.5rem;
}
.private {
  margin-top: auto;
}
.edit {
  flex: 1;
}
</style>
