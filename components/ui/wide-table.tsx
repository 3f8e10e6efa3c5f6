import type { ReactNode } from "react";

/** A table that scrolls sideways on a narrow screen, by keyboard too. */
export function WideTable({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div role="region" aria-label={label} tabIndex={0} className="relative overflow-x-auto">
      <table className={className}>{children}</table>
    </div>
  );
}
