import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { DATABASES } from "../support/databases";
import { referenceDeals } from "../support/fixtures";
import { absorb, suiteServices } from "../support/suite-services";
import { createPlayer, saveBody } from "../support/use-cases";

describe.each(DATABASES)("syncing on the %s database", (database) => {
  const services = suiteServices(database);

  test("a save that races the guest's absorption is kept or refused, never acknowledged and lost", async () => {
    const [guest, account] = [await createPlayer(services.db), await createPlayer(services.db, "Ann")];
    const save = () =>
      saveBody(services.db, guest, randomUUID(), {
        rules: "wrap",
        layout: referenceDeals[0].layout,
        lines: ["d"],
      }).catch((error) => error);
    const answers = [await save()];
    async function saveUntilRefused() {
      while (!answers.some(({ code }) => code)) answers.push(await save());
    }
    await Promise.all([
      saveUntilRefused(),
      saveUntilRefused(),
      saveUntilRefused(),
      save().then((answer) => answers.push(answer) && absorb(services, guest, account)),
    ]);
    expect([...new Set(answers.flatMap(({ code }) => code ?? []))]).toEqual(["not_signed_in"]);
    expect(await services.db.game.count({ where: { userId: account.id } })).toBe(answers.filter(({ id }) => id).length);
  });
});
