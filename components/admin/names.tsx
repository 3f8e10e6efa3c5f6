import { type ReactNode, useState } from "react";
import type { PlayerCard } from "@/lib/api/admin";
import { request } from "@/lib/client/api/request";
import { plural } from "@/lib/messages/english";
import { formatDay } from "@/lib/messages/formats";
import { Loaded } from "../data/loaded";
import { useAction } from "../data/use-action";
import { useAnswer } from "../data/use-answer";
import { LookupForm } from "./lookup-form";
import { Pager } from "./pager";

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
        <div className="note wrap-anywhere">{`${player.email ?? `Guest ${player.id.slice(0, 6)}`}, joined ${formatDay(player.joinedAt)}`}</div>
      </div>
      {(!player.isGuest || player.nickname !== null) && (
        <button type="button" className="button flex-none" onClick={() => action.run(toggle)}>
          {hidden.is ? "Show name" : "Hide name"}
        </button>
      )}
    </div>
  );
}

function Matches({ name }: { name: string }): ReactNode {
  const [trail, setTrail] = useState<string[]>([]);
  const found = useAnswer("GET /api/admin/players", { query: { name, cursor: trail.at(-1) } });
  return (
    <>
      <Loaded answer={found}>
        {({ players, total }) => (
          <>
            <p role="status" className="note">
              {total === 0
                ? "Nobody has such a name or nickname."
                : plural(total, { one: "# match.", other: "# matches: exact ones first, then the latest to join." })}
            </p>
            <ul className="max-w-xl">
              {players.map((player) => (
                <li key={player.id} className="border-b border-line py-1.5">
                  <PlayerName player={player} />
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      <Pager trail={trail} next={found.data?.next} onChange={setTrail} />
    </>
  );
}

export function Names(): ReactNode {
  const [name, setName] = useState<string | null>(null);
  return (
    <section aria-label="Names">
      <h2>Names</h2>
      <LookupForm label="Part of a name" action="Find" onSubmit={setName} />
      {name && <Matches key={name} name={name} />}
    </section>
  );
}
