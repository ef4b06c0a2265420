import type { Row } from "../../src/rules/campaign/campaign";
import { isDestroyed } from "../../src/rules/commands/discard-destroyed";
import { Button } from "../parts/fields";
import { useController } from "../session/controller";

/** One press for all of these items that are destroyed. With none, there is no button. */
export function DiscardDestroyed({ items }: { items: Row[] }) {
  const controller = useController();
  const ids = items.filter((item) => isDestroyed(controller.session.editor, item)).map(({ id }) => id);
  if (!ids.length) return null;
  return (
    <Button look="quiet" onPress={() => controller.act({ type: "discardDestroyed", items: ids })}>
      {ids.length > 1 ? `Discard the ${ids.length} destroyed items` : "Discard the destroyed item"}
    </Button>
  );
}
