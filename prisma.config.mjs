import { defineConfig } from "prisma/config";

export default defineConfig({
  schema: "prisma/schema",
  migrations: { path: "prisma/migrations" },
  // Only `prisma migrate dev` connects, when a migration is being written.
  datasource: { url: process.env.DATABASE_URL },
});
