<script setup lang="ts">
import { Copy, LibraryBig, Pencil, Plus, Trash2 } from '@lucide/vue'
import { computed, ref, shallowRef } from 'vue'
import type { CollectionKind, Item } from '@shared/core/collection-kind'
import type { Game } from '@shared/core/game'
import { capitalised } from '@shared/core/words'
import { lazy } from '../games/looks'
import { screensOf } from '../games/screens'
import ItemDialog from '../kit/ItemDialog.vue'
import { newId } from '../kit/use-campaign'
import { useCollection } from '../kit/use-collection'
import AppPanel from '../ui/AppPanel.vue'
import AppButton from '../ui/controls/AppButton.vue'
import AppTag from '../ui/controls/AppTag.vue'
import EmptyState from '../ui/EmptyState.vue'
import { useKeys } from '../ui/input/keys'
import { matchesQuery } from '../ui/matches-query'

const PAGE = 100
const props = defineProps<{ game: Game; kind: CollectionKind; query: string }>()
const { editor, editorWidth, tools } = screensOf(props.game.id).collection[props.kind.id] ?? {}
const { all, own, put, remove } = useCollection(props.kind)
const editing = shallowRef<Item | null>(null)
const most = ref(PAGE)
const canAdd = !!(editor && props.kind.blank)
const isBuiltIn = (item: Item) => props.kind.builtIn.includes(item)
const showsSamples = ref(false)
/** Samples give way to the user's own, until they are asked or searched for. */
const hidden = computed(() =>
  own.value.length && !props.query && !showsSamples.value
    ? props.kind.builtIn.filter((item) => props.kind.builtInMark(item) === 'sample')
    : [],
)
const found = computed(() => {
  const matches = matchesQuery(props.query)
  return all.value.filter(
    (item) =>
      !hidden.value.includes(item) &&
      matches(`${props.kind.title(item)} ${props.kind.summary(item)}`),
  )
})

const add = () => (editing.value = props.kind.blank?.(newId()) ?? null)
function duplicate(item: Item) {
  const copy = props.kind.duplicate?.(item, newId())
  if (copy && editor) editing.value = copy
  else if (copy) void put([copy])
}
useKeys(() =>
  canAdd && !props.query ? [{ keys: ['n'], does: `New ${props.kind.name}`, run: add }] : [],
)
</script>

<template>
  <AppPanel :title="query ? `${game.name}: ${kind.plural}` : capitalised(kind.plural)">
    <template v-if="!query" #actions>
      <component :is="lazy(tools)" v-if="tools" />
      <AppButton v-if="canAdd" variant="primary" :icon="Plus" shortcut="N" @click="add">
        New {{ kind.name }}
      </AppButton>
    </template>
    <ul v-if="found.length" :aria-label="capitalised(kind.plural)">
      <li v-for="item in found.slice(0, most)" :key="item.id" class="row">
        <div class="grow">
          <b>
            <bdi>{{ kind.title(item) }}</bdi>
          </b>
          {{ ' ' }}
          <AppTag v-if="isBuiltIn(item)">{{ kind.builtInMark(item) }}</AppTag>
          <p class="soft small">{{ kind.summary(item) }}</p>
        </div>
        <AppButton
          v-if="editor && !isBuiltIn(item)"
          variant="quiet"
          :icon="Pencil"
          :label="`Edit ${kind.title(item)}`"
          @click="editing = item"
        />
        <AppButton
          v-if="!isBuiltIn(item)"
          variant="quiet"
          :icon="Trash2"
          :label="`Delete ${kind.title(item)}`"
          @click="remove(item.id)"
        />
        <AppButton
          v-if="kind.duplicate"
          variant="quiet"
          :icon="Copy"
          :label="`Duplicate ${kind.title(item)}`"
          @click="duplicate(item)"
        />
      </li>
    </ul>
    <EmptyState
      v-else
      :icon="LibraryBig"
      :title="`No ${kind.plural} yet`"
      :text="
        canAdd
          ? 'Add your first with the button above.'
          : 'They appear here when you save them from a campaign.'
      "
    />
    <AppButton v-if="found.length > most" @click="most += 5 * PAGE">
      Show more of {{ found.length }}
    </AppButton>
    <AppButton v-if="hidden.length" variant="quiet" @click="showsSamples = true">
      Show the samples
    </AppButton>
    <ItemDialog
      v-if="editing && editor"
      :kind="kind"
      :item="editing"
      :editor="lazy(editor)"
      :width="editorWidth"
      offers-another
      @close="editing = null"
    />
  </AppPanel>
</template>

<style scoped>
li {
  gap: 0;
  padding: var(--space-2) 0;
  border-top: 1px solid var(--line);
}
</style>
