import { inject, type Component, type InjectionKey } from 'vue'
import type { GameTypes } from '@shared/core/game'

/** A game's part of the phone page. It may use `ui/`, its own `parts/` and this file, and no store. */
export interface PhoneScreens {
  /** Takes `side`, from the game's `viewFor`. */
  side: Component
  /** Takes `sheet`, from the game's `sheetFor`. */
  sheet: Component
}

export interface Phone<T extends GameTypes = GameTypes> {
  /**
   * True once it is saved and the view shows it. The page itself says why a tap was not, and shows
   * the `label` while it is on its way.
   */
  play(label: string, command: T['command']): Promise<boolean>
  edit(label: string, command: T['rosterCommand']): Promise<boolean>
  newId(): string
}

export const PHONE: InjectionKey<Phone> = Symbol('phone')

export function usePhone<T extends GameTypes>(): Phone<T> {
  const phone = inject(PHONE)
  if (!phone) throw new Error('usePhone is for components on the phone page')
  return phone
}
