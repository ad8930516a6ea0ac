import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: ".cache/vite",
  test: {
    include: ["tests/**/*.test.{ts,js}"],
    // Generous, so that a busy machine fails no test: speed is the benchmarks' business.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
