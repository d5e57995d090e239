<script setup lang="ts">
import type { Health } from '@shared/games/project-z/match/state'
import type { FullProfile } from '@shared/games/project-z/phone/profile'
import type { ProjectZ } from '@shared/games/project-z/types'
import { usePhone } from '@renderer/kit/use-phone'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import PhotoButton from '@renderer/ui/photo/PhotoButton.vue'
import MiniatureFace from '../parts/MiniatureFace.vue'
import WeaponIcons from '../parts/WeaponIcons.vue'

/** One miniature on a line. A tap unfolds its buttons, if it has any, and its dice and traits. */
const props = defineProps<{
  /** Given only for the player's own, whose photos they may change. */
  teamId?: string
  miniature: FullProfile & { tags: string[]; portraitId?: string }
  health: Health
}>()
const isOpen = defineModel<boolean>({ required: true })
const { edit } = usePhone<ProjectZ>()

function savePhoto(teamId: string, photo: string | null) {
  const { miniature } = props
  return edit(`The photo of #${miniature.shown}`, {
    type: 'edit-team',
    teamId,
    edit: { type: 'set-photo', number: miniature.number, photo },
  })
}
</script>

<template>
  <li>
    <button type="button" class="one-line" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <MiniatureFace
        :photo="miniature.photo"
        :portrait-id="miniature.portraitId"
        :number="miniature.shown"
        :health="health"
      />
      <span class="grow words">
        <b class="truncate">
          <span class="unseen">{{ teamId ? '' : 'Rival' }} #{{ miniature.shown }}</span>
          {{ miniature.name }}
        </b>
        <span class="soft small truncate">
          <WeaponIcons :held="miniature.held" />
          {{ miniature.arms }}
        </span>
      </span>
      <span class="tags">
        <AppTag v-for="tag in miniature.tags" :key="tag" tone="warn">{{ tag }}</AppTag>
      </span>
    </button>
    <div v-if="isOpen" class="stack inside">
      <slot />
      <p>{{ miniature.dice }}</p>
      <p v-for="{ title, text } in miniature.traits" :key="title" class="small">
        <b>{{ title }}.</b>
        {{ text }}
      </p>
      <PhotoButton
        v-if="teamId"
        :whose="`#${miniature.shown} ${miniature.name}`"
        :photo="miniature.photo"
        :portrait-id="miniature.portraitId"
        :save="(photo) => savePhoto(teamId!, photo)"
      >
        Its photo
      </PhotoButton>
    </div>
  </li>
</template>

<style scoped>
li {
  border-top: 1px solid var(--line);
}
li > button {
  position: relative;
  width: 100%;
  min-height: 3.25rem;
  text-align: start;
}
.words,
.tags {
  display: grid;
  line-height: 1.25;
}
.tags {
  justify-items: end;
  gap: 2px;
}
.inside {
  gap: var(--space-2);
  padding-bottom: var(--space-3);
}
</style>
