import { unique } from "../../src/rules/basics/collections";
import { quote } from "../../src/rules/basics/words";
import type { KnownItem } from "../../src/rules/campaign/catalog";
import { COUNTS_AS } from "../../src/rules/campaign/columns";
import { likelyItems, nameForRow } from "../../src/rules/commands/catalog";
import { useController, useEditor } from "../session/controller";
import { useDraftMap } from "../session/drafts";
import { Fold } from "./blocks";
import { Button, Form, Select, TextField } from "./fields";

interface Props {
  item: KnownItem;
  /** Without this, the reader's suggestions are not offered. */
  onReplace?(text: string): void;
  onAdded?(): void;
}

/** Gives any item a Catalog row, or changes the one that it has. `likely` items come first under Counts as. */
export function CatalogForm({ item, likely = [], onAdded }: Props & { likely?: string[] }) {
  const controller = useController();
  const { game } = controller.session.editor;
  const name = nameForRow(game, item);
  const typed = useDraftMap<string>(`catalog figures of ${name}`);
  function save() {
    controller.act({ type: "addToCatalog", name, figures: Object.fromEntries(typed.values) }, () => {
      typed.clear();
      onAdded?.();
    });
  }
  return (
    <Form onSubmit={save}>
      <small>These figures hold for every {quote(name)} in the campaign.</small>
      <div class="grid two">
        {game.catalogColumns.map(({ header, cellType }) => {
          const choices = header === COUNTS_AS.header ? [...likely, ...game.countsAsChoices()] : cellType.choices;
          const value = typed.get(header) ?? String(item.listing?.row.cells[header] ?? "");
          const set = (text: string) => typed.set(header, text);
          if (!choices)
            return <TextField key={header} label={header} hint="if it differs" value={value} onInput={set} />;
          const options = unique(["", ...choices, value]);
          return <Select key={header} label={header} value={value} options={options} onChange={set} />;
        })}
      </div>
      {item.listing ? (
        <Button name={`Change the Catalog: ${name}`}>Change the Catalog</Button>
      ) : (
        <Button name={`Add to the Catalog: ${name}`}>Add to the Catalog</Button>
      )}
    </Form>
  );
}

/** Adds an unknown name to the Catalog: with one press as a likely item, or as any other and with figures of its own. */
function AddToCatalog({ item, onAdded }: Props) {
  const controller = useController();
  const { game } = controller.session.editor;
  const name = nameForRow(game, item);
  const likely = likelyItems(game, item);
  const mayBeHarmless = item.doubt?.mayProtect === true;
  const countAs = (like: string) =>
    controller.act({ type: "addToCatalog", name, figures: { [COUNTS_AS.header]: like } }, onAdded);
  const form = () => <CatalogForm item={item} likely={likely} onAdded={onAdded} />;
  if (!likely.length && !mayBeHarmless) return form();
  return (
    <>
      <small>Keep {quote(name)} as an item of your own, which counts as:</small>
      <div class="buttons small">
        {likely.map((like) => (
          <Button key={like} name={`Count ${name} as ${like}`} onPress={() => countAs(like)}>
            {like}
          </Button>
        ))}
        {mayBeHarmless && (
          <Button name={`Count ${name} as no protection`} onPress={() => countAs("other")}>
            no protection
          </Button>
        )}
      </div>
      <Fold id={`own figures of ${name}`} summary="Something else, or other figures">
        {form}
      </Fold>
    </>
  );
}

/** The ways out of a doubtful name: one of the reader's suggestions, or a row in the Catalog. */
export function Settle(props: Props) {
  const { item, onReplace } = props;
  const choices = onReplace ? (item.doubt?.choices ?? []) : [];
  return (
    <>
      {choices.length > 0 && (
        <div class="buttons small">
          <small>Change it to:</small>
          {choices.map((choice) => (
            <Button key={choice} onPress={() => onReplace?.(choice)}>
              {choice}
            </Button>
          ))}
        </div>
      )}
      {item.doubt?.unknown && <AddToCatalog {...props} />}
    </>
  );
}

/** Settles the first doubtful item in a text that has been tried. `retry` then gets the text to try again. */
export function SettleText({ text, items, retry }: { text: string; items?: KnownItem[]; retry(text: string): void }) {
  const { catalog } = useEditor();
  const item = (items ?? catalog.read(text)).find(({ doubt }) => doubt);
  if (!item) return null;
  const replace = (choice: string) => retry(text.replace(item.text, () => choice));
  return <Settle item={item} onReplace={replace} onAdded={() => retry(text)} />;
}
