<template>
  <svg
    viewBox="0 0 48 48"
    fill="none"
    stroke="currentColor"
    stroke-width="3.5"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path d="M24 5 45 42H3Z" />
    <path d="m21 22-5 13m10-14-4 15m8-9-2 8" stroke-width="3" />
  </svg>
</template>
