import { expect, test } from "vitest";
import { RequestError } from "@/lib/client/api/request";
import { saveStatus } from "@/lib/client/games/save-status";
import type { SavedGame } from "@/lib/client/games/saved-game";
import { Sync } from "@/lib/client/games/sync";
import { SafeStorage } from "@/lib/client/storage";
import { MemoryStorage } from "../support/memory-storage";
import { open, played } from "../support/saved-games";

function syncWith(server: object, raw = new MemoryStorage()) {
  const library = open(raw);
  const echo = async (_as, id, save) => ({ ...save, id, updatedAt: new Date().toISOString() });
  const defaults = {
    standing: async () => ({ player: { id: "ann", isGuest: false }, gone: [] }),
    saveGame: echo,
    listGames: async () => ({ games: [] }),
  };
  const sync = new Sync(library, { ...defaults, ...server }, new SafeStorage(() => raw));
  const label = ({ id }: SavedGame) => saveStatus(library.get(id)!, sync.state.get(), library.isStoring)?.code;
  return { library, sync, raw, echo, label };
}

test("a game that the server will never take is kept, and holds up no other", async () => {
  const [refused, fine] = [played({ playedAt: 1 }), played()];
  const { library, sync, echo, label } = syncWith({
    saveGame: (as, id, save) =>
      id === refused.id ? Promise.reject(new RequestError(409, "deal_differs")) : echo(as, id, save),
  });
  for (const game of [refused, fine]) library.put(game);
  expect(label(fine)).toBe("saving");
  await sync.send();
  expect([label(refused), label(fine), sync.waiting()]).toEqual(["on-device", "saved", []]);
});

test("a game that trips the server is tried again, and holds up no other", async () => {
  const [tripping, fine] = [played({ playedAt: 1 }), played()];
  const { library, sync, echo, label } = syncWith({
    saveGame: (as, id, save) =>
      id === tripping.id ? Promise.reject(new RequestError(500, "internal")) : echo(as, id, save),
  });
  for (const game of [tripping, fine]) library.put(game);
  await sync.send();
  expect([label(tripping), label(fine), sync.waiting().length]).toEqual(["on-device", "saved", 1]);
});

test("a move made while a save is on its way is still to be sent", async () => {
  const game = played();
  const { library, sync, echo, label } = syncWith({
    saveGame(as, id, save) {
      library.put({ ...game, lines: ["dd"] });
      return echo(as, id, save);
    },
  });
  library.put(game);
  await sync.send();
  expect([library.get(game.id)!.lines, label(game)]).toEqual([["dd"], "saving"]);
});

test("an answer that arrives after signing out in another tab puts nothing back", async () => {
  const { library, sync, raw, echo } = syncWith({
    saveGame(as, id, save) {
      syncWith({}, raw).sync.forgetPlayer({ isServerTold: true });
      return echo(as, id, save);
    },
  });
  library.put(played());
  await sync.send();
  expect([[...raw.items.keys()], library.all()]).toEqual([["golf:1:rewrites", "golf:1:era"], []]);
});

test("a server that refuses every id gets one copy, and no more", async () => {
  const { library, sync, label } = syncWith({ saveGame: () => Promise.reject(new RequestError(404, "not_found")) });
  library.put(played());
  await sync.send();
  expect([library.all().map(label), sync.waiting()]).toEqual([["on-device"], []]);
});

test("with storage refused, one player's games still never pass to the next", async () => {
  const raw = Object.assign(new MemoryStorage(), { quota: 0 });
  let id = "ann";
  const { library, sync } = syncWith({ standing: async () => ({ player: { id, isGuest: false }, gone: [] }) }, raw);
  await sync.catchUp();
  const game = played({ lines: ["dd"], sentLines: ["d"] });
  library.put(game);
  id = "bob";
  await sync.catchUp();
  expect(library.all()).toEqual([]);
  id = "ann";
  await sync.catchUp();
  expect(sync.waiting()).toEqual([game]);
});
