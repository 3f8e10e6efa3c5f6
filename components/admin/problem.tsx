import type { ReactNode } from "react";

export function Problem({ children }: { children: string | null | undefined }): ReactNode {
  return (
    children && (
      <p role="alert" className="problem">
        {children}
      </p>
    )
  );
}
