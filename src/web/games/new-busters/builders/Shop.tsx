import type { JSX } from "preact";
import { choicesFrom } from "../../../../engine/fields.ts";
import { pickField, picksField } from "../../../../engine/kit/fields.ts";
import { keysOf } from "../../../../engine/records.ts";
import { firstError } from "../../../../engine/sheets.ts";
import { capitalised, dollars } from "../../../../engine/words.ts";
import { GRADES, QUIRKS, SPARE_BATTERY } from "../../../../games/new-busters/catalogue/gear.ts";
import type { Purchase } from "../../../../games/new-busters/sheets/buster-file.ts";
import { catalogues } from "../../../../games/new-busters/sheets/catalogues.ts";
import { Findings } from "../../../../games/new-busters/sheets/findings.ts";
import { featuresFor, reviewPurchase, suits } from "../../../../games/new-busters/sheets/purchases.ts";
import type { View } from "../../../../games/new-busters/view/view.ts";
import { SheetFields } from "../../../ui/builder/SheetFields.tsx";
import { type Draft, useDraft } from "../../../ui/draft.ts";
import { Control } from "../../../ui/Fields.tsx";
import { useTable } from "../../../ui/table.ts";
import { Rating, textOf } from "./controls.tsx";

interface Props {
  draft: Draft<Purchase>;
  price(purchase: Purchase): number;
}

const OTHER = "Something else";

export function plainPurchase(item = "Laptop"): Purchase {
  return { item, grade: "average", quirks: [], spares: 0, feature: "" };
}

export const useBasket = (name: string): Draft<Purchase> => useDraft(`basket:${name}`, plainPurchase());

export function Shop({ draft, price }: Props): JSX.Element {
  const { view } = useTable<View>();
  const purchase = draft.value;
  const goods = catalogues.goods(view);
  const item = goods.get(purchase.item);
  const { weight } = GRADES[purchase.grade];
  const models = item?.models;
  const features = featuresFor(purchase.item, view);
  const doubles = features.includes(purchase.feature);
  const written = purchase.feature !== "" && !doubles;
  const setPurchase = (next: Purchase): void =>
    (written && next.feature !== purchase.feature ? draft.replace : draft.set)(next);
  const grades = keysOf(GRADES)
    .filter((grade) => !models || models[grade])
    .map((grade) => ({
      value: grade,
      label: `${capitalised(grade)}, ${dollars(price({ ...plainPurchase(purchase.item), grade }))}`,
      hint: models ? `+${models[grade]?.dice} to ${item.aids} dice.` : GRADES[grade].text,
    }));
  const quirks = keysOf(QUIRKS)
    .filter((name) => suits(name, item))
    .filter((name) => models ?? (QUIRKS[name].weight * weight > 0 && Math.abs(QUIRKS[name].weight) <= Math.abs(weight)))
    .map((name) => ({
      value: name as string,
      label: `${name} (${Math.abs(QUIRKS[name].weight) > 1 ? "major" : "minor"} ${QUIRKS[name].weight > 0 ? "merit" : "flaw"})`,
      hint: QUIRKS[name].text,
    }));
  const items = [...goods.keys()].map((value) => ({
    value,
    label: `${value}, ${dollars(price(plainPurchase(value)))}`,
  }));
  const quirking = (
    <Control
      field={picksField(models ? "One major, or up to two minor" : weight > 0 ? "Its merits" : "Its flaws", quirks)}
      value={purchase.quirks}
      onChange={(next) =>
        setPurchase({ ...purchase, quirks: next, feature: next.includes("Extra Feature") ? purchase.feature : "" })
      }
    />
  );
  return (
    <>
      <Control
        field={pickField("Item", items)}
        value={purchase.item}
        onChange={(item) => setPurchase(plainPurchase(item))}
      />
      <p class="muted">{item?.text}</p>
      <Control
        field={pickField(models ? "Model" : "Grade", grades)}
        value={purchase.grade}
        onChange={(grade) => setPurchase({ ...purchase, grade, quirks: [], feature: "" })}
      />
      {models && (
        <details class="more" open={purchase.quirks.length > 0}>
          <summary>Merits or flaws, which change its price</summary>
          {quirking}
        </details>
      )}
      {!models && weight !== 0 && quirking}
      {purchase.quirks.includes("Extra Feature") && (
        <>
          <Control
            field={pickField("It also works as", choicesFrom([...features, OTHER]))}
            value={doubles ? purchase.feature : OTHER}
            onChange={(feature) => setPurchase({ ...purchase, feature: feature === OTHER ? "" : feature })}
          />
          {!doubles && (
            <SheetFields
              fields={{ feature: textOf("What it does, if the GM agrees") }}
              value={purchase}
              onChange={draft.change}
            />
          )}
        </>
      )}
      {item?.hours && (
        <Rating
          label="Spare batteries"
          hint={`${dollars(SPARE_BATTERY)} each.`}
          value={purchase.spares}
          max={20}
          onChange={(spares) => setPurchase({ ...purchase, spares })}
        />
      )}
    </>
  );
}

/** Without `onBuy`, it submits the form that it is in. */
export function BuyButton({ draft, cash, price, onBuy }: Props & { cash: number; onBuy?(): void }): JSX.Element {
  const { view } = useTable<View>();
  const purchase = draft.value;
  const found = new Findings();
  reviewPurchase(found, "", purchase, view);
  const why = firstError(found.problems) ?? (price(purchase) > cash ? `You have only ${dollars(cash)}.` : undefined);
  return (
    <button
      type={why || onBuy ? "button" : "submit"}
      class={onBuy ? "button action" : "button primary action"}
      aria-disabled={why !== undefined || draft.sending}
      onClick={why ? undefined : onBuy}
    >
      <span>Buy for {dollars(price(purchase))}</span> {why && <small class="why">{why}</small>}
    </button>
  );
}
