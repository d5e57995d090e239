<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { wordsOf, type Entry } from '@shared/games/infection/notebook/entry'
import type { Infection } from '@shared/games/infection/types'
import { useCampaign } from '@renderer/kit/use-campaign'
import AppButton from '@renderer/ui/controls/AppButton.vue'
import AppTag from '@renderer/ui/controls/AppTag.vue'
import PageText from './PageText.vue'
import SecretsPage from './SecretsPage.vue'

const props = defineProps<{ entry: Entry; isStrip?: boolean }>()
defineEmits<{ edit: [] }>()
const { playIn } = useCampaign<Infection>()
const isEditable = computed(() => ['scene', 'person', 'place'].includes(props.entry.kind))
const isBlank = computed(() => !wordsOf(props.entry).trim() && !props.entry.page?.photo)
</script>

<template>
  <article class="page stack" tabindex="0" :aria-label="entry.title" :data-strip="isStrip">
    <div v-if="!isStrip" class="one-line">
      <div class="grow">
        <h2 dir="auto">{{ entry.title }}</h2>
        <p class="about soft" dir="auto">{{ entry.about }}</p>
      </div>
      <AppButton
        v-if="isEditable"
        variant="quiet"
        :icon="Pencil"
        label="Edit this page"
        @click="$emit('edit')"
      />
    </div>
    <p v-if="isStrip && isBlank" class="soft">Press G to open the notebook.</p>
    <SecretsPage v-else-if="entry.kind === 'secrets'" />
    <p v-else-if="isBlank && !isStrip" class="soft">
      {{
        entry.kind === 'stage'
          ? 'Press New page to give this stage a scene. Its own notes and Specials come from its plan.'
          : 'Nothing is written here yet.'
      }}
    </p>
    <PageText :text="entry.text" :photo="entry.page?.photo" />
    <div v-if="entry.specials?.length" class="specials">
      <p v-for="({ name, about }, index) in entry.specials" :key="index">
        <b>
          <bdi>{{ name }}:</bdi>
        </b>
        {{ about }}
      </p>
    </div>
    <div v-for="({ id, text, forRecap }, index) in entry.jots?.all" :key="id" class="one-line">
      <p class="grow as-typed" dir="auto">{{ text }}</p>
      <AppTag v-if="forRecap">In the recap</AppTag>
      <AppButton
        v-if="entry.jots?.openId"
        variant="quiet"
        :icon="Trash2"
        :label="`Rub out note ${index + 1}`"
        @click="playIn(entry.jots.openId, { type: 'erase-jot', id })"
      />
    </div>
  </article>
</template>

<style scoped>
.page {
  gap: var(--space-2);
  padding: var(--space-2) var(--space-2) var(--space-3) var(--space-3);
  overflow-y: auto;
  outline-offset: -3px;
  font-size: clamp(0.875rem, 2cqi, 1.125rem);
}
.about {
  font-size: var(--text-xs);
}
[data-strip='true'] {
  gap: 0;
  max-height: 12vh;
  padding-block: var(--space-1);
  font-size: clamp(0.8125rem, 0.95vw, 1.125rem);
}
[data-strip='true'] .specials {
  order: -1;
}
</style>
