import '../app/no-eval'
import '../styles/base.css'
import { createApp, h, shallowRef } from 'vue'
import type { DisplayBridge, TableView } from '@shared/campaign/ipc'
import DisplayFrame from './DisplayFrame.vue'

const table = shallowRef<TableView | null>(null)
const bridge = Reflect.get(window, 'tableDisplay') as DisplayBridge
bridge.listen((next) => (table.value = next))
createApp(() => h(DisplayFrame, { table: table.value })).mount('#app')
