import { type ReactNode, useId } from "react";

interface SegmentedProps<Value extends string> {
  legend: string;
  /** Labels by value, in the order shown. */
  options: Partial<Record<NoInfer<Value>, ReactNode>>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A row of radio buttons. */
export function Segmented<Value extends string>({
  legend,
  options,
  value,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="eyebrow mb-1">{legend}</legend>
      <div className="segmented">
        {(Object.entries(options) as [Value, ReactNode][]).map(([option, label]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
