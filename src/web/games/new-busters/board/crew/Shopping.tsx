import type { JSX } from "preact";
import { buy, priceFor } from "../../../../../games/new-busters/actions/crew/shopping.ts";
import type { Purchase } from "../../../../../games/new-busters/sheets/buster-file.ts";
import type { Buster } from "../../../../../games/new-busters/state/characters.ts";
import type { View } from "../../../../../games/new-busters/view/view.ts";
import { DraftForm } from "../../../../ui/builder/DraftForm.tsx";
import { useTable } from "../../../../ui/table.ts";
import { BuyButton, Shop, useBasket } from "../../builders/Shop.tsx";

export function Shopping({ buster, onDone }: { buster: Buster; onDone(): void }): JSX.Element {
  const { view } = useTable<View>();
  const basket = useBasket("shopping");
  const price = (purchase: Purchase): number => priceFor(view, buster, purchase);
  const till = <BuyButton draft={basket} cash={buster.cash} price={price} />;
  return (
    <DraftForm draft={basket} action={buy} input={{ purchase: basket.value }} foot={till} onDone={onDone}>
      <Shop draft={basket} price={price} />
    </DraftForm>
  );
}
