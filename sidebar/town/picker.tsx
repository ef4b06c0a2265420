import type { ComponentChildren, ComponentProps } from "preact";
import { Select } from "../parts/fields";

type Props = ComponentProps<typeof Select> & { look: string; children: ComponentChildren };

/** A dropdown that shows only a word or two while it is closed, so that its options have room to explain themselves. */
export const Picker = ({ look, children, ...select }: Props) => (
  <div class={`picker ${look}`}>
    <span class="one-line" aria-hidden="true">
      {children}
    </span>
    <Select bare {...select} />
  </div>
);
