import { type ReactNode, useState } from "react";
import type { PlayerCard } from "@/lib/api/admin";
import { request } from "@/lib/client/request";
import { LookupForm } from "./lookup-form";
import { Problem } from "./problem";
import { type Changes, useAction, useRemote } from "./use-remote";

/** A player's name, with the button that hides it from other players. */
export function PlayerName({ player, changes }: { player: PlayerCard; changes: Changes }): ReactNode {
  const action = useAction(changes);
  const [hidden, setHidden] = useState({ was: player, is: player.nameHidden });
  if (hidden.was !== player) setHidden({ was: player, is: player.nameHidden });

  async function toggle(): Promise<void> {
    const changed = await request<PlayerCard>("PUT", `/api/admin/players/${player.id}/name`, { hidden: !hidden.is });
    setHidden({ was: player, is: changed.nameHidden });
  }

  return (
    <div className="flex min-w-0 flex-1 items-center justify-between gap-3">
      <div className="min-w-0">
        <bdi>{player.isGuest ? "A guest" : player.name}</bdi> {hidden.is && <span className="note">(hidden)</span>}
        <Problem>{action.problem}</Problem>
      </div>
      {!player.isGuest && (
        <button type="button" className="button flex-none" onClick={() => action.run(toggle)}>
          {hidden.is ? "Show name" : "Hide name"}
        </button>
      )}
    </div>
  );
}

export function Names({ changes }: { changes: Changes }): ReactNode {
  const [name, setName] = useState<string | null>(null);
  const path = name && `/api/admin/players?${new URLSearchParams({ name })}`;
  const { data, error } = useRemote<{ players: PlayerCard[] }>(path, changes.count);
  return (
    <section aria-label="Names">
      <h2>Names</h2>
      <LookupForm label="Part of a name" action="Find" onSubmit={setName} />
      <Problem>{error?.message}</Problem>
      {data?.players.length === 0 && <p className="note">No account has such a name.</p>}
      <ul className="max-w-xl">
        {data?.players.map((player) => (
          <li key={player.id} className="border-b border-line py-1.5">
            <PlayerName player={player} changes={changes} />
          </li>
        ))}
      </ul>
    </section>
  );
}
