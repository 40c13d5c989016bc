import { Icon } from "../views/Icon";
import * as css from "./Shares.module.css";

interface Props {
  /** `tick` singles a row out, and says why. */
  rows: { label: string; count: number; tick?: string }[];
  total: number;
}

/** Counts as bars. */
export function Shares({ rows, total }: Props) {
  return (
    <dl class={css.shares}>
      {rows.map(({ label, count, tick }, i) => (
        <div key={i}>
          <dt>
            {label}
            {tick && (
              <b>
                <Icon name="tick" /> {tick}
              </b>
            )}
          </dt>
          <dd style={{ "--share": `${(100 * count) / (total || 1)}%` }}>
            {count} / {total}
          </dd>
        </div>
      ))}
    </dl>
  );
}
