import { Share2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { t } from "@/lib/messages/table";

/** Shares or copies text, and shows it too: over plain HTTP a browser allows neither. */
export function ShareButton({
  label,
  text,
  isPrimary,
}: {
  label: string;
  text: string;
  isPrimary?: boolean;
}): ReactNode {
  const [result, setResult] = useState<"copied" | "shown" | null>(null);

  async function share(): Promise<void> {
    setResult("shown");
    try {
      if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text });
      await navigator.clipboard.writeText(text);
      setResult("copied");
    } catch {
      // The text is on show, to be copied by hand.
    }
  }

  return (
    <>
      <button type="button" className={isPrimary ? "button primary" : "button"} onClick={share}>
        <Share2 size={18} />
        <span>{label}</span>
      </button>
      {result && (
        <label className="field order-last w-full">
          <span aria-live="polite">{result === "copied" ? t("site.copied") : t("site.copyThis")}</span>
          <textarea
            readOnly
            rows={Math.max(3, text.split("\n").length + 1)}
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </label>
      )}
    </>
  );
}
