CREATE TABLE "departures" (
    "idHash" TEXT NOT NULL,
    "heirId" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "departures_pkey" PRIMARY KEY ("idHash")
);

CREATE INDEX "departures_heirId_idx" ON "departures"("heirId");

ALTER TABLE "departures" ADD CONSTRAINT "departures_heirId_fkey" FOREIGN KEY ("heirId") REFERENCES "users"("id") ON DELETE SET NULL ON UPDATE CASCADE;
