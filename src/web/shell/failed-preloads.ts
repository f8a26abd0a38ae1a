/** WebKit remembers that a preload failed, even through a reload, until something asks for that file afresh. */
export function forgetFailedPreloads(): void {
  const failed = ({ target }: Event): void => {
    if (target instanceof HTMLLinkElement) fetch(target.href, { cache: "reload" }).catch(() => {});
  };
  addEventListener("error", failed, true);
}
