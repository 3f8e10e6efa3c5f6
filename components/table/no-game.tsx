import type { ReactNode } from "react";

export function NoGame({ reason }: { reason: string }): ReactNode {
  return (
    <div className="grid h-full place-content-center justify-items-center gap-4 p-6 text-center text-xl">
      <p role="alert">{reason}</p>
      <div className="flex flex-wrap justify-center gap-2 text-base">
        <button type="button" className="button" onClick={() => location.reload()}>
          Reload
        </button>
        <a href="/" className="button primary">
          Back to the table
        </a>
      </div>
    </div>
  );
}
