// Icons, buttons, panels and the other small parts that every screen uses.

import type { AnchorHTMLAttributes, ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useId } from "preact/hooks";

const ICONS = {
  chat: "M4 5h16v11H10l-5 4v-4H4z",
  check: "m5 13 4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 18 3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1",
  help: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5c0-4 6-4 6 0 0 2-3 2-3 4M12 17v.1",
  leave: "M10 4H4v16h6M15 8l4 4-4 4M19 12H9",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M4 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M20 11a1 1 0 1 0 .01 0",
  next: "m9 5 7 7-7 7",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  previous: "m15 5-7 7 7 7",
  screen: "M3 4h18v12H3zM8 20h8M12 16v4",
  send: "M12 19V5M6 11l6-6 6 6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  stop: "M6 6h12v12H6z",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 3 2 5 4.5 5M17 6h4c0 3-2 5-4.5 5M12 14v6M8 20h8",
};

export type IconName = keyof typeof ICONS;
export type Children = { children?: ComponentChildren };

/** Joins the class names that are not false. */
export const classes = (...names: unknown[]) => names.filter(Boolean).join(" ");

/** Someone's own words, kept from reordering the text around them. */
export const bdi = (text: string) => <bdi>{text}</bdi>;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

type Looks = { look?: string | false; icon?: IconName };
type ButtonProps = Looks & ButtonHTMLAttributes<HTMLButtonElement>;

export function Button({ look, icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes("button", look)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, look, ...rest }: ButtonProps & { label: string }) {
  return <Button look={classes("round", look)} title={label} aria-label={label} {...rest} />;
}

type LinkProps = Looks &
  Children & { href: string } & Pick<AnchorHTMLAttributes, "target" | "download" | "aria-label"> & {
    onClick?: () => unknown;
  };

export function LinkButton({ look, icon, children, ...rest }: LinkProps) {
  return (
    <a class={classes("button", look)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** A titled region. */
export function Panel({ look, title, children }: Children & { look?: string; title: string }) {
  return (
    <section class={classes("panel", look)} aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What most people can do without, one tap away. */
export function Fold({ summary, children }: Children & { summary: string }) {
  return (
    <details class="fold">
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

type Options = {
  options: [value: string, label: string][];
  value: string;
  choose: (value: string) => unknown;
};

/** A row of radio buttons that looks like a switch. */
export function Choices({
  legend,
  look,
  options,
  value: chosen,
  choose,
  children,
}: Options & Children & { legend: string; look?: string }) {
  const name = useId();
  return (
    <fieldset class={classes("choices", look)}>
      <legend>{legend}</legend>
      <div>
        {options.map(([value, label]) => (
          <label class="choice" key={value}>
            <input
              type="radio"
              name={name}
              value={value}
              checked={value === chosen}
              onChange={() => choose(value)}
            />
            <b>{label}</b>
          </label>
        ))}
      </div>
      {children}
    </fieldset>
  );
}

export function Select({
  options,
  value,
  choose,
  ...rest
}: Options & { id?: string; "aria-label"?: string; disabled?: boolean }) {
  return (
    <select {...rest} value={value} onChange={(event) => choose(event.currentTarget.value)}>
      {options.map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Switch({
  label,
  hint,
  checked,
  choose,
}: {
  label: string;
  hint: string;
  checked: boolean;
  choose: (checked: boolean) => unknown;
}) {
  return (
    <label class="switch">
      <span>
        <b>{label}</b>
        <small>{hint}</small>
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Table({
  label,
  columns,
  children,
}: Children & { label?: string; columns: (ComponentChildren | false)[] }) {
  return (
    <table aria-label={label}>
      <thead>
        <tr>{columns.map((title) => title && <th scope="col">{title}</th>)}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

/** A box for a table, which the keyboard can scroll. */
export function Scroller({ label, look, children }: Children & { label: string; look?: string }) {
  return (
    <div class={classes("standings", look)} tabIndex={0} role="group" aria-label={label}>
      {children}
    </div>
  );
}

/** A row of a list of links. */
export function ListingRow({
  title,
  note,
  look,
  children,
  ...link
}: Children & { href: string; target?: string; title: string; note: string; look?: string | false }) {
  return (
    <li class={classes(look)}>
      <a {...link}>
        <span class="who">
          <bdi>{title}</bdi>
          {note && <small>{note}</small>}
        </span>
        {children}
      </a>
    </li>
  );
}
