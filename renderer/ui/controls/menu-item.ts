import type { Component } from 'vue'

export interface MenuItem {
  label: string
  icon?: Component
  disabled?: boolean
  /** It adds a row, whose first field then gets the focus. */
  adds?: boolean
  run(): unknown
}
