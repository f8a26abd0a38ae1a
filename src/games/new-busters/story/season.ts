import notSorry from "../../../../adventures/new-busters/season/1-not-sorry.yaml";
import rialto from "../../../../adventures/new-busters/season/2-the-phantom-of-the-rialto.yaml";
import yourEnd from "../../../../adventures/new-busters/season/3-your-end.yaml";
import dog from "../../../../adventures/new-busters/season/4-beware-of-the-dog.yaml";
import unfit from "../../../../adventures/new-busters/season/5-unfit-for-occupation.yaml";
import mindTheStep from "../../../../adventures/new-busters/season/6-mind-the-step.yaml";
import heading from "../../../../adventures/new-busters/season/season.yaml";
import { builtInSeason } from "../../../adventure/file/read.ts";
import { dialect } from "./likenesses.ts";

export const season = builtInSeason(dialect, heading, {
  "1-not-sorry.yaml": notSorry,
  "2-the-phantom-of-the-rialto.yaml": rialto,
  "3-your-end.yaml": yourEnd,
  "4-beware-of-the-dog.yaml": dog,
  "5-unfit-for-occupation.yaml": unfit,
  "6-mind-the-step.yaml": mindTheStep,
});
