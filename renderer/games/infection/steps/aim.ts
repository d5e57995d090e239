/** What has been entered so far for an attack. The laptop keeps it as a draft. */
export interface Aim {
  weapon: string
  target: string
  dice: number[]
}

export const noAim = (): Aim => ({ weapon: '', target: '', dice: [] })
