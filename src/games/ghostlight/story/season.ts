import fenn from "../../../../adventures/ghostlight/season/an-evening-with-mr-fenn.yaml";
import heading from "../../../../adventures/ghostlight/season/season.yaml";
import springTide from "../../../../adventures/ghostlight/season/spring-tide.yaml";
import bulb from "../../../../adventures/ghostlight/season/the-one-bulb.yaml";
import round from "../../../../adventures/ghostlight/season/the-round.yaml";
import garlands from "../../../../adventures/ghostlight/season/the-two-mrs-garlands.yaml";
import visitingHours from "../../../../adventures/ghostlight/season/visiting-hours.yaml";
import { builtInSeason } from "../../../adventure/file/read.ts";
import { dialect } from "./dialect.ts";

export const season = builtInSeason(dialect, heading, {
  "the-one-bulb.yaml": bulb,
  "an-evening-with-mr-fenn.yaml": fenn,
  "the-two-mrs-garlands.yaml": garlands,
  "visiting-hours.yaml": visitingHours,
  "the-round.yaml": round,
  "spring-tide.yaml": springTide,
});
