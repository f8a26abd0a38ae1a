import first from "../../../../adventures/kitbash/season/1-one-minute-to-go.yaml";
import second from "../../../../adventures/kitbash/season/2-the-screaming-bishop.yaml";
import third from "../../../../adventures/kitbash/season/3-couples-only.yaml";
import fourth from "../../../../adventures/kitbash/season/4-vacant-possession.yaml";
import fifth from "../../../../adventures/kitbash/season/5-goods-and-chattels.yaml";
import sixth from "../../../../adventures/kitbash/season/6-who-is-owed.yaml";
import heading from "../../../../adventures/kitbash/season/season.yaml";
import { builtInSeason } from "../../../adventure/file/read.ts";
import { dialect } from "./dialect.ts";

export const season = builtInSeason(dialect, heading, {
  "1-one-minute-to-go.yaml": first,
  "2-the-screaming-bishop.yaml": second,
  "3-couples-only.yaml": third,
  "4-vacant-possession.yaml": fourth,
  "5-goods-and-chattels.yaml": fifth,
  "6-who-is-owed.yaml": sixth,
});
