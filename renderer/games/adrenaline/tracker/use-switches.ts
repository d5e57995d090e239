import { usePreference } from '@renderer/app/local-data'

export const useGearSwitch = () => usePreference('adrenaline-gear', false)
