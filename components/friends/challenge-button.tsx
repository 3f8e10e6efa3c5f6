import { type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import type { Challenge, ChallengeSource } from "@/lib/api/challenges";
import { getAccount } from "@/lib/client/account";
import { request } from "@/lib/client/api/request";
import { getClient } from "@/lib/client/client";
import { hasUnsentMoves } from "@/lib/client/games/saved-game";
import { challengeMessage, explainChallenge } from "@/lib/messages/challenges";
import { t } from "@/lib/messages/t";
import { useAction } from "../data/use-action";
import { Invite } from "./invite";
import { NicknameForm } from "./nickname-form";
import { WordedFailure } from "../ui/describe-failure";
import { Dialog } from "../ui/dialog";
import { challengePath } from "@/lib/client/challenge-paths";

/** The server makes it from the moves that it holds, so the last of them go first. */
async function makeChallenge(source: ChallengeSource): Promise<Challenge> {
  const { library, sync } = getClient();
  await sync.send();
  const { id: as } = await getAccount().becomePlayer();
  const games = library
    .all()
    .filter(({ id, round }) => ("game" in source ? id === source.game : round?.id === source.round));
  if (games.some(hasUnsentMoves)) throw new WordedFailure(t("challengeSend.unsent"));
  return request("POST /api/challenges", { as, body: source });
}

function Made({ challenge }: { challenge: Challenge }): ReactNode {
  const { id, sender } = challenge;
  return (
    <div className="grid gap-3">
      <p>{explainChallenge(challenge, sender.result)}</p>
      {sender.name === null && (
        <details>
          <summary className="font-semibold text-accent">{t("challengeSend.whoFrom")}</summary>
          <NicknameForm className="mt-2" />
        </details>
      )}
      <Invite path={challengePath(id)} message={challengeMessage(challenge, sender.result)} isPrimary />
      <p className="text-center">
        <a href={challengePath(id)}>{t("challengeSend.follow")}</a>
      </p>
    </div>
  );
}

/** Makes a challenge of a finished game or round, and offers its link. */
export function ChallengeButton({ source, className }: { source: ChallengeSource; className: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [challenge, setChallenge] = useState<Challenge | null>(null);
  const { run, isBusy } = useAction();

  function make(): void {
    setChallenge(null);
    setOpen(true);
    void run(() => makeChallenge(source).then(setChallenge));
  }

  const dialog = (
    <Dialog title={t("challengeSend.challenge")} onClose={() => setOpen(false)}>
      {challenge ? (
        <Made challenge={challenge} />
      ) : (
        <div className="grid gap-3">
          {isBusy ? (
            <p className="note">{t("challengeSend.making")}</p>
          ) : (
            <button type="button" className="button" onClick={make}>
              {t("site.tryAgain")}
            </button>
          )}
        </div>
      )}
    </Dialog>
  );
  return (
    <>
      <button type="button" className={className} onClick={make}>
        {t("challengeSend.challenge")}
      </button>
      {/* Clear of an ending's styles. */}
      {isOpen && createPortal(dialog, document.body)}
    </>
  );
}
