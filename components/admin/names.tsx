import { type ReactNode, useState } from "react";
import type { PlayerCard } from "@/lib/api/admin";
import { request } from "@/lib/client/api/request";
import { Loaded } from "../data/loaded";
import { useAction } from "../data/use-action";
import { useAnswer } from "../data/use-answer";
import { LookupForm } from "./lookup-form";

/** A player's name, with the button that hides it from other players. */
export function PlayerName({ player }: { player: PlayerCard }): ReactNode {
  const action = useAction();
  const [hidden, setHidden] = useState({ was: player, is: player.nameHidden });
  if (hidden.was !== player) setHidden({ was: player, is: player.nameHidden });

  async function toggle(): Promise<void> {
    const changed = await request("PUT /api/admin/players/{id}/name", {
      params: { id: player.id },
      body: { hidden: !hidden.is },
    });
    setHidden({ was: player, is: changed.nameHidden });
  }

  return (
    <div className="flex min-w-0 flex-1 items-center justify-between gap-3">
      <div className="min-w-0">
        <bdi>{player.isGuest ? "A guest" : player.name}</bdi> {player.nickname && <bdi>{`“${player.nickname}” `}</bdi>}
        {hidden.is && <span className="note">(hidden)</span>}
        {action.report}
      </div>
      {(!player.isGuest || player.nickname !== null) && (
        <button type="button" className="button flex-none" onClick={() => action.run(toggle)}>
          {hidden.is ? "Show name" : "Hide name"}
        </button>
      )}
    </div>
  );
}

export function Names(): ReactNode {
  const [name, setName] = useState<string | null>(null);
  const found = useAnswer("GET /api/admin/players", name ? { query: { name } } : null);
  return (
    <section aria-label="Names">
      <h2>Names</h2>
      <LookupForm label="Part of a name" action="Find" onSubmit={setName} />
      {name && (
        <Loaded answer={found}>
          {({ players }) =>
            players.length === 0 ? (
              <p className="note">Nobody has such a name or nickname.</p>
            ) : (
              <ul className="max-w-xl">
                {players.map((player) => (
                  <li key={player.id} className="border-b border-line py-1.5">
                    <PlayerName player={player} />
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      )}
    </section>
  );
}
