import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { pluralize } from "../../src/rules/basics/words";

interface Labelled {
  label: string;
  /** The label is for screen readers only. */
  bare?: boolean;
}

function Label({ label, bare, children }: Labelled & { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class={bare ? "unseen" : "label"}>{label}</span>
      {children}
    </label>
  );
}

interface TextProps extends Labelled {
  value: string;
  onInput(value: string): void;
  hint?: string;
  focused?: boolean;
  /** Offered as the user types. */
  suggestions?: readonly string[];
  /** Stands for each line break in what is pasted. Without it, the browser runs the lines together. */
  lineBreak?: string;
}

export function TextField({ value, onInput, hint, focused, suggestions, lineBreak, ...labelled }: TextProps) {
  const listId = useId();
  function pasteLines(event: ClipboardEvent) {
    const input = event.currentTarget as HTMLInputElement;
    const lines =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/[\r\n]+/) ?? [];
    if (!lineBreak || lines.length < 2) return;
    event.preventDefault();
    input.setRangeText(lines.join(` ${lineBreak} `), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    onInput(input.value);
  }
  return (
    <Label {...labelled}>
      <input
        type="text"
        autocomplete="off"
        value={value}
        placeholder={hint}
        list={suggestions && listId}
        ref={focused ? takeFocus : undefined}
        onInput={(event) => onInput(event.currentTarget.value)}
        onPaste={pasteLines}
      />
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
    </Label>
  );
}

function takeFocus(input: HTMLElement | null): void {
  if (input) queueMicrotask(() => input.focus());
}

export type Option = string | [value: string, text: string];

/** The amounts from `most` down to `least`, each with its unit. */
export function amountOptions(least: number, most: number, unit: [one: string, many?: string]): Option[] {
  return Array.from({ length: most - least + 1 }, (_, index) => [
    String(most - index),
    pluralize(most - index, ...unit),
  ]);
}

interface SelectProps extends Labelled {
  value: string;
  options: readonly Option[];
  onChange(value: string): void;
  focused?: boolean;
}

/** A longer list is filled in only when somebody turns to it, since a view may have dozens of such lists. */
const MOST_OPTIONS_DRAWN_AHEAD = 30;

export function Select({ value, options, onChange, label, bare, focused }: SelectProps) {
  const [isWanted, setWanted] = useState(false);
  const pairs = options.map((option) => (typeof option === "string" ? [option, option] : option));
  const isFilledIn = isWanted || options.length <= MOST_OPTIONS_DRAWN_AHEAD;
  const drawn = isFilledIn ? pairs : pairs.filter(([key]) => key === value);
  return (
    <Label label={label} bare={bare}>
      <select
        ref={focused ? takeFocus : undefined}
        aria-label={label}
        value={value}
        onPointerDown={() => setWanted(true)}
        onFocus={() => setWanted(true)}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {drawn.map(([key, text]) => (
          <option key={key} value={key}>
            {text}
          </option>
        ))}
      </select>
    </Label>
  );
}

interface TickProps {
  on: boolean;
  onChange(on: boolean): void;
  /** A fuller name, where the text alone does not say what it is about. */
  name?: string;
  children: ComponentChildren;
}

export function Tick({ on, onChange, name, children }: TickProps) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        aria-label={name}
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

interface ButtonProps {
  onPress?(): unknown;
  look?: "primary" | "quiet";
  /** A fuller name, where the text alone does not say what it acts on. */
  name?: string;
  /** For a button that shows and hides something: whether that is shown. */
  expanded?: boolean;
  /** It does nothing just now. Unlike a disabled button, it keeps the keyboard's focus. */
  unavailable?: boolean;
  children: ComponentChildren;
}

/** Without `onPress`, it submits its form. */
export function Button({ onPress, look, name, expanded, unavailable, children }: ButtonProps) {
  return (
    <button
      type={onPress ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      aria-label={name}
      aria-expanded={expanded}
      aria-disabled={unavailable}
      onClick={unavailable ? undefined : onPress}
    >
      {children}
    </button>
  );
}

export function Form({
  onSubmit,
  look = "stack",
  children,
}: {
  onSubmit(): unknown;
  look?: string;
  children: ComponentChildren;
}) {
  return (
    <form
      class={look}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
