<template>
  <svg viewBox="0 0 48 48" fill="none" stroke="currentColor" stroke-linejoin="round">
    <path d="M24 3 45 24 24 45 3 24Z" stroke-width="3.5" />
    <path d="M17 17h14L17 31h14" stroke-width="4" stroke-linecap="round" />
  </svg>
</template>
