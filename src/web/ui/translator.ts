// A browser's translator swaps text nodes for <font> elements, while Preact goes on writing to the nodes. So each node is
// put back, empty, beside its translation. When Preact next touches that element, the translation gives way to the
// page's own words, which the translator then takes up afresh.

interface Translation {
  fonts: Element[];
  /** What each emptied node said. */
  words: Map<Text, string>;
}

const translations = new WeakMap<Node, Translation>();

function isFont(node: Node): node is Element {
  return node.nodeName === "FONT";
}

function keepNodes(parent: Node, records: readonly MutationRecord[]): void {
  const translation: Translation = translations.get(parent) ?? { fonts: [], words: new Map() };
  translations.set(parent, translation);
  for (const { addedNodes, removedNodes, nextSibling } of records.toReversed()) {
    translation.fonts.push(...[...addedNodes].filter(isFont));
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.isConnected) continue;
      if (node.data) translation.words.set(node, node.data);
      node.data = "";
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
    }
  }
}

function dropTranslation(parent: Node, records: readonly MutationRecord[]): void {
  const { fonts = [], words = [] } = translations.get(parent) ?? {};
  translations.delete(parent);
  for (const font of fonts) font.remove();
  for (const [node, said] of words) if (!records.some(({ target }) => target === node)) node.data ||= said;
  // A translator that is switched off leaves text nodes of its own in place of its elements.
  for (const { addedNodes, removedNodes } of records) {
    if (![...removedNodes].some(isFont)) continue;
    for (const node of addedNodes) if (node instanceof Text && !new Map(words).has(node)) node.remove();
  }
}

export function outlastTranslators(): void {
  const observer = new MutationObserver((records) => {
    const touched = new Map<Node, MutationRecord[]>();
    const swapped = new Set(records.flatMap(({ target, addedNodes }) => ([...addedNodes].some(isFont) ? target : [])));
    for (const record of records) {
      const parent = record.type === "childList" ? record.target : record.target.parentNode;
      if (!parent || isFont(parent) || !(swapped.has(parent) || translations.has(parent))) continue;
      touched.set(parent, [...(touched.get(parent) ?? []), record]);
    }
    for (const [parent, own] of touched) (swapped.has(parent) ? keepNodes : dropTranslation)(parent, own);
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
