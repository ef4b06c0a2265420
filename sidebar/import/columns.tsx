import { columnChoices } from "../../src/rules/lists/exact/columns";
import type { ListedColumn } from "../../src/rules/lists/parsed-list";
import { Section } from "../parts/blocks";
import { Select } from "../parts/fields";
import { useEditor } from "../session/controller";

/** How each column of a table is read, which the user may change. */
export function Columns({ columns, onPick }: { columns: ListedColumn[]; onPick(key: string, role: string): void }) {
  const roles = [...columnChoices(useEditor().game.vocabulary).keys()];
  if (!columns.length) return null;
  return (
    <Section title="Each column is read as">
      <div class="grid columns">
        {columns.map(({ key, index, heading, readAs }) => (
          <Select
            key={key}
            label={heading || `Column ${index + 1}`}
            value={readAs}
            options={roles}
            onChange={(role) => onPick(key, role)}
          />
        ))}
      </div>
    </Section>
  );
}
