import { fileName } from "../../../engine/files/file-name.ts";
import { Refusal } from "../../../refusal.ts";
import { request } from "../../shell/api.ts";
import { known } from "../../shell/keys.ts";
import { download } from "../../ui/files.tsx";
import type { TableHandle } from "../../ui/table.ts";

export async function saveCampaign({ id, actor, sight }: TableHandle): Promise<void> {
  const response = await request(`tables/${id}/export?seat=${actor.seat}`, known(id).keys, {});
  const file = await response.blob().catch(() => {
    throw new Refusal("The connection broke before the whole file came. Try again.");
  });
  download(fileName(sight.room.title, "seance"), file);
}
