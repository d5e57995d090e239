<script setup lang="ts">
import AppDialog from '../ui/AppDialog.vue'
import KeyCap from '../ui/controls/KeyCap.vue'
import { bindings, keyName } from '../ui/input/keys'

defineEmits<{ close: [] }>()
const chord = (keys: string) => `${/Mac/.test(navigator.userAgent) ? 'Cmd' : 'Ctrl'}+${keys}`

const groups = {
  'On this screen': bindings.value
    .filter(({ keys }) => keys.length)
    .map((binding): [string, string] => [keyName(binding), binding.does]),
  Everywhere: Object.entries({
    [chord('Z')]: 'Undo the last action, or typing inside a field',
    [chord('Shift+Z')]: 'Redo',
    [chord('K')]: 'Find a command, trait, weapon or rule',
    [chord('P')]: 'Print',
    [chord('N')]: 'New campaign',
    [chord('O')]: 'Open a campaign file',
    F1: 'Open the manual',
    Tab: 'Move to the next control',
    Esc: 'Close a dialog',
  }),
}
</script>

<template>
  <AppDialog title="Keys" width="wide" @close="$emit('close')">
    <div class="groups" tabindex="0" role="group" aria-label="List of keys">
      <section v-for="(keys, name) in groups" :key="name" class="stack">
        <h3>{{ name }}</h3>
        <dl class="small">
          <template v-for="([key, does], index) in keys" :key="index">
            <dt>
              <KeyCap>{{ key }}</KeyCap>
            </dt>
            <dd>{{ does }}</dd>
          </template>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: var(--space-5);
  outline: 0;
}
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-2) var(--space-3);
}
dt {
  text-align: end;
}
</style>
