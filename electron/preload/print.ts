import { contextBridge, ipcRenderer } from 'electron'
import type { PrintBridge } from '@shared/campaign/ipc'

contextBridge.exposeInMainWorld('printer', {
  job: () => ipcRenderer.invoke('job'),
  ready: (problem) => ipcRenderer.send('ready', problem),
} satisfies PrintBridge)
