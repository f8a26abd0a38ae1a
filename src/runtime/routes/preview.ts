import { checkBuild, welcomeOf } from "../connection/welcome.ts";
import { type App, requestAtTable } from "../request.ts";
import type { Runtime } from "../runtime.ts";

/** A page's first welcome, which a request brings sooner than a new socket can. */
export function previewRoutes(app: App, runtime: Runtime): void {
  app.get("/api/tables/:table/preview", async (call) => {
    checkBuild(runtime, call.req.query("build"));
    const { open, access, actor } = await requestAtTable(call, runtime);
    return call.json<unknown>(await open.exclusively(() => welcomeOf(runtime.store, open, access(), actor())));
  });
}
