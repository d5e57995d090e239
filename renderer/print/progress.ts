import { shallowReactive } from 'vue'
import type { PrintProgress, PrintPurpose } from '@shared/campaign/reports/print-job'
import { bridge } from '../client/bridge'

/** How far main has got with each print. */
export const progress = shallowReactive<Partial<Record<PrintPurpose, PrintProgress>>>({})

bridge.listen((notification) => {
  if (notification.type === 'printing') progress[notification.purpose] = notification.progress
})
