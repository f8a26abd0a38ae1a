import type { JSX } from "preact";
import { dollars } from "../../../../../engine/words.ts";
import { buy, priceFor } from "../../../../../games/new-busters/actions/crew/shopping.ts";
import type { Buster } from "../../../../../games/new-busters/state/people.ts";
import type { View } from "../../../../../games/new-busters/state/schema.ts";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { actCommand, useTable } from "../../../../ui/table.ts";
import { useTask } from "../../../../ui/task.tsx";
import { Shop, useBasket } from "../../builders/Shop.tsx";

export function Shopping({ buster, onClose }: { buster: Buster; onClose(): void }): JSX.Element {
  const { view } = useTable<View>();
  const basket = useBasket("shopping");
  const task = useTask();
  const submit = (event: Event): void => {
    event.preventDefault();
    task.run(() => basket.send(actCommand(buy, { purchase: basket.value })).then(onClose));
  };
  return (
    <Dialog title={`Shopping, with ${dollars(buster.cash)}`} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Shop draft={basket} cash={buster.cash} price={(purchase) => priceFor(view, buster, purchase)}>
          {(label, barred) => (
            <div class="offer-foot">
              {task.problem}
              <button
                type={barred ? "button" : "submit"}
                class="button primary action"
                aria-disabled={barred || basket.sending}
              >
                {label}
              </button>
            </div>
          )}
        </Shop>
      </form>
    </Dialog>
  );
}
