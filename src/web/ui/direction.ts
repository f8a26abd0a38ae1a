import { type ComponentChildren, Fragment, options } from "preact";
import { hasRightToLeft, isolated } from "../../engine/isolate.ts";

function needsIsolating(children: ComponentChildren): boolean {
  return typeof children === "string"
    ? hasRightToLeft(children)
    : Array.isArray(children) && children.some(needsIsolating);
}

function isolate(children: ComponentChildren): ComponentChildren {
  return typeof children === "string" ? isolated(children) : Array.isArray(children) ? children.map(isolate) : children;
}

/** Any sentence on any screen may have a name in it, so right-to-left text is isolated here, as it is drawn. */
export function isolateNames(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode;
    // A field's text is its value, and `bdi` isolates by itself.
    const drawn = type === Fragment || (typeof type === "string" && type !== "textarea" && type !== "bdi");
    if (drawn && needsIsolating(props.children) && (type !== "option" || "value" in props))
      props.children = isolate(props.children);
    next?.(vnode);
  };
}
