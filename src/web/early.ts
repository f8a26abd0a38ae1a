// All that finds this device's way to a table, and none of what draws. Its requests are out while the rest arrives.
import { approachEarly, needsDoor } from "./shell/door/way-in.ts";
import { tableInAddress, takeKeysFromLink } from "./shell/keys.ts";
import { linkEarly } from "./shell/link.ts";
import { upgradeStorage } from "./shell/upgrade-storage.ts";

upgradeStorage();
takeKeysFromLink();
const table = tableInAddress();
if (table && needsDoor(table)) approachEarly(table);
else if (table) linkEarly(table);
