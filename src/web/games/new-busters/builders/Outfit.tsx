import type { JSX } from "preact";
import { foldName } from "../../../../engine/names.ts";
import { dollars, plural } from "../../../../engine/words.ts";
import { ARMOR, MOST_ARMOR } from "../../../../games/new-busters/catalogue/gear.ts";
import { DOLLARS_A_POINT } from "../../../../games/new-busters/catalogue/priorities.ts";
import { termsWith } from "../../../../games/new-busters/sheets/additions.ts";
import type { BusterFile, Purchase } from "../../../../games/new-busters/sheets/buster-file.ts";
import { mostExchanged, percentOff } from "../../../../games/new-busters/sheets/buster-review.ts";
import { catalogues } from "../../../../games/new-busters/sheets/catalogues.ts";
import { priceOf } from "../../../../games/new-busters/sheets/purchases.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { DraftNotice } from "../../../ui/DraftNotice.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { useTable } from "../../../ui/table.ts";
import { type Drafting, Rating, withOwn } from "./controls.tsx";
import { BuyButton, plainPurchase, Shop, useBasket } from "./Shop.tsx";

interface Props extends Drafting<BusterFile> {
  cash: number;
  /** Whether goods that the buster already owns can go back to the shop. */
  refunds: boolean;
}

export function Outfit({ file, set, cash, refunds }: Props): JSX.Element {
  const view = termsWith(useTable<View>().view, file.additions);
  const catalogue = catalogues.equipment(view);
  const price = (purchase: Purchase): number => priceOf(purchase, percentOff(file, view), view);
  const basket = useBasket("outfit");
  const buy = (): void => {
    set({ goods: [...file.goods, basket.value] });
    basket.set(plainPurchase());
  };
  // What was written of a feature goes back into the shop's own box.
  const putBack = (purchase: Purchase, at: number): void => {
    if (purchase.feature) basket.replace(purchase);
    set({ goods: file.goods.toSpliced(at, 1) });
  };
  return (
    <>
      <h3>Equipment, for points</h3>
      <p class="muted">A team needs at least one pack, and one trap in other hands.</p>
      <div class="nb-list">
        {withOwn(catalogue.keys(), file.equipment).map((name) => {
          const { cost = 0, text = "There is no such equipment." } = catalogue.get(name) ?? {};
          const others = file.equipment.filter((one) => foldName(one) !== foldName(name));
          const armor = name === ARMOR;
          return (
            <Rating
              key={name}
              label={name}
              note={plural(cost, "point")}
              hint={text}
              value={armor ? file.armor : file.equipment.length - others.length}
              max={armor ? MOST_ARMOR * (file.leave ? 3 : 1) : 20 - others.length}
              onChange={(count) =>
                set(
                  armor
                    ? { armor: count, equipment: others }
                    : { equipment: [...others, ...Array<string>(count).fill(name)] },
                )
              }
            />
          );
        })}
      </div>
      <h3>The bonus</h3>
      <Rating
        label="Exchange it for points"
        hint={`${dollars(DOLLARS_A_POINT)} a point.`}
        value={file.exchange}
        max={mostExchanged(file)}
        onChange={(exchange) => set({ exchange })}
      />
      {file.goods.length < 20 && (
        <div class="stack">
          <DraftNotice draft={basket} />
          <Shop draft={basket} price={price} />
          <BuyButton draft={basket} cash={cash} price={price} onBuy={buy} />
        </div>
      )}
      {!refunds && file.goods.length > 0 && <p class="muted">Goods that you already own bring no money back.</p>}
      <ul class="plain nb-ledger">
        {file.goods.map((purchase, at) => (
          <li key={at}>
            <span class="grow">
              {[purchase.item, purchase.grade, ...purchase.quirks, purchase.feature].filter(Boolean).join(", ")}
            </span>{" "}
            <b>{dollars(price(purchase))}</b>
            <IconButton icon="trash" label={`Put back the ${purchase.item}`} onClick={() => putBack(purchase, at)} />
          </li>
        ))}
      </ul>
    </>
  );
}
