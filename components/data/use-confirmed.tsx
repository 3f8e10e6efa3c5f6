import { type ReactNode, useState } from "react";
import { ConfirmDialog } from "../ui/confirm-dialog";
import { useAction } from "./use-action";

interface Question {
  title: string;
  about: string;
  confirm: string;
}

interface Confirmed {
  /** A button, named as the question's answer, that asks before it does the work. */
  button(question: Question, work: () => Promise<unknown>, className?: string): ReactNode;
  /** The question while it is open. */
  report: ReactNode;
}

export function useConfirmed(): Confirmed {
  const { run } = useAction();
  const [asked, ask] = useState<{ question: Question; work(): Promise<unknown> } | null>(null);
  return {
    button: (question, work, className = "button") => (
      <button type="button" className={className} onClick={() => ask({ question, work })}>
        {question.confirm}
      </button>
    ),
    report: asked && <ConfirmDialog {...asked.question} onConfirm={() => run(asked.work)} onClose={() => ask(null)} />,
  };
}
