<template>
  <svg
    viewBox="0 0 48 48"
    fill="none"
    stroke="currentColor"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path d="M7.5 18A17.5 17.5 0 0 1 40.5 18M40.5 30a17.5 17.5 0 0 1-33 0M24 2v7M24 39v7" />
    <path d="M2 24h13l4-9 8 18 4.5-9H46" />
  </svg>
</template>
